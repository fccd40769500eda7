### Explanations of wings and almost locked sets. $letter is a set's or a cell's letter in the
### diagram. A letter that is written out here, such as P, is always the same in the diagram.

sets-legend-candidates = the candidates of the sets
sets-legend-weak-link = the digit cannot be at both ends
sets-banner-cell = Suppose { $cell } is { $digit }

## The usual ending. One of $places must be $digit, and $victims see them all. Each technique has a
## message whose id ends in `-ends`, which comes just before `sets-ends-conclusion`.

sets-legend-ends =
    { $digits-count ->
        [one] at least one of these is { $digits }
       *[other] for each digit, at least one of these is true
    }
# For each digit after the first.
sets-ends-likewise = By the same reasoning, there is { $digit-a } in { $places-or }.
sets-ends-conclusion =
    No cell that sees { $places-count ->
        [1] it
        [2] both
       *[other] them all
    } can be { $digit } too, so { $digit } is removed from { $victims }.

## XY-Wing and XYZ-Wing. $z is the digit that is removed.

wing-legend-cells = the pivot (P) and its pincers
wing-legend-links = the digits that join the pivot to its pincers
wing-cells =
    The pivot, { $pivot }, must be { $pivot_digits-or }. It sees two pincers: { $first }, which is
    { $first_digits-or }, and { $second }, which is { $second_digits-or }.
wing-pincer =
    If P is { $digit }, then { $letter }, which shares { $unit } with it, cannot be { $digit } and
    must be { $z }.
xy-wing-ends = Either way, there is { $digit-a } in { $places-or }.
xyz-wing-pivot = The only other choice is that P is { $z } itself.
xyz-wing-ends = In all three cases there is { $digit-a } in { $places-or }.

## WXYZ-Wing and VWXYZ-Wing. $size is the number of cells, and $z the one digit that could repeat.

bent-wing-legend-cells = { $size-word } cells with { $size-word } digits
bent-wing-legend-restricted = digits that the wing can use only once
bent-wing-legend-used-up = where a digit is used up
bent-wing-cells =
    Between them, the { $size-word } cells { $cells } have only { $size-word } candidates:
    { $digits }.
bent-wing-once-in-unit =
    They can use { $digit } only once, because its places, { $places }, share { $unit }.
bent-wing-once-by-sight =
    They can use { $digit } only once, because its places, { $places }, see each other.
bent-wing-banner = Suppose none of the { $size-word } cells is { $z }
bent-wing-too-few =
    Without { $z }, that is { $count-word } digits, each used once at most, for { $size-word }
    cells. One cell would be left empty.
bent-wing-ends = So there is { $digit-a } in { $places-or }.
bent-wing-locked-ends =
    No digit can repeat, so the { $size-word } cells use all { $size-word }, and there is
    { $digit-a } in { $places-or }.

## Almost locked sets. $rest is a set's digits once it has lost one.

als-legend = an almost locked set: one more digit than cells
als-description =
    { $cells-count ->
        [one] { $letter } ({ $cells }) is one cell with two candidates, { $digits }.
       *[other]
            { $letter } ({ $cells }) is { $cells-count-word } cells of { $unit } with
            { $digits-count-word } digits between them: { $digits }.
    }
als-definition = That is an almost locked set: if it loses one digit, it must use all the rest.
als-overlap = The overlap in { $cells } does no harm: each set is counted by itself.
# Used only by other messages of this file.
als-must-use-rest =
    { $rest-count ->
        [one] { $letter } must be { $rest }
       *[other] { $letter } must use { $rest-every }
    }

## ALS-XZ, ALS-XY-Wing and ALS-XY-Chain. $from, $to, $first and $last are the letters of sets.

als-chain-banner = Suppose { $letter } has no { $digit }
als-chain-start = If { $letter } has no { $digit }, then { als-must-use-rest }.
als-chain-link-in-unit =
    Every { $digit } of { $from } and { $to } is in { $unit }, so { $from }’s { $digit } leaves
    none for { $to }.
als-chain-link-by-sight =
    Every { $digit } of { $from } sees every { $digit } of { $to }, so { $from }’s { $digit }
    leaves none for { $to }.
als-chain-locked = Then { als-must-use-rest }.
als-chain-ends =
    So if { $first } has no { $digit }, { $last } has one: there is { $digit-a } in { $places-or }.

## A doubly linked ALS-XZ

als-double-legend = digits that only one set can use
als-double-banner = Suppose A uses { $digit }
als-double-link-in-unit =
    Every { $digit } of A and B is in { $unit }, so if A uses { $digit }, B cannot. Only one of the
    sets can use it.
als-double-link-by-sight =
    Every { $digit } of A sees every { $digit } of B, so if A uses { $digit }, B cannot. Only one
    of the sets can use it.
als-double-locked =
    Neither set can do without both { $digits }, so each takes one and loses the other. Having lost
    a digit, each must use all the rest.
als-double-shared-digit =
    One set or the other uses { $digit }, in { $places-or }, so { $digit } is removed from
    { $victims }, which would clash with it.
als-double-own-digit =
    { $letter } uses { $digit }, in { $places-or }, so { $digit } is removed from { $victims },
    which would clash with it.

## Death Blossom

death-blossom-legend-stem = the stem’s candidates
death-blossom-stem =
    The stem, { $stem }, must be { $digits-or }. Each choice takes a digit from a set of cells, its
    petal.
death-blossom-petal =
    S sees every { $digit } of { $letter }, so if S is { $digit }, then { als-must-use-rest }.
death-blossom-ends =
    Whatever the stem is, some petal uses { $digit }, so there is { $digit-a } in { $places-or }.

## Sue de Coq. $line is a row or a column, and $block is the box that it crosses.

sue-de-coq-legend-sets = the crossing (C), and its partners in each unit
sue-de-coq-legend-units = the two units that cross
sue-de-coq-legend-side = digits used once in { $unit }
sue-de-coq-legend-crossing = digits used once in the crossing
sue-de-coq-crossing =
    C ({ $cells }) lies where { $line } crosses { $block }. Its { $cells-count-word } cells have
    { $digits-count-word } candidates: { $digits }.
sue-de-coq-side =
    { $letter } ({ $cells }) has only { $digits }. { $letter } and C are in { $unit }, so between
    them they can use each of those digits only once.
sue-de-coq-crossing-only = Only C has { $digits }, and it cannot repeat a digit either.
sue-de-coq-count =
    That makes just { $size-word } digits to fill { $size-word } cells, so every one is used.
sue-de-coq-count-twice =
    Counting { $digits } once for A and once for B, that makes just { $size-word } digits to fill
    { $size-word } cells, so every one is used.
sue-de-coq-conclusion = { $unit } has its { $digits } in { $letter } and C, so { $result }.

## Aligned pair exclusion. $own and $other are the letters of the pair's cells. $digit is supposed
## in the first, and $choice is tried in the second.

aligned-pair-legend = the candidates of the pair
aligned-pair-cells =
    { $first } must be { $first_digits-or }, and { $second } must be { $second_digits-or }. Some of
    the combinations are impossible.
aligned-pair-same-digit =
    With { $own } as { $digit }, { $other } cannot be { $choice }: they share { $unit }.
# $size is the number of cells in the set.
aligned-pair-empties-set =
    With { $own } as { $digit }, { $other } cannot be { $choice }: between them they would take
    { $digits } from { $letter }, leaving it { $size ->
        [one] with no candidate
       *[other] with fewer digits than cells
    }.
aligned-pair-conclusion =
    That leaves nothing for { $other }, so { $digit } is removed from { $cell }.
