### Chains and loops of any length. $result is what a step, or a part of it, places or removes.

## A node is one candidate or a group: $digits in $cells. A cell with a letter is named by it.
## The sentences below refer to these two clauses.

chain-node-true =
    { $cells-count ->
        [one] { $cells } is { $digits-or }
       *[other] one of { $cells } is { $digits-or }
    }
chain-node-false =
    { $cells-count ->
        [one] { $cells } is not { $digits-or }
        [2] neither { $cells-first } nor { $cells-last } is { $digits-or }
       *[other] none of { $cells } is { $digits-or }
    }

## Names

chain-digit-in-cells =
    { $cells-count ->
        [one] the { $digit } in { $cells }
       *[other] the { $digit }s in { $cells }
    }
chain-set = set { $letter }
chain-set-unlettered = the set

## What the chain is made of. $length counts its strong links.

chain-of-bivalue-cells =
    Each of the { $length-word } cells of this chain has just two candidates, and shares one of them
    with the next cell, which it sees.
chain-of-one-digit =
    { $is_loop ->
        [yes] This loop
       *[no] This chain
    } follows the digit { $digit } alone, through { $length-word } units that each have only two
    places for it.
chain-of-one-digit-in-groups =
    This loop follows the digit { $digit } alone, through units in which its places fall into two
    parts.
chain-of-strong-links =
    { $is_loop ->
        [yes] This loop
       *[no] This chain
    } has { $length ->
        [one] one strong link
       *[other] { $length-word } strong links
    }. A strong link is an either/or: if one side is false, the other is true.
chain-almost-locked =
    Set { $letter } ({ $cells }) is almost locked: { $cells-count-word } cells of { $unit } with
    { $digits-count-word } candidates, { $digits }. If it loses one of them, it must use all the rest.
chain-rectangle =
    This step assumes that the puzzle has one solution. If { $cells } held only { $digits }, those
    digits could be swapped to give a second. So at least one extra candidate is true, out of
    { $extras }.
# Each of $groups is a chain-digit-in-cells.
chain-groups =
    { $groups-count ->
        [one] { $groups } act as a group: it does not matter which of them is true.
       *[other]
            Some candidates act as groups, in which it does not matter which one is true:
            { $groups-semicolons }.
    }

## Suppositions. A banner stands over the diagram while its supposition holds.

chain-banner-true = Suppose { chain-node-true }
chain-banner-false = Suppose { chain-node-false }
chain-first-case = If { chain-node-true }, that rules out { $victims }.
chain-suppose-false = Suppose that { chain-node-false }.
chain-suppose-false-instead = Suppose instead that { chain-node-false }.
chain-suppose-true-instead = Suppose instead that { chain-node-true }.

## Weak links: the node is false because the one before, in the cells $source, is true.
## `.closing` is for the link that closes a loop and contradicts its supposition.

chain-weak-in-cell = Then { chain-node-false }, as it is { $taken-or }.
    .closing = But then { chain-node-false }, as it is { $taken-or }.
chain-weak-in-unit = Then { chain-node-false }, { chain-sharing-unit }.
    .closing = But then { chain-node-false }, { chain-sharing-unit }.
chain-sharing-unit =
    { $cells-count ->
        [one] as it shares { $unit } with { $source }
       *[other] as they share { $unit } with { $source }
    }
chain-weak-in-sight = Then { chain-node-false }, being in sight of { $source }.
    .closing = But then { chain-node-false }, being in sight of { $source }.

## Strong links: the node is true because the one before is false.
## $rest is the digits that a set has left.

chain-strong-in-cell = That leaves { $digits-or } in { $cells-or }.
chain-strong-in-unit =
    { $cells-count ->
        [one] That leaves { $cells } as the only place for { $digits } in { $unit }.
       *[other] That leaves { $cells } as the only places for { $digits } in { $unit }.
    }
# In a chain of two strong links.
chain-strong-in-unit-spelt-out =
    That leaves { $cells } as the only { $cells-count ->
        [one] place
       *[other] places
    } for { $digits } in { $unit }, so { chain-node-true }.
chain-strong-in-set = So { $set } must use { $rest-every }, and its { $digits-or } is in { $cells-or }.
chain-strong-set-to-cell =
    So { $set } must use { $rest-every }. That takes { $taken } from { $cells-or }, leaving
    { $digits-or }.
chain-strong-cell-to-set =
    So { $cell } is { $others-or }, and whichever it is, { $set } loses that digit. It must use all
    the rest, so its { $digits-or } is in { $cells-or }.
chain-strong-in-rectangle = The rectangle still needs an extra digit, so { chain-node-true }.
chain-strong-deadly-rectangle =
    That leaves only { $digits } in the rectangle, which one solution rules out.

## Conclusions of chains

chain-same-ends =
    Either way, at least one of { $ends } is { $digit-or }. A cell that sees { $ends-count ->
        [2] both
       *[other] all of them
    } cannot be { $digit-or }, so { $result }.
chain-either-end =
    Either { $first_cells-count ->
        [one] { $first_cells }
       *[other] one of { $first_cells }
    } is { $first_digits-or }, or { $last_cells-count ->
        [one] { $last_cells }
       *[other] one of { $last_cells }
    } is { $last_digits-or }.
chain-ruled-out-by-both = A candidate that both rule out cannot be true, so { $result }.
# $cell is an end of the chain, with the digit $own. $other is the cell at the other end.
chain-end-loses =
    { $cell } is { $own } itself, or else sees the { $digit } in { $other }, so { $digit } is removed
    from { $cell }.
chain-other-end-loses =
    Likewise, { $cell } is { $own } itself, or else sees the { $digit } in { $other }, so { $digit }
    is removed from { $cell }.
chain-supposition-wrong = So the supposition was wrong, and { chain-node-true }.
chain-supposition-contradicted = That contradicts the supposition, and { chain-node-true }.
chain-whichever-of-group = Whichever it is, { $result }.

## Loops

chain-loop-start = Suppose that { chain-node-true }, and follow the loop round from there.
chain-loop-contradiction = The supposition contradicts itself, so { $result }.
chain-loop-backwards =
    Then { chain-node-false }, and the same links run backwards round the loop, with true and false
    exchanged.
chain-loop-weak-link = In both cases { chain-node-true }, so { $result }.
chain-loop-set = In both cases { $set } must use its { $digit }, so { $result }.
chain-loop-set-or-cell = In both cases { $set } or { $cell } must use its { $digit }, so { $result }.

## Legends

chain-legend-nodes =
    { $is_loop ->
        [yes] candidates in the loop
       *[no] candidates in the chain
    }
chain-legend-strong = strong link: at least one side is true
chain-legend-weak = weak link: at most one side is true
chain-legend-ends = the ends: at least one is true
chain-legend-proved = must be true
chain-legend-set = an almost locked set
chain-legend-rectangle = the rectangle
chain-legend-extras = the rectangle’s extra candidates
chain-legend-first-case = true in the first case
chain-legend-second-case = true in the second case
chain-legend-cleared-unit = a unit that the loop clears
chain-legend-places = places for { $digits }
chain-legend-not-both = not both { $digit }
chain-legend-at-least-one = at least one of these is { $digit }
