### The solver page's button for Sudoku Explainer's rating. Sudoku Explainer is a program's name.

# A button: work out how hard the puzzle is.
script-rate = Rate
script-rate-working = Working out the Sudoku Explainer rating. The hardest puzzles take a while, and you can go on playing.
# A button: give up working out the rating.
script-rate-stop = Stop
script-rate-stopped = Stopped before the rating was found.
