### Explanations of singles, intersections, subsets and brute force.
###
### In every explanation, $result is what the step does, as a clause: "r5c5 is 4". An id with
### `legend` is a line of the diagram's legend, and one with `banner` heads the frames of a
### walkthrough. The first letter of a reason is made a capital.

## Full house

full-house-legend-unit = the { $unit-kind } with one gap
full-house-one-gap = { $unit } has one empty cell, { $cell }.
full-house-conclusion = The only digit that it lacks is { $digit }, so { $result }.

## Naked single

naked-single-legend-units = the cell’s own units
naked-single-legend-seen = digits that the cell sees
naked-single-ruled-out = { $cell } cannot be { $digits-or }, which { $unit } already has.
naked-single-removed-earlier = Earlier reasoning has taken { $digits } from { $cell }.
naked-single-conclusion = That leaves one digit, so { $result }.

## Hidden single

hidden-single-legend-unit = the { $unit-kind } that needs the { $digit }
hidden-single-legend-placed = { $digit-a } already placed
hidden-single-needs = { $unit } must have its { $digit } somewhere.
# $blocker is a placed digit: "the 7 in r1c2".
hidden-single-ruled-out = { $blocker } rules out { $cells }.
hidden-single-removed-earlier = Earlier reasoning has taken { $digit } from { $cells }.
hidden-single-conclusion = One place is left in the { $unit-kind }, so { $result }.

## Pointing and claiming. All of the digit's places in the unit $base are also in the unit $cover.

intersection-legend-base = the { $base-kind } that needs the { $digit }
intersection-legend-cover = the { $cover-kind } that it must use
intersection-legend-places = one of these is the { $digit }
intersection-places = In { $base }, { $digit } can go only in { $cells-or }.
intersection-in-cover = Whichever it is, that cell is also in { $cover }, and is its one { $digit }.
intersection-conclusion = No other cell of { $cover } can be { $digit }, so { $result }.

## Naked and locked pairs, triples and quads. $size is 2, 3 or 4.

naked-subset-legend-units = where the { $size-word } digits are used up
naked-subset-legend-digits = { $size-word } digits in { $size-word } cells
naked-subset-candidates =
    Between them, { $cells } have only { $size-word } candidates: { $digits }.
naked-subset-all-used =
    The cells share { $units }, so no two can be alike, and each of those digits is used.
naked-subset-conclusion = None is left for another cell there, so { $result }.

## Hidden pairs, triples and quads. $size is 2, 3 or 4.

hidden-subset-legend-unit = the { $unit-kind } that needs the digits
hidden-subset-legend-digits = { $size-word } digits with { $size-word } places
hidden-subset-same-places = { $unit } has room for { $digits } only in { $cells }.
# $places is a list of `hidden-subset-place`.
hidden-subset-places = { $unit } has room for { $places-semicolons }.
hidden-subset-place = { $digit } only in { $cells-or }
hidden-subset-fills = { $size-word } digits need { $size-word } cells, so they fill { $cells }.
hidden-subset-conclusion = There is no room in them for anything else, so { $result }.

## Brute force

brute-force-legend-wrong = digits tried in vain
brute-force-search =
    This is a search, not a pattern: each candidate of { $cell } is tried, and the rest of the
    grid after it.
brute-force-wrong = With { $digits-or } there, every way of going on breaks a rule.
brute-force-conclusion = Only { $digit } leads to a full grid, so { $cell } is { $digit }.
