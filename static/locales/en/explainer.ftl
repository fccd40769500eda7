### Sudoku Explainer's rating of a puzzle. Sudoku Explainer is a program's name.

# A rating such as 7.2. Only the decimal mark may differ between languages.
se-figure = { $whole }.{ $tenths }

## On the solver page. $er, $ep and $ed are ratings.

se-rating = Sudoku Explainer rating: { $er }
se-rating-details = That is the rating of the hardest step. The first step rates { $ed }, and the hardest up to the first placed digit rates { $ep }.
se-full-grid = This grid is full, so there is nothing to rate.

## Why there is no rating. A page adds a capital letter and a full stop.

# $variant is a name such as "killer sudoku".
se-not-classic = Sudoku Explainer rates only classic sudoku, not { $variant }
se-too-hard = the search for a Sudoku Explainer rating stopped at its limit, which is far beyond what the hardest published puzzles need
