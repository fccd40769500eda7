### Cells, digits, units, lists and effects, from which other messages are built.
### docs/messages.md explains forms. Every noun here and in other files takes the forms below.

## What a noun says about itself, where these defaults are wrong:
##
##     technique-name-naked-pair = Pareja desnuda    as a heading
##         .gender = f                               m or f
##         .lower = pareja desnuda                   within a sentence

form-gender = m
form-lower = { $it }

## A noun with its article. Each form is named after the masculine article, and gives the right one:
## { $unit-kind-del } is "de la fila" or "del bloque"; { $digit-un } is "un 8".
##
## A unit and a candidate have their article already ("la fila 4", "el 7 de r1c2"). They take `del`
## and `al`, and so do lists of them: { $units-del } is "de las filas 2 y 7 y del bloque 5".

form-el =
    { $it-gender ->
       *[m] el
        [f] la
    } { $it-lower }
form-del =
    { $it-gender ->
       *[m] del
        [f] de la
    } { $it-lower }
form-al =
    { $it-gender ->
       *[m] al
        [f] a la
    } { $it-lower }
form-un =
    { $it-gender ->
       *[m] un
        [f] una
    } { $it-lower }
form-ningun =
    { $it-gender ->
       *[m] ningún
        [f] ninguna
    } { $it-lower }
form-este =
    { $it-gender ->
       *[m] este
        [f] esta
    } { $it-lower }
# For kinds of unit: "las filas", "los bloques".
form-los =
    { $it-gender ->
       *[m] los
        [f] las
    } { $it-plural }

## How words begin, for `$last-sound`: "y" becomes "e" before the sound i, and "o" becomes "u" before
## the sound o, as in "7 u 8".

sounds =
    .i = i í hi hí
    .o = o ó ho hó 8 11
    .other = hia hie hio

## Lists of two or more. $others is all but the last item, joined by the separator.

list-and =
    { $others } { $last-sound ->
        [i] e
       *[other] y
    } { $last }
    .separator = { ", " }
list-or =
    { $others } { $last-sound ->
        [o] u
       *[other] o
    } { $last }
    .separator = { ", " }
# After a negative: no puede ser { $digits-nor }.
list-nor = { $others } ni { $last }
    .separator = { ", " }
list-commas = { $others }, { $last }
    .separator = { ", " }
list-semicolons = { $others }; { $last }
    .separator = { "; " }
list-clauses =
    { $count ->
        [2] { $others }, y { $last }
       *[other] { $others }; y { $last }
    }
    .separator = { "; " }
# For items that have an "o" of their own.
list-alternatives = { $others }, o bien { $last }
    .separator = { ", o bien " }
list-series = { $others }, y { $last }
    .separator = { ", " }
list-statements = { $others }; y { $last }
    .separator = { "; " }
list-sentences = { $others } { $last }
    .separator = { " " }
sentences = { $list-sentences }
commas = { $list-commas }

## Numbers and digits

# Before a masculine noun. Before a feminine one, write { $count-word-f }.
number-word =
    { $number ->
        [0] ningún
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
       *[other] { $number }
    }
    .f =
        { $number ->
            [0] ninguna
            [1] una
           *[other] { $number-word }
        }
# "el 8", but "la A" on a 16×16 grid.
digit = { $digit }
    .gender =
        { $value ->
            [10] f
            [11] f
            [12] f
            [13] f
            [14] f
            [15] f
            [16] f
           *[other] m
        }
every-digit =
    { $digits-count ->
        [0] { $digits }
        [1] { $digits-el }
        [2] tanto { $digits-first-el } como { $digits-last-el }
       *[other] { $digits-el }
    }
candidate = { $candidate-digit-el } de { $candidate-cell }
    .el = { candidate }
    .del = { $candidate-digit-del } de { $candidate-cell }
    .al = { $candidate-digit-al } de { $candidate-cell }
    .gender = { $candidate-digit-gender }
digits-in-cells = { $digits } en { $cells }
lettered-cell = { $letter } ({ $cell })

## Units. A message selects on a kind's `id`, which is never translated.

kind-row = fila
    .plural = filas
    .gender = f
    .id = row
kind-column = columna
    .plural = columnas
    .gender = f
    .id = column
kind-box = bloque
    .plural = bloques
    .gender = m
    .id = box
kind-region = región
    .plural = regiones
    .gender = f
    .id = region
kind-diagonal = diagonal
    .plural = diagonales
    .gender = f
    .id = diagonal
unit = { $kind-el } { $number }
    .lower = { $kind } { $number }
    .gender = { $kind-gender }
units = { $kind-los } { $numbers }
    .el = { units }
    .del = de { units }
    .al = a { units }
unit-falling-diagonal = la diagonal descendente
    .lower = diagonal descendente
    .gender = f
unit-rising-diagonal = la diagonal ascendente
    .lower = diagonal ascendente
    .gender = f
unit-samurai-box = el bloque de { $cell }
    .lower = bloque de { $cell }
unit-samurai-line = la { unit-samurai-line.lower }
    .lower =
        { $kind } { $number } de la cuadrícula { $grid ->
            [0] superior izquierda
            [1] superior derecha
           *[2] central
            [3] inferior izquierda
            [4] inferior derecha
        }
    .gender = f
unit-a-cage = una jaula
    .el = una jaula
    .del = de una jaula
    .al = a una jaula
    .gender = f

## The kinds of grid, as they are named within a sentence.

variant-classic = sudoku clásico
variant-x = sudoku X
variant-jigsaw = sudoku irregular
variant-killer = sudoku killer
variant-16x16 = sudoku 16×16
variant-samurai = sudoku samurái

## What a step does, as clauses. { $result-subj } is in the subjunctive, as after "no es cierto que".

effect-placed =
    { $cells-count ->
        [one] { $cells } es { $digits }
       *[other] { $cells } son { $digits }
    }
    .subj =
        { $cells-count ->
            [one] { $cells } sea { $digits }
           *[other] { $cells } sean { $digits }
        }
effect-removed =
    { $digits-count ->
        [one] se elimina { $digits-el } de { $cells }
       *[other] se eliminan { $digits-el } de { $cells }
    }
    .subj =
        { $digits-count ->
            [one] se elimine { $digits-el } de { $cells }
           *[other] se eliminen { $digits-el } de { $cells }
        }
effect-also-removed = { $digits-el } de { $cells }
    .subj = { $digits-el } de { $cells }

## More words that agree with a kind of unit: "las filas … cada una".

form-uno =
    { $it-gender ->
       *[m] uno
        [f] una
    }
form-estos =
    { $it-gender ->
       *[m] estos
        [f] estas
    }
# The bare plural article, as in "las dos filas".
form-ambos =
    { $it-gender ->
       *[m] los
        [f] las
    }
