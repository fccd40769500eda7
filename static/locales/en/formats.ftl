### Why a text is not a position: the cause, then what to do. Each may follow a file's name and line.
### Whatever is between backticks or straight quotes is typed by the user, and is not translated.

## The input as a whole

# $cause is the operating system's own message.
read-input-failed = cannot read the input: { $cause }
read-not-text = this is not text; give the position as digits, not as a picture or a workbook
read-line-too-long = this line is longer than the limit of { $megabytes } MB
read-text-too-long = this is longer than the limit of { $megabytes } MB
read-position-too-long = this is too long to be one position
read-empty = there is no position here: the input is empty
read-no-position =
    no position was found; give 81 cells on one line, or 9 rows of 9, with a dot for each empty cell
read-second-position = a second position starts here; give only one
read-stray-line = this line is not a position; if it is a comment, start it with #
read-several-on-a-line = this line holds several positions; put each on a line of its own
read-other-variant = this position is a { $variant }; set the variant to `{ $id }`

## Cells and rows

read-unknown-cell = `{ $name }` is not a cell of this grid; write cells as `r4c2`
read-invalid-cell = { $cell } is `{ $symbol }`, which is neither a digit nor this grid's blank
# The same, where there are not 81 cells and so the cell has no name.
read-invalid-numbered-cell =
    cell { $number } of { $count } is `{ $symbol }`, which is neither a digit nor this grid's blank
read-cell-count =
    { $count ->
        [one] found { $count } cell, but a sudoku has 81; write each empty cell as a dot
       *[other] found { $count } cells, but a sudoku has 81; write each empty cell as a dot
    }
read-other-size = found a { $side }×{ $side } grid of { $count } cells, but a sudoku has 9 rows of 9
read-row-count = found { $rows } rows and { $count } cells, but a sudoku has 9 rows of 9
read-row-length = row { $row } has { $count } cells, but a row has 9; write each empty cell as a dot

## Digits and pencil marks

read-digit-too-large = { $cell } holds { $digit }, which is not a digit of this grid
# $first and $second are cells.
read-twice-in-unit = { $unit } has { $digit } twice, in { $first } and { $second }
read-twice-in-cage = one cage has { $digit } twice, in { $first } and { $second }
read-mark-sees-digit =
    { $cell } has the pencil mark { $digit }, but it sees the { $digit } in { $filled }; remove the mark
read-cell-without-marks =
    { $cell } has no digit and no pencil marks; give every empty cell its marks, or none of them

## Sukakus, links, spreadsheets, saved games and HoDoKu's library lines

read-sukaku-order =
    729 characters should be a sukaku, but some digits are not in their own slots; put several
    puzzles on separate lines
read-sukaku-count = found { $count } slots, but a sukaku has 729, nine for each cell
read-link-without-puzzle =
    this link holds no puzzle, and links are never fetched; copy the grid from the page
read-rounded-number =
    a spreadsheet has rounded this puzzle to a number; format its column as text and enter it again
read-broken-beside-solution =
    the puzzle beside this solution is broken; it needs 81 cells without a gap
read-saved-marks = a [PencilMarks] section cannot be read; remove it, or copy the marks as a grid
read-state-lacks-digit = the [State] lacks a digit of the [Puzzle] above it
read-library-stops-early =
    this library line stops early; its struck candidates must end with a colon, on the same line
read-library-candidate =
    the struck candidate `{ $text }` should be a digit, a row and a column, each from 1 to 9

## JSON

# $cause is the JSON parser's own message.
read-json-invalid = this is not valid JSON: { $cause }
read-json-too-long =
    this JSON is longer than the limit of { $megabytes } MB; give one position a line
read-json-no-key = this JSON object has no "cells", "position", "puzzle", "grid" or "board"
read-json-not-a-position =
    this JSON is not a position; give 9 rows of 9 cells, or 81 cells, each from 0 to 9
read-json-row = row { $row } of this JSON should be 9 cells, each from 0 to 9
# $error is one of the messages about cells, above.
read-json-in-key = in `{ $key }`, { $error }
read-json-givens = "givens" has a digit that "cells" lacks
read-json-marks-without-cells =
    pencil marks in JSON need "cells", as 81 characters, beside "candidates"
read-json-candidates = "candidates" should be 81 strings of digits from 1 to 9
read-json-marks-in-filled-cell = "candidates" has pencil marks for a cell that "cells" fills

## The variants' own forms

read-regions-need-jigsaw = `regions:` belongs to a jigsaw; set the variant to `jigsaw`
read-cages-need-killer = `cages:` belongs to a killer; set the variant to `killer`
read-no-struck-section =
    this grid has no `struck:` section; give a pencil-mark grid or a library line
read-no-such-section = { $variant } has no such section; check the variant
read-section-twice = `{ $keyword }` appears twice; give one position here
read-variant-cell-count =
    found { $count } cells, and { $variant } has { $expected }; write `.` for an empty one
read-unexpected-symbol =
    did not expect `{ $symbol }` as cell { $number }; write a digit, or `.` for an empty cell
read-struck-word = `{ $word }` is not a struck candidate; write it as `r4c2<>7`
read-zero-as-symbol =
    `0` could be an empty cell here, or a symbol as in 0 to F; write `.` for an empty cell and G for
    the symbol
read-samurai-gap = a digit stands in a gap between the grids; check that each row has 21 cells
read-samurai-disagrees =
    two grids disagree about { $cell }; give them in the order top left, top right, centre, bottom
    left, bottom right
read-jigsaw-count =
    a jigsaw is 81 cells and then 81 region labels, and this has { $count } symbols in all
read-region-size = region `{ $label }` has { $count } cells; every region must have 9
read-cages-form =
    write each cage as `15=r1c12,r2c1`; or give a map of 81 labels, then `a=15` for each
read-coded-cages = a `3x3::k:` line needs 81 numbers between colons
read-map-row = row { $row } of the map has { $count } labels; every row needs 9
read-map-count = the map has { $count } labels, and needs 81; or write each cage as `15=r1c12,r2c1`
read-label-without-sum = the map’s cage `{ $label }` has no sum; add it, as in `{ $label }=15`
# $why says which of its cells cannot be read.
read-in-cage = in the cage `{ $cage }`, { $why }
read-cage-not-in-map = the map has no cage `{ $label }`
read-cage-without-sum = `{ $word }` has no sum; write a whole number
read-cages-overlap = { $cell } is in two cages, { $cages }; cages may not overlap
read-cell-in-no-cage = { $cell } is in no cage; add its cage, or list the cells that have none as `0=r1c12,r2c1`
# $cage is written as `18=r1c12`.
read-cage-impossible =
    the cage { $cage } is impossible: no { $count } different digits add up to { $sum }
read-cages-total =
    the cages add up to { $total }, and a full grid adds up to { $expected }; check the sums
