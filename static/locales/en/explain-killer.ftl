### Explanations of the steps that only killer sudoku has.

## Cage combinations. $rest is what the empty cells must add up to, and $sums is a list of the ways
## to make it, each like "1+2+4".

cage-legend = the cage
cage-legend-used = candidates that can help to make the sum
# What a page quotes as `combinations`.
cage-role-combinations = { $sums-or }
cage-total =
    { $cage-count ->
        [one] The cage of { $cage } adds up to { $total }.
       *[other] The cage of { $cage } adds up to { $total }, with no digit twice.
    }
cage-rest = With { $filled } already filled in, that leaves { $rest } for { $cells }.
cage-last-cell = So { $result }.
cage-combinations-listed =
    { $sums-count ->
        [one] From these cells’ candidates, the only way to make { $rest } is { $sums }.
       *[other] From these cells’ candidates, { $rest } can only be { $sums-or }.
    }
cage-combinations-counted = These cells’ candidates can make { $rest } in { $count-word } ways.
cage-digits-absent = No other digit has a part in the sum, so { $result }.
cage-digits-misplaced =
    A digit also needs the rest of its combination to fit in the other cells. Where it does not,
    the digit is removed: { $result }.

## A digit that a cage must have

cage-locked-legend = one of these is the cage’s { $digit }
cage-locked-banner = Suppose the cage has no { $digit }
cage-locked-needed = The sum cannot be made without { $digit }, which must be in { $cells-or }.
cage-locked-conclusion =
    A cell that sees every one of those places cannot be { $digit }, so { $result }.

## The rule of 45. $cells are the innies or the outies, and $sum is like "23 + 19 = 42".

rule-of-45-legend-units = adds up to { $total }
rule-of-45-legend-cages = cages that add up to { $total }
rule-of-45-legend-innies =
    { $cells-count ->
        [one] the innie
       *[other] the innies
    }
rule-of-45-legend-outies =
    { $cells-count ->
        [one] the outie
       *[other] the outies
    }
rule-of-45-units =
    { $units-count ->
        [one] { $units } holds 1 to 9, which add up to 45.
       *[other] { $units } each hold 1 to 9, so they add up to { $units-count } × 45 = { $total }.
    }
rule-of-45-inner-cages = The cages wholly inside that area come to { $sum }.
rule-of-45-covering-cages = The cages that cover that area come to { $sum }.
rule-of-45-innies =
    They cover all of it except { $cells }, so { $cells-count ->
        [one] the innie is
       *[other] the innies add up to
    } { $larger } − { $smaller } = { $total }.
rule-of-45-outies =
    They stick out of it by { $cells }, so { $cells-count ->
        [one] the outie is
       *[other] the outies add up to
    } { $larger } − { $smaller } = { $total }.
