### Forcing chains, forcing nets and kraken fish. $result is what the step places or removes.

# What a case supposes: that the candidate $premise is true if $holds, and otherwise false.
forcing-premise =
    { $holds ->
       *[yes] { $premise-cell } is { $premise-digit }
        [no] { $premise-cell } is not { $premise-digit }
    }
# Something that has been forced. It is the $fact of the messages below.
forcing-fact = the { $digit } in { $cells-or }

## Why the cases are the only ones

forcing-cases-of-candidate = Either { forcing-premise } or it is not. Follow both cases.
forcing-cases-of-cell = { $cell } must be { $digits-or }. Follow each case in turn.
forcing-cases-of-unit = { $unit } must have its { $digit } in { $cells-or }. Follow each case in turn.
forcing-rectangle-banner = Suppose the corners hold only { $digits }
forcing-rectangle-deadly =
    If { $cells } held only { $digits }, the two digits could be swapped, and the puzzle would have
    two solutions.
forcing-cases-of-rectangle =
    This step assumes that it has just one, so some other candidate of those cells is true:
    { $extras-or }. Follow each case in turn.

## Kraken fish

kraken-banner =
    { $fins-count ->
        [one] Suppose the fin is not { $digit }
       *[other] Suppose no fin is { $digit }
    }
kraken-no-fin = { kraken-banner }.
kraken-fish-case =
    In this case { $cells } cannot be { $digit }. Otherwise { $fins-count ->
        [one] the fin
       *[other] a fin
    } is { $digit }, and that needs a chain.
kraken-cases =
    Otherwise { $fins-count ->
        [one] the fin
       *[other] a fin
    } is { $digit }. Either way, { $cells-or } is { $digit }. Follow each case in turn.
kraken-legend-fins = fins
kraken-legend-supposed = each supposed in turn

## The start of a case

forcing-banner = Suppose { forcing-premise }
forcing-suppose = Suppose { forcing-premise }.
forcing-suppose-at-start = Start at { $start }, and suppose { forcing-premise }.
forcing-suppose-first = First suppose { forcing-premise }.
forcing-suppose-now = Now suppose { forcing-premise }.
forcing-suppose-again = Now start again, and suppose { forcing-premise }.
forcing-suppose-lastly = Lastly, suppose { forcing-premise }.

## A unit loses places for a digit, and keeps $cells.

# Each of $causes is a forcing-places-see, a forcing-place-taken or a forcing-premise.
forcing-unit =
    { $causes-series }. { $cells-count ->
        [0] That leaves { $unit } no place for { $digit }, which is impossible.
        [one] So the only place for { $digit } in { $unit } is { $cells }.
       *[other] { forcing-unit-group }
    }
forcing-unit-group = So the { $digit } of { $unit } is in { $cells-or }.
forcing-places-see =
    { $cells-count ->
        [one] { $cells } sees { $fact }
       *[other] { $cells } see { $fact }
    }
forcing-place-taken = { $cells } is taken by { $digit }

## A cell loses candidates. $causes is a list of the last three messages, whose subject is the cell.

forcing-cell-forced = { $cell } { $causes }, so it must be { $digit }.
forcing-cell-emptied = { $cell } { $causes }. That leaves it no digit at all, which is impossible.
forcing-cell-is-not = is not { $digit }
forcing-cell-is-already = is already { $digit }
forcing-cell-sees = sees { $facts }

## The end of a case

forcing-same-outcome = From here it runs as in the case where { forcing-premise }, to { $fact }.
forcing-same-contradiction =
    From here it runs as in the case where { forcing-premise }, to the same contradiction.
# $clauses is one or both of the two messages below.
forcing-outcome = In this case { $clauses-statements }.
forcing-outcome-in-cell = { $cell } is not { $digits-or }
forcing-outcome-in-sight =
    { $cells-count ->
        [one] { $cells } sees { $fact }, so it is not { $digit }
       *[other] { $cells } see { $fact }, so they are not { $digit }
    }

## Conclusions

forcing-cases-agree =
    { $cases ->
        [2] At least one of the cases is true, and both agree, so { $result }.
       *[other] At least one of the cases is true, and all { $cases-word } agree, so { $result }.
    }
forcing-premise-wrong = It was wrong to suppose that { forcing-premise }, so { $result }.

## Legends

forcing-legend-cell = the cell whose candidates are tried
forcing-legend-unit = the { $unit-kind } that needs the { $digit }
forcing-legend-rectangle = the rectangle
forcing-legend-pair = the rectangle’s two digits
forcing-legend-extras = extra candidates, each supposed in turn
forcing-legend-supposed = supposed
forcing-legend-forced =
    { $cases ->
        [one] forced
       *[other] forced in one of the cases
    }
forcing-legend-ruled-out = ruled out on the way
forcing-legend-leads-to = leads to
forcing-legend-case = if { forcing-premise }
forcing-legend-empty-cell = the cell left with no digit
forcing-legend-no-place = the { $unit-kind } left with no { $digit }

## What a page may quote

forcing-role-premises = { $premises-or }
forcing-role-empty-cell = { $cell } has no digit left
forcing-role-no-place = { $unit } has no place for { $digit }
