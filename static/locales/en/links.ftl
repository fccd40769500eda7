### Why another program's link or file gives no position: the cause, then what to do.
### $program is a name such as "SudokuPad", and is not translated.

link-damaged = this { $program } puzzle is damaged or cut short; copy the whole of it again, on one line
link-too-large = this { $program } link holds far more than a puzzle needs; copy the grid as text instead
link-only-an-id =
    this holds only the id of a { $program } puzzle, and links are never fetched; open it there, and
    copy the grid or a full link
link-other-variant =
    this link is to a { $variant }, but the variant is set to `{ $stated }`; set it to `{ $id }`, or
    leave it out

## Rules and grids that Pencilmark lacks

# $rules are the other program's own names, such as `thermometer`.
link-unknown-rules =
    { $count ->
        [one] this puzzle uses { $rules }, a rule or drawing that Pencilmark lacks, so it cannot be solved here
       *[other] this puzzle uses { $rules }, rules or drawings that Pencilmark lacks, so it cannot be solved here
    }
# $rules are two or more of the four phrases below.
link-rules-together = this puzzle has { $rules }, and Pencilmark solves these only one at a time
link-rule-16x16 = a 16×16 grid
link-rule-diagonals = diagonals
link-rule-regions = irregular regions
link-rule-cages = cages
link-one-diagonal = this puzzle has only one diagonal, and Pencilmark needs both or neither
link-cage-without-sum = this puzzle has a cage with no sum, and Pencilmark needs a sum for every cage
link-no-regions = this puzzle has cells in no box or region, and Pencilmark needs every cell to be in one
link-overlapping-regions = this puzzle has regions that overlap, which is a rule that Pencilmark lacks
link-other-size = this puzzle is { $side }×{ $side }, and Pencilmark solves only 9×9 and 16×16 grids

## Single programs

# $page is the name of a page, or the start of a code.
link-unknown-page =
    this SudokuWiki link is for { $page }; Pencilmark reads only its sudoku, Sudoku X, jigsaw and killer
link-jigsaw-without-regions =
    this SudokuWiki link has no `jigmap`, so its regions are not in it, and links are never fetched;
    give the cells and the regions as text
link-coach-version =
    this sudoku.coach code is of another version; open it there, and copy a code that starts with `SCv7_32_`
link-coach-size = this sudoku.coach puzzle is { $side }×{ $side }, and only its 9×9 puzzles are read
link-opensudoku-invalid = this OpenSudoku file is not valid XML, or is cut short; export it again
link-opensudoku-empty = this OpenSudoku file has no games in it
