### Explanations of fish. $size is the number of base units. $kind, $base_kind and $cover_kind are
### kinds of unit, or `fish-kind-mixed`.

# Stands for a kind where the units are of several kinds.
fish-kind-mixed = unit
    .plural = units
    .id = mixed

## The base, the cover and the fins

fish-legend-base = base { $kind-plural }, which each need { $digit-a }
fish-legend-cover = cover { $kind-plural }, which each have room for one { $digit }
fish-legend-body = places for { $digit } in the base
fish-legend-fins = fins
fish-base-first = { $unit } needs { $digit-a }, which can go only in { $cells-or }.
fish-base-next = In { $unit }, it must be in { $cells-or }.
fish-base-last = { fish-base-next } These { $size-word } { $kind-plural } are the base.
# Opens the second half of a Siamese fish.
fish-second-cover = The same base can be covered in a second way.
fish-cover = All of these places lie in { $cover }, the cover.
fish-cover-except = Apart from { $cells }, all of these places lie in { $cover }, the cover.
fish-fins =
    { $fins-count ->
        [one] { $fins } sticks out of the cover, and is called a fin.
       *[other] { $fins } stick out of the cover, and are called fins.
    }
fish-endo-fin =
    { $fin } lies in { $units }, so one { $digit } there would serve more than one base unit and
    upset the count. It is treated as a fin: an endo fin.

## The count

# In a finned fish, this follows the supposition that no fin is true.
fish-count =
    { $finned ->
        [yes] Then the
       *[no] The
    } { $size-word } base { $base_kind-plural } put { $size-word } { $digit }s into the
    { $size-word } cover { $cover_kind-plural }. No { $cover_kind } can take two, so each cover
    { $cover_kind } gets its { $digit } from the base.
fish-cannibal =
    { $cell } is part of the fish, but it lies in { $units }. { $digit-a-capital } there would use
    up more than one cover unit and leave too few for the rest of the base, so it is not
    { $digit }. This is called cannibalism.
fish-conclusion = No other cell of the cover { $kind-plural } can be { $digit }, so { $result }.
fish-conclusion-with-cannibals =
    Outside the base, no cell of the cover { $kind-plural } can be { $digit } either.
    So { $result }.
fish-conclusion-cannibals-only = So { $result }.

## A fish with four corners, whose two diagonals are tried in turn

x-wing-banner = Suppose { $cell } is { $digit }
# $start and $end are the cells of one diagonal. $cover and $base are one unit each.
x-wing-diagonal =
    { $is_second ->
        [yes] If instead
       *[no] If
    } { $start } is { $digit }, { $blocked } cannot be, as they share { $cover }. So { $base } has
    its { $digit } in { $end }.
x-wing-either-way = Either way, { $cover } each get their { $digit } from one of the four corners.

## Finned fish. $victims are the cells that lose the digit.

finned-fish-banner-fin =
    { $fins-count ->
        [one] Suppose the fin is { $digit }
       *[other] Suppose a fin is { $digit }
    }
finned-fish-fin-shares-unit =
    If { $fins-or } is { $digit }, then { $victims } cannot be, because { $victims-count ->
        [one] it shares
       *[other] they share
    } { $unit } with { $fins-count ->
        [one] the fin
       *[other] every fin
    }.
finned-fish-fin-is-seen =
    If { $fins-or } is { $digit }, then { $victims } cannot be, because { $victims-count ->
        [one] it sees
       *[other] they see
    } { $fins-count ->
        [one] the fin
       *[other] every fin
    }.
finned-fish-banner-no-fin =
    { $fins-count ->
        [one] Suppose the fin is not { $digit }
       *[other] Suppose no fin is { $digit }
    }
finned-fish-no-fin =
    If instead { $fins-count ->
        [one] the fin is not { $digit }
       *[other] no fin is { $digit }
    }, every place left in the base is { $has_endo_fins ->
        [yes] in the cover, and in only one base unit
       *[no] in the cover
    }.
finned-fish-sashimi =
    That leaves { $unit } with only { $cells }, which is what makes this fish sashimi.
finned-fish-outside-base =
    { $cells-count ->
        [one] { $cells } is in { $units } but outside the base, so again it cannot be { $digit }.
       *[other]
            { $cells } are in { $units } but outside the base, so again they cannot be { $digit }.
    }
finned-fish-conclusion =
    One of the two cases must hold, and neither allows { $digit } in { $victims-or }, so it is
    removed from { $victims-count ->
        [one] that cell
       *[other] those cells
    }.
