### Near misses: patterns that look like a technique, and tempt the reader into a false move.

# The $technique of the messages below: its $name with an article, chosen by its $id.
near-miss-technique =
    { $id ->
       *[other] a { $name }
        [x-wing] an { $name }
        [empty-rectangle] an { $name }
        [xy-wing] an { $name }
        [xyz-wing] an { $name }
        [m-wing] an { $name }
        [s-wing] an { $name }
        [l-wing] an { $name }
        [h-wing] an { $name }
        [empty-rectangle-pair] an { $name }
        [xyz-ring] an { $name }
        [als-w-wing] an { $name }
        [avoidable-rectangle-1] an { $name }
        [avoidable-rectangle-2] an { $name }
        [extended-rectangle] an { $name }
        [x-chain] an { $name }
        [x-cycle] an { $name }
        [xy-chain] an { $name }
        [als-xz] an { $name }
        [als-xy-wing] an { $name }
        [als-xy-chain] an { $name }
        [aic] an { $name }
        [als-aic] an { $name }
        [ur-aic] an { $name }
        [sk-loop] an { $name }
        [exocet] an { $name }
        [cage-combinations] { $name }
        [pointing] { $name }
        [claiming] { $name }
        [cage-locked-digit] { $name }
        [rule-of-45] { $name }
        [law-of-leftovers] the { $name }
        [simple-colouring] { $name }
        [multi-colouring] { $name }
        [twinned-xy-chains] { $name }
        [aligned-pair-exclusion] { $name }
        [aligned-triplet-exclusion] { $name }
        [almost-locked-candidates] { $name }
        [fireworks] { $name }
        [guardians] a loop with { $name }
        [symmetrical-placement] { $name }
        [pattern-overlay] { $name }
        [brute-force] { $name }
    }

## The heading of the figure.

near-miss-verdict = It looks like { $technique }, and is not
near-miss-verdict-too-far = { $name }: a real pattern, pushed too far
near-miss-verdict-tridagon = A real Tridagon, with a guardian overlooked

## The first reason, where $result is the tempting move, and the last.

near-miss-opening =
    { $cells-count ->
        [one] { $cells } looks like { $technique }, which suggests that { $result }.
       *[other] The pattern in { $cells } looks like { $technique }, and suggests that { $result }.
    }
near-miss-opening-real =
    The pattern in { $cells } really is { $technique }. It is tempting to conclude that { $result }.
near-miss-opening-bug =
    Every empty cell but { $cells } has two candidates, which suggests { $technique }, and that
    { $result }.
near-miss-opening-tridagon =
    The twelve cells in { $boxes } make { $technique }, which suggests that { $result }.
near-miss-closing = In the solution { $truth }, so the move would ruin the puzzle.

## An overlooked candidate, $digit in $cell.

near-miss-another-digit = But { $cell } can also be { $digit }.
near-miss-another-place = But { $unit } has another place for { $digit }, in { $cell }.
near-miss-another-way-out =
    But { $cell } can also be { $digit }, which is another way out of the forbidden pattern.
near-miss-overlooks = But that overlooks { $spoiler }.

## One of these follows `near-miss-another-place`.

near-miss-two-places = So two places are left, and either could be the right one.
near-miss-outside-intersection =
    That cell is outside { $cover }, so the { $unit-kind } need not use { $cover } for it.
near-miss-spare-cell =
    That makes { $cell_count-word } cells for { $digit_count-word } digits, so one of the cells is
    free to hold something else.
near-miss-outside-cover =
    That cell is outside { $cover }, so the { $unit-kind } need not put its { $digit } in the cover.
near-miss-another-fin = That is one more fin, and { $victim } does not see it.
near-miss-link-not-strong =
    So its { $digit } need not be in { $places-or }: the link between them is not strong.
near-miss-not-confined = So its { $digit } need not be in { $places-or }, as the pattern assumes.

## One of these follows `near-miss-another-digit`. $target is the digit that the move would remove.

near-miss-cell-allows = The pattern allows that cell only { $digits }.
near-miss-two-digits = So two digits are left, and either could be the right one.
near-miss-cell-link-not-strong =
    With three candidates, losing one does not force another: the link inside the cell is not
    strong.
near-miss-pivot = It is the pivot, and if it is { $digit }, neither pincer has to be { $target }.
near-miss-pincer =
    A pincer must have just two candidates: with three, losing one does not make it { $target }.
near-miss-no-petal = Every candidate of the stem needs a petal, and that one has none.
near-miss-unseen-by-victim =
    That is one more place for { $victim-digit }, and { $victim-cell } does not see it.
