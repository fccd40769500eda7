### More wings and patterns of sets. A, B, C and P are letters on the diagram, and so are $letter,
### $own, $other and $last unless a comment says otherwise. $result is what the step removes.

## M-, S-, L- and H-Wing

short-wing-legend-unit = a unit with only two places for its digit
# $cell is a cell with its letter: "A (r1c2)".
short-wing-cell = { $cell } has just two candidates, { $digits }.
# $cell and $other are the letters of the chain's ends. $own is the digit of $cell.
short-wing-end-loses =
    So { $cell } is { $own }, or else sees the { $digit } in { $other }. Either way, { $result }.
short-wing-other-end-loses =
    Likewise, { $cell } is { $own }, or else sees the { $digit } in { $other }, so { $result }.
m-ring-closes =
    { $last } sees A, so they cannot both be { $digit }. That closes the chain into a ring.

## Empty Rectangle Pair. A is in $row and B in $column, and they cross in the box $block.
## $other is the digit that A is not supposed to be.

crossed-pair-legend-box = the box with { $digits } only on a cross
crossed-pair-legend-lines = the lines of the cross
crossed-pair-legend-empty = the empty rectangle: no { $digits-or } here
crossed-pair-legend-case = still possible if A is { $digit }
crossed-pair-box =
    In { $block }, every place for { $digits-or } lies on a cross made by A’s line, { $row }, and
    B’s line, { $column }.
crossed-pair-down =
    If A is { $digit }, { $block } must have its { $digit } in { $column }. So B is not { $digit },
    and must be { $other }.
crossed-pair-across = B’s { $other } then leaves { $block } only { $row } for its { $other }.
# $line is the row or the column.
crossed-pair-line =
    In both cases { $line } has one of { $digits } in { $letter } and the other in { $block }, so
    { $result }.
crossed-pair-corners =
    In both cases A and B hold { $digits } between them. A cell that sees both can be neither, so
    { $result }.

## XYZ-Ring and ALS-W-Wing. $unit links the two sides. Of its places for the linking digit, $near
## are those that see A, and $far the rest, which see B.

bridge-legend-unit = the { $unit-kind } whose places for { $digit } are all marked

ring-legend-ends = each of these digits is in the pivot or its pincer
ring-link =
    A and B cannot both be { $z }: { $unit } has its { $z } either in { $near-or }, which A sees, or
    in { $far-or }, which B sees.
# $rest is the digit that the other pincer is left with.
ring-case =
    If P is { $digit }, then { $letter } is { $z }. So { $other } is not { $z }, and must be
    { $rest }.
ring-case-z = If P is { $z }, then A is { $x } and B is { $y }.
ring-case-unit = That leaves { $unit } with its { $z } in { $places-or }.

als-w-wing-legend-candidates = the candidates of the sets and their link
als-w-wing-link =
    { $unit } has its { $digit } either in { $near-or }, in sight of every { $digit } of A, or in
    { $far-or }, in sight of every { $digit } of B.
als-w-wing-across =
    A’s { $digit } rules out { $near }, so { $unit } has its { $digit } in { $far-or }.
als-w-wing-takes = That leaves no { $digit } for B.

## Almost Locked Candidates. $first and $second are the units that cross. A is in the first, and B in
## the second.

alc-legend-parts = the crossing (C), and its partners in each unit
alc-legend-outside = places for { $digits } in A and B
alc-legend-crossing = exactly one of these is true
alc-legend-first = the { $unit-kind } that A shares with the crossing
alc-legend-second = the { $unit-kind } whose places for { $digits } are all marked
alc-crossing = C ({ $cells }) is where { $first } crosses { $second }.
alc-at-most-one =
    In { $unit }, A ({ $cells }) has only { $digits }. If C took two of those digits, A would be left
    { $cells-count ->
        [one] with no candidate
       *[other] with fewer digits than cells
    }. So C holds at most one.
alc-at-least-one =
    { $unit } still needs { $digits }. Outside C they can go only in B ({ $cells }), which has room
    for { $cells-count-word } of them. So C holds at least one.
# $size is the number of cells in A, and in B.
alc-exactly-one =
    C therefore holds exactly one of { $digits }, and { $size ->
        [one] the other must be in both A and B
       *[other] the other { $size-word } must fill both A and B
    }.
alc-clears-unit = { $unit } has its { $digits } in A and C, so { $result }.
alc-clears-cells = B has no room for any other digit, so { $result }.

## Aligned triplet exclusion. $own, $other and $last are the triplet's cells. $digit is supposed in
## the first, and $choice is tried in the second.

aligned-triplet-legend = the candidates of the triplet
aligned-triplet-legend-candidates = candidates that the triplet must not use up
aligned-triplet-legend-excluders = a cell that sees all of the triplet
# Each of $choices is an aligned-triplet-choice, whose $cell is a cell with its letter.
aligned-triplet-choice = { $cell } is { $digits-or }
aligned-triplet-cells = Take three cells together: { $choices-semicolons }.
aligned-triplet-excluders =
    { $choices-count ->
        [one] One cell sees all three, and must be left a candidate: { $choices }.
       *[other]
            { $choices-count-word } cells see all three, and each must be left a candidate:
            { $choices-semicolons }.
    }
aligned-triplet-banner = Suppose { $own } is { $digit } and { $other } is { $choice }
aligned-triplet-pair-empties =
    With { $own } as { $digit }, { $other } cannot be { $choice }: that would empty { $letter }.
aligned-triplet-case =
    With { $own } as { $digit } and { $other } as { $choice }, nothing is left for { $last }.
# These two follow it, one for each candidate $digit of the last cell.
aligned-triplet-repeats = { $digit-a } would clash with { $letter }.
aligned-triplet-empties = { $digit-a } would empty { $letter }.
aligned-triplet-conclusion =
    So with { $own } as { $digit }, every choice for { $other } fails, and { $digit } is removed from
    { $cell }.
# In a near miss, one of these follows `near-miss-another-digit`.
near-miss-not-emptied = So the triplet can take its other candidates without emptying it.
near-miss-ways-untried = That gives more ways to fill the triplet, and not all of them fail.
