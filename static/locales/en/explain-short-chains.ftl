### The chains that have names of their own. Their links are worded in explain-chains.ftl.
### A, B, C and D are letters on the diagram. $a, $b, $c, $d, $from and $to are cells with their
### letters: "A (r1c2)". $result is what the step removes.

## Shared by the Skyscraper, Two-String Kite and Turbot Fish

two-links-first = In { $unit }, { $digit } can go in only two cells: { $from } and { $to }.
two-links-second = { $unit } also has just two places for { $digit }: { $from } and { $to }.
two-links-legend-strong = one of these two is { $digit }
# The last sentence of several conclusions below.
two-links-sees-both = A cell that sees both cannot be { $digit }, so { $result }.

## Skyscraper

skyscraper-base =
    B and C, the base, are both in { $unit }, so they cannot both be { $digit }. The other two cells,
    A and D, are the roof.
skyscraper-conclusion =
    Either way, at least one of the roof cells A and D is { $digit }. { two-links-sees-both }
skyscraper-legend-line = a { $unit-kind } with only two places for { $digit }
skyscraper-legend-base = the base: at most one is { $digit }
skyscraper-legend-roof = the roof: at least one is { $digit }

## Two-String Kite

kite-knot =
    These two strings are tied together in { $unit }, where B and C cannot both be { $digit }. Their
    loose tips are A and D.
kite-conclusion = Either way, at least one of the tips A and D is { $digit }. { two-links-sees-both }
kite-legend-string = a string: only two places for { $digit }
kite-legend-knot = the knot: at most one is { $digit }
kite-legend-tips = the tips: at least one is { $digit }

## Turbot Fish

turbot-joint =
    B and C share { $unit }, so they cannot both be { $digit }. That joins the two pairs into a chain
    from A to D.
turbot-conclusion = Either way, at least one of the ends A and D is { $digit }. { two-links-sees-both }
turbot-legend-unit = a unit with only two places for { $digit }
turbot-legend-joint = the joint: at most one is { $digit }
turbot-legend-ends = the ends: at least one is { $digit }

## Empty Rectangle. $entry and $exit are the two lines of the cross.

empty-rectangle-cross =
    In { $unit }, every place for { $digit } lies on a cross made by { $entry } and { $exit }. The
    four cells off the cross, with no { $digit }, are the empty rectangle.
empty-rectangle-pair =
    In { $unit }, { $digit } can go in only two cells: { $a } and { $b }. B is in { $entry }, in line
    with one arm of the cross.
empty-rectangle-conclusion =
    Either A is { $digit }, or { $unit } has its { $digit } in { $exit }. { $victims } sees that
    { $digit } in both cases, so { $result }.
empty-rectangle-legend-strong = one side or the other has the { $digit }
empty-rectangle-legend-unit = a unit whose places for { $digit } are all marked
empty-rectangle-legend-empty = the empty rectangle: no { $digit } here

## Shared by the W-Wing and the remote pairs

pair-wings = { $a } and { $b } have the same two candidates, { $digits }.
pair-conclusion = Either way, at least one of A and B is { $digit }. { two-links-sees-both }
pair-legend-strong = one side or the other is true
pair-legend-weak = not both true
pair-legend-ends = { $digits }, one in each

## W-Wing

w-wing-link =
    In { $unit }, { $digit } can go in only two cells: { $c }, which sees A, and { $d }, which sees B.
w-wing-legend-unit = the { $unit-kind } with only two places for { $digit }

## Chute Remote Pair. $unit is the box of the chute that holds neither A nor B.

chute-pair-box =
    A and B lie in { $lines }, which both run through { $unit }. That box’s other three cells,
    { $cells }, have no { $digits-or }, as a digit or as a candidate.
chute-pair-banner = Suppose A and B are both { $digit }
chute-pair-both = If A and B were both { $digit }, { $unit } would have no place left for { $digit }.
chute-pair-conclusion =
    So A and B differ: between them they hold { $digits }. A cell that sees both can be neither, so
    { $result }.
chute-pair-legend-box = the third box of the chute
chute-pair-legend-unseen = three cells with no { $digits-or }

## Remote Pair

remote-pair-cells =
    { $cells-count-word } cells have only { $digits } as candidates: { $cells }. Each sees the next,
    so neighbours must differ.
remote-pair-banner = Suppose { $cell } is { $digit }
# $rest is a list of remote-pair-cell-is.
remote-pair-case = If { $cell } is { $digit }, then { $rest }.
remote-pair-cell-is = { $cell } is { $digit }
# $last is the letter of the last cell.
remote-pair-conclusion =
    Either way, the ends A and { $last } differ: between them they hold { $digits }. A cell that sees
    both can be neither, so { $result }.
remote-pair-legend-cells = cells with only { $digits }
remote-pair-legend-strong = the cell is one or the other
remote-pair-legend-weak = these cells see each other
