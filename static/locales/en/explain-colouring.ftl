### Simple colouring, multi-colouring and 3D Medusa.
### A cluster of one digit names a candidate by its cell, "r1c2"; any other says "the 7 in r1c2".
### $result is what a step, or a part of it, places or removes.

## The colours, which are named as they are drawn. In this section and the next, $colour is `solid`
## or `hollow`, and $cluster is `only`, `first` or `second`.

colouring-colour-word =
    { $colour ->
       *[solid] solid
        [hollow] hollow
    }
colouring-colour =
    { $cluster ->
       *[only] the { colouring-colour-word } colour
        [first] the first cluster’s { colouring-colour-word } colour
        [second] the second cluster’s { colouring-colour-word } colour
    }
colouring-legend-colour =
    { $cluster ->
       *[only] { colouring-colour-word } colour
        [first] { colouring-colour-word }, first cluster
        [second] { colouring-colour-word }, second cluster
    }

## Colouring a cluster. A link leads from the candidate $from to $to, whose name is $name.

colouring-start =
    Where a unit has only two places for { $digit }, one is true and the other false. Give such pairs
    opposite colours, solid and hollow, starting with { $start } as solid.
colouring-start-medusa =
    Where a unit has only two places for a digit, or a cell has only two candidates, one is true and
    the other false. Give such pairs opposite colours, solid and hollow, starting with { $start } as
    solid.
colouring-start-second =
    A second cluster of { $digit }s is not linked to the first, so it needs two colours of its own.
    Mark { $start } solid.
colouring-link-in-unit =
    { $unit } can take { $to-digit-a } only in { $from-cell } or { $to-cell }, so { $name } is
    { colouring-colour-word }.
colouring-link-in-cell =
    { $from-cell } can be only { $from-digit } or { $to-digit }, so its { $to-digit } is
    { colouring-colour-word }.
# $paired is a list of the two messages below.
colouring-links = Next, { $paired } are { colouring-colour-word }.
colouring-paired-in-unit = { $name } (paired with { $from-cell } in { $unit })
colouring-paired-in-cell = { $name } (paired with the { $from-digit } there)
colouring-alternates =
    { $cluster ->
        [only] The colours
       *[other] Within this cluster, the colours
    } alternate along every link, so either all the solid candidates are true and the hollow ones
    false, or the other way round.

## Two candidates of one colour clash. $colour is a colouring-colour-word.

colouring-clash-in-cell =
    The { $a-digit } and the { $b-digit } in { $a-cell } are both { $colour }. If that colour were
    true, the cell would hold two digits.
colouring-clash-in-unit =
    { $names } are both { $colour }. If that colour were true, { $unit } would have two { $digit }s.

## The other rules. Each colour here is a colouring-colour.

colouring-banner = Suppose { $colour } is true
# $losses is a list of colouring-loss.
colouring-emptied =
    If { $colour } were true, { $cell } would lose { $losses }, and have no candidate left.
colouring-loss = its { $source-digit } to { $source-cell }
# $clauses is a list of colouring-rules-out.
colouring-first-case = If { $colour } is true, { $clauses-statements }.
colouring-second-case = If instead { $colour } is true, { $clauses-statements }.
colouring-rules-out = { $source-cell } is { $source-digit }, which rules out { $lost }
colouring-either-way = One of these two colours is true, so either way { $result }.
colouring-bridge =
    { $a } and { $b } share { $unit }, so { $a_colour } and { $b_colour } cannot both be true. At
    least one of their opposites must be.
colouring-pincer-solid =
    If { $colour } were true, { $from } would rule out { $to } in { $unit }, and with it { $seen }.
colouring-pincer-hollow =
    { $from } would also rule out { $to } in { $unit }, and with it the hollow colour. But one of that
    cluster’s colours has to be true.
colouring-false = So { $colour } is false, all of it: { $result }.
colouring-true = That makes { $colour } true: { $result }.

## Legends

colouring-legend-link = exactly one end is true
colouring-legend-clash = one colour, but they cannot both be true
colouring-legend-emptied = the cell that one colour would empty

## The names of the rules, which a page may quote

colouring-wrap = colour wrap
colouring-trap = colour trap
colouring-medusa-rule = rule { $number }
colouring-multi-type = type { $number }
