### Cells, digits, units, lists and effects, from which other messages are built.
### docs/messages.md explains forms. Every noun here and in other files takes the forms below.

## What a noun says about itself, where these defaults are wrong:
##
##     technique-name-naked-pair = Nacktes Paar      as it stands alone, or after "ein"
##         .gender = n                               m, f or n
##         .weak = Nackte Paar                       after "der", "die", "das"
##         .oblique = Nackten Paar                   after "den", "dem", "einem", "einer"

form-gender = m
form-weak = { $it }
form-oblique = { $it }
# The noun in the accusative, after "den", "die" or "das".
form-weakacc =
    { $it-gender ->
       *[m] { $it-oblique }
        [f] { $it-weak }
        [n] { $it-weak }
    }

## A noun with its article. Each form is named after the masculine article, and gives the right one:
## { $unit-kind-dem } is "der Zeile" or "dem Block"; { $digit-einen } is "eine 8".

form-der =
    { $it-gender ->
       *[m] der
        [f] die
        [n] das
    } { $it-weak }
form-den =
    { $it-gender ->
       *[m] den
        [f] die
        [n] das
    } { $it-weakacc }
form-dem =
    { $it-gender ->
       *[m] dem
        [f] der
    } { $it-oblique }
form-im =
    { $it-gender ->
       *[m] im
        [f] in der
    } { $it-oblique }
form-ein =
    { $it-gender ->
       *[m] ein
        [f] eine
    } { $it }
form-einen =
    { $it-gender ->
       *[m] einen { $it-oblique }
        [f] eine { $it }
        [n] ein { $it }
    }
form-einem =
    { $it-gender ->
       *[m] einem
        [f] einer
    } { $it-oblique }
form-kein = k{ $it-ein }
form-keinen = k{ $it-einen }
form-keinem = k{ $it-einem }

## A unit, a candidate or a list of them, as it is named in a case. These bring any article that
## they need: in { $units-dat } is "in den Zeilen 2 und 7 und Block 5". The plain value is the
## nominative.

form-acc = { $it }
form-dat = { $it }

## Lists of two or more. $others is all but the last item, joined by the separator.

list-and = { $others } und { $last }
    .separator = { ", " }
list-or = { $others } oder { $last }
    .separator = { ", " }
list-commas = { $others }, { $last }
    .separator = { ", " }
list-semicolons = { $others }; { $last }
    .separator = { "; " }
list-clauses = { $others } und { $last }
    .separator = { ", " }
# For items that have an "oder" of their own.
list-alternatives = { $others } oder { $last }
    .separator = { " oder " }
list-series = { $others } sowie { $last }
    .separator = { ", " }
list-statements =
    { $count ->
        [2] { $others }, und { $last }
       *[other] { $others }; { $last }
    }
    .separator = { "; " }
list-sentences = { $others } { $last }
    .separator = { " " }
sentences = { $list-sentences }
commas = { $list-commas }

## Numbers and digits

# Where the count may be 0 or 1, select on it and write the article out.
number-word =
    { $number ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $number }
    }
# "die 8", but "das A" on a 16×16 grid.
digit = { $digit }
    .gender =
        { $value ->
            [10] n
            [11] n
            [12] n
            [13] n
            [14] n
            [15] n
            [16] n
           *[other] f
        }
every-digit =
    { $digits-count ->
        [0] { $digits }
        [1] { $digits }
        [2] sowohl { $digits-first } als auch { $digits-last }
       *[other] jede der Ziffern { $digits }
    }
candidate = { $candidate-digit-der } in { $candidate-cell }
    .dat = { $candidate-digit-dem } in { $candidate-cell }
    .gender = { $candidate-digit-gender }
digits-in-cells = { $digits } in { $cells }
lettered-cell = { $letter } ({ $cell })

## Units. A message selects on a kind's `id`, which is never translated. `.plurals` is the dative
## plural.

kind-row = Zeile
    .plural = Zeilen
    .plurals = Zeilen
    .gender = f
    .id = row
kind-column = Spalte
    .plural = Spalten
    .plurals = Spalten
    .gender = f
    .id = column
kind-box = Block
    .plural = Blöcke
    .plurals = Blöcken
    .gender = m
    .id = box
kind-region = Region
    .plural = Regionen
    .plurals = Regionen
    .gender = f
    .id = region
kind-diagonal = Diagonale
    .plural = Diagonalen
    .plurals = Diagonalen
    .gender = f
    .id = diagonal
unit = { $kind } { $number }
    .gender = { $kind-gender }
units = die { $kind-plural } { $numbers }
    .dat = den { $kind-plurals } { $numbers }
unit-falling-diagonal = die fallende Diagonale
    .dat = der fallenden Diagonale
    .gender = f
unit-rising-diagonal = die steigende Diagonale
    .dat = der steigenden Diagonale
    .gender = f
unit-samurai-box = der Block bei { $cell }
    .acc = den Block bei { $cell }
    .dat = dem Block bei { $cell }
unit-samurai-line =
    { $kind } { $number } des { $grid ->
        [0] linken oberen
        [1] rechten oberen
       *[2] mittleren
        [3] linken unteren
        [4] rechten unteren
    } Gitters
    .gender = f
unit-a-cage = ein Käfig
    .acc = einen Käfig
    .dat = einem Käfig

## The kinds of grid, as they are named within a sentence.

variant-classic = Standard-Sudoku
    .gender = n
variant-x = X-Sudoku
    .gender = n
variant-jigsaw = Chaos-Sudoku
    .gender = n
variant-killer = Killer-Sudoku
    .gender = n
variant-16x16 = 16×16-Sudoku
    .gender = n
variant-samurai = Samurai-Sudoku
    .gender = n

## What a step does, as clauses, in three word orders:
##
##     { $result }              die 7 entfällt in r1c2
##     also { $result-inv }     also entfällt die 7 in r1c2
##     dass { $result-sub }     dass die 7 in r1c2 entfällt

effect-placed = { $digits-der } steht in { $cells }
    .inv = steht in { $cells } { $digits-der }
    .sub = in { $cells } { $digits-der } steht
effect-removed =
    { $digits-count ->
        [one] { $digits-der } entfällt in { $cells }
        [2] { $digits-der } entfallen in { $cells }
       *[other] die Ziffern { $digits } entfallen in { $cells }
    }
    .inv =
        { $digits-count ->
            [one] entfällt { $digits-der } in { $cells }
            [2] entfallen { $digits-der } in { $cells }
           *[other] entfallen die Ziffern { $digits } in { $cells }
        }
    .sub =
        { $digits-count ->
            [one] { $digits-der } in { $cells } entfällt
            [2] { $digits-der } in { $cells } entfallen
           *[other] die Ziffern { $digits } in { $cells } entfallen
        }
effect-also-removed = { $digits-der } in { $cells }
    .inv = { $digits-der } in { $cells }
    .sub = ebenso { $digits-der } in { $cells }

## More words that agree with a noun: "jede Zeile", and the relative pronoun in "die Zeile, die …".

form-jeder =
    { $it-gender ->
       *[m] jeder
        [f] jede
        [n] jedes
    } { $it-weak }
form-rel =
    { $it-gender ->
       *[m] der
        [f] die
        [n] das
    }
form-reldat =
    { $it-gender ->
       *[m] dem
        [f] der
    }
form-dessen =
    { $it-gender ->
       *[m] dessen
        [f] deren
    }
