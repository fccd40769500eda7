### What breaks the rules on the solver page, in a puzzle being entered or in the reader's work.

clash-repeat = { $first } and { $second } see each other, so they cannot both be { $digit }.
# $cell has the pencil mark, and $other is filled with the same digit.
clash-mark = The mark { $digit } in { $cell } clashes with the { $digit } in { $other }.

## $cell is the first cell of the region or cage.

clash-region-size =
    { $count ->
        [one] The region at { $cell } has { $count } cell, and needs { $size }.
       *[other] The region at { $cell } has { $count } cells, and needs { $size }.
    }
clash-region-split = The region at { $cell } is in more than one piece.
clash-cage-split = The cage at { $cell } is in more than one piece.
clash-cage-sum =
    { $count ->
        [one] The cage at { $cell } is one cell, which cannot make { $sum }.
       *[other] In the cage at { $cell }, no { $count } different digits add up to { $sum }.
    }
clash-cage-givens = The cage at { $cell } cannot add up to { $sum } with { $digits } in it.
clash-cages-total = The cages add up to { $total }, but a full grid adds up to { $expected }. Check the sums.
