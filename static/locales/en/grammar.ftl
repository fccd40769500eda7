### The words for cells, digits, units, lists and effects, from which other messages are built.

## Lists of two or more. $others is all but the last item, joined by the separator.

list-and = { $others } and { $last }
    .separator = { ", " }
list-or = { $others } or { $last }
    .separator = { ", " }
list-commas = { $others }, { $last }
    .separator = { ", " }
list-semicolons = { $others }; { $last }
    .separator = { "; " }
list-clauses =
    { $count ->
        [2] { $others }, and { $last }
       *[other] { $others }; and { $last }
    }
    .separator = { "; " }
# For items that have an "or" of their own.
list-alternatives = { $others }, or { $last }
    .separator = { ", or " }
list-series = { $others }, and { $last }
    .separator = { ", " }
list-statements = { $others }; and { $last }
    .separator = { "; and " }
list-sentences = { $others } { $last }
    .separator = { " " }
# Whole sentences that make one reason.
sentences = { $list-sentences }
# A bare list, such as a technique's other names.
commas = { $list-commas }

## Numbers and digits

number-word =
    { $number ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
       *[other] { $number }
    }
# $digit is as the board writes it, and $value is its number: A and 10.
digit = { $digit }
    .a =
        { $value ->
            [8] an { $digit }
            [10] an { $digit }
            [14] an { $digit }
            [15] an { $digit }
           *[other] a { $digit }
        }
every-digit =
    { $digits-count ->
        [0] { $digits }
        [1] { $digits }
        [2] both { $digits }
       *[other] all of { $digits }
    }
candidate = the { $candidate-digit } in { $candidate-cell }
digits-in-cells = { $digits } in { $cells }
# A cell that the diagram marks with a letter.
lettered-cell = { $letter } ({ $cell })

## Units. A message selects on a kind's `id`, which is never translated.

kind-row = row
    .plural = rows
    .id = row
kind-column = column
    .plural = columns
    .id = column
kind-box = box
    .plural = boxes
    .id = box
kind-region = region
    .plural = regions
    .id = region
kind-diagonal = diagonal
    .plural = diagonals
    .id = diagonal
unit = { $kind } { $number }
units = { $kind-plural } { $numbers }
unit-falling-diagonal = the falling diagonal
unit-rising-diagonal = the rising diagonal
unit-samurai-box = the box at { $cell }
unit-samurai-line =
    { $grid ->
        [0] the top-left grid’s { $kind } { $number }
        [1] the top-right grid’s { $kind } { $number }
       *[2] the centre grid’s { $kind } { $number }
        [3] the bottom-left grid’s { $kind } { $number }
        [4] the bottom-right grid’s { $kind } { $number }
    }
# Stands for a unit where cells see each other only through a killer's cage.
unit-a-cage = a cage

## The kinds of grid, as they are named within a sentence.

variant-classic = classic sudoku
variant-x = Sudoku X
variant-jigsaw = jigsaw sudoku
variant-killer = killer sudoku
variant-16x16 = 16×16 sudoku
variant-samurai = samurai sudoku

## What a step does, as clauses.

effect-placed =
    { $cells-count ->
        [one] { $cells } is { $digits }
       *[other] { $cells } are { $digits }
    }
effect-removed =
    { $digits-count ->
        [one] { $digits } is removed from { $cells }
       *[other] { $digits } are removed from { $cells }
    }
effect-also-removed = { $digits } from { $cells }