near-miss-wing-unrestricted =
    It does not see the { $digit } in { $other }, so { $digit } is not restricted: the wing can use
    it twice.
near-miss-sets-unrestricted =
    It does not see the { $digit } in { $other }, so { $digit } is not restricted: both sets can use
    it.
near-miss-in-both-groups =
    It does not see the { $digit } in { $other }, so { $digit } is in both groups, and can be used
    once by each.
near-miss-petal-unseen =
    It does not see the { $digit } in { $other }, so the stem cannot take { $digit } from that
    petal.
# The $count of the next three messages.
near-miss-digits-for-cells =
    { $cells-count ->
        [one] { $digits-count-word } digits for { $cells-count-word } cell
       *[other] { $digits-count-word } digits for { $cells-count-word } cells
    }
near-miss-digit-unused = That makes { $count }, so one of the digits will be unused.
near-miss-one-too-many = That makes { $count }, one too many.
near-miss-not-almost-locked = That makes { $count }, so its set is not almost locked.

## A real pattern, pushed too far. $victim is the candidate that it does not remove.

near-miss-too-far = But it does not reach so far.
near-miss-unseen =
    But { $victim-cell } does not see { $cells-or }, so { $victim-digit-a } in { $cells-count ->
        [one] that cell
       *[other] one of those
    } would not rule it out.
near-miss-loop-broken =
    But the links stop alternating at { $cells }, so the loop is not continuous, and its weak links
    clear nothing.
near-miss-loop-misses = But no weak link of the loop rules out { $victim } from both ends.
near-miss-even-steps =
    But the cells that { $victim-cell } sees, { $seen }, are an even number of steps apart, so they
    hold the same digit and rule out only that one.
near-miss-other-digit-at-end =
    But either end may be the true one: { $ends-or }. Being another digit in another cell, { $end }
    does not rule out { $victim }.
near-miss-coloured-itself =
    { $colour ->
       *[solid] But { $victim } is solid itself, and nothing shows that colour to be false.
        [hollow] But { $victim } is hollow itself, and nothing shows that colour to be false.
    }
near-miss-colour =
    { $colour ->
       *[solid] solid colour
        [hollow] hollow colour
    }
near-miss-colour-misses =
    { $cluster ->
       *[only]
            But { $victim } is removed only if the two colours both rule it out, and no candidate of the
            { near-miss-colour } does.
        [first]
            But { $victim } is removed only if the two colours opposite the bridge both rule it out, and
            no candidate of the first cluster’s { near-miss-colour } does.
        [second]
            But { $victim } is removed only if the two colours opposite the bridge both rule it out, and
            no candidate of the second cluster’s { near-miss-colour } does.
    }
# Follows each of the above.
near-miss-proves-only = The pattern proves only that { $result }.

## Faults of one technique each.

near-miss-given-corner =
    { $givens-count ->
        [one] But { $givens } is a given.
       *[other] But { $givens } are givens.
    } A given cannot be swapped, so this rectangle threatens no second solution.
near-miss-endo-fin =
    { $fins-count ->
        [one] But { $fins } lies in more than one base unit.
       *[other] But { $fins } each lie in more than one base unit.
    }
near-miss-endo-fin-why =
    { $digit-a } there would serve them at once, so the base need not supply { $size-word }
    { $digit }s, and a cover unit may get its own elsewhere.
near-miss-filled-cell =
    But although { $unseen } have no candidate { $digit }, { $cell } is { $digit } already. That box
    needs no other, so both cells of the pair can be { $digit }.
near-miss-unswappable =
    { $units-count ->
        [one] But there is only one corner in { $units }.
       *[other] But there is only one corner in each of { $units }.
    } Swapping { $digits } would change the digits there, so the swap gives no second solution.
near-miss-false-bug =
    But without { $extra }, every candidate would have to appear exactly twice in each of its units,
    and { $digit } appears { $times-word } times in { $unit }.

## Lines of the legend.

near-miss-legend-spoiler = the candidate that spoils it
near-miss-legend-out-of-sight = does not rule out the tempting one
near-miss-legend-given = a given
near-miss-legend-endo-fin = an endo fin, counted twice
near-miss-legend-pair = the pair
near-miss-legend-unseen = the three cells that neither sees
near-miss-legend-placed-digit = the digit that spoils it
near-miss-legend-corners = the corners
near-miss-legend-rectangle-digits = the rectangle’s digits
near-miss-legend-one-corner = a unit with only one corner
near-miss-legend-miscounted-unit = a unit where the count fails
near-miss-legend-too-many = more than two in one unit
