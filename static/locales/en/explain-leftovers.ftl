### The law of leftovers, on a jigsaw. $lines are rows or columns, and $regions as many regions.
### A and B are the two sets of leftover cells, lettered on the board: what is seen in A tells
### something about B.

leftovers-legend = leftovers, which hold the same digits
leftovers-legend-regions = the regions compared
leftovers-legend-source = all that the empty cells of A can hold
leftovers-legend-owed = the { $digit } that B must match
leftovers-legend-places = one of these is { $digit-a }

leftovers-sides = { $lines } hold { $lines-count-word } of each digit, and so do { $regions }.
# $letter is A or B, in this message and the next.
leftovers-of-lines =
    Those { $lines-first-kind-plural } have { $cells } outside those regions: the leftovers { $letter }.
leftovers-of-regions =
    Those regions have { $cells } outside those { $lines-first-kind-plural }: the leftovers { $letter }.
leftovers-law = All their other cells are shared, so A and B hold the same digits.

## Digits that A cannot have, and so B cannot.

leftovers-absent = No cell of A can be { $digits-or }.
# Each of $digits is filled in equally often in A and in B.
leftovers-matched = B already matches A for { $digits }, and A has no place for another.
leftovers-barred = B must agree with A, so { $result }.

## A digit that A has, and so B must. $had is how many of that digit B has already.

leftovers-owed =
    { $had ->
        [0] A has { $digit } in { $cells }, so B needs { $digit-a } too.
       *[other] A has { $digit } in { $cells }, and B has only { $had-word } so far, so it needs another.
    }
leftovers-placed = B has just one place for it, so { $result }.
leftovers-locked =
    It must be in { $cells-or }. A cell that sees every one of those cannot be { $digit }, so
    { $result }.
