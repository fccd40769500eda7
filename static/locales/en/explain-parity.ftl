### Explanations of Guardians, Reverse BUG and Symmetrical Placement.

## Guardians. The loop runs through $cells, from $first to $last. $guardians are cells.

guardians-legend-loop = the loop
guardians-legend-guardians =
    { $count ->
        [one] the only guardian
       *[other] guardians: at least one is true
    }
guardians-legend-unguarded = the unit’s only two places for { $digit }
guardians-legend-guarded = the unit also holds a guardian
# An item of the list $units in `guardians-loop`.
guardians-unit = { $unit }
guardians-loop =
    Follow the { $digit }s in { $cells }, and back to the first. They make a loop of { $size-word }
    cells, joined by { $units } in turn.
guardians-named =
    { $guardians-count ->
        [one] Those units have just one other place for { $digit }: { $guardians }, in { $units }. It is called a guardian.
       *[other] The only other places for { $digit } in those units are { $guardians }. They are called guardians.
    }
guardians-banner =
    { $guardians-count ->
        [one] Suppose { $guardians } is not { $digit }
       *[other] Suppose no guardian is { $digit }
    }
guardians-alternate =
    If no guardian were { $digit }, each of the units would have its { $digit } in exactly one of two
    neighbours on the loop. So round the loop, the cells would take turns to be { $digit } and not { $digit }.
guardians-impossible =
    But { $size-word } is an odd number. If { $first } is { $digit } then so is { $last }, and
    { $unit } has two. If it is not, then neither is { $last }, and { $unit } has none.
guardians-conclusion =
    { $guardians-count ->
        [one] So the guardian is true: { $result }.
        [2] So at least one guardian is { $digit }. A cell that sees both cannot be { $digit } too, so { $result }.
       *[other] So at least one guardian is { $digit }. A cell that sees them all cannot be { $digit } too, so { $result }.
    }

## Reverse BUG. $digit is placed in the cells $own, and $partner in $others. $digits is both.

reverse-bug-legend-placed = every cell filled with { $digits-or }
reverse-bug-legend-units = units that have { $partner } and lack { $digit }
reverse-bug-placed =
    Look only at two digits. { $digit } is placed in { $own }, and { $partner } in { $others }.
reverse-bug-exceptions =
    Almost every unit has both or neither. The only exceptions are { $units }, which have
    { $partner } and lack { $digit }. They meet at { $cell }.
reverse-bug-banner = Suppose { $cell } is { $digit }
reverse-bug-both-or-neither =
    With { $digit-a } in A, every unit would have both { $digits } already, or still need both.
reverse-bug-exchange =
    Finish the puzzle, and then exchange { $digits } in all the cells that you have just filled. A
    unit that needed both would still get both, and no given would change. That would be a second
    solution.
reverse-bug-conclusion =
    This step assumes that the puzzle has exactly one solution, so { $result }.

## Symmetrical Placement. $motion is `half-turn`, or a reflection in the `falling` or `rising`
## diagonal. $kept is the digits that are their own partners.

symmetry-legend-fixed =
    { $motion ->
        [half-turn] the centre, which does not move
       *[other] the mirror line, whose cells do not move
    }
symmetry-legend-example = one given, and the given that it lands on
symmetry-motion =
    { $motion ->
        [half-turn] Turn the grid upside down, about its centre.
       *[falling] Reflect the grid in the diagonal from r1c1 to r9c9.
        [rising] Reflect the grid in the diagonal from r9c1 to r1c9.
    } Every given lands on a given.
# An item of the list $swaps.
symmetry-pair = { $digits-first } with { $digits-last }
# $a and $b are lettered cells, which hold $digit and $partner.
symmetry-partners =
    The { $digit } in { $a } lands on the { $partner } in { $b }, and every given { $digit } lands
    on { $partner-a }. The digits pair off in this way: { $swaps }. { $kept-count ->
        [one] Only { $kept } is its own partner.
       *[other] The digits { $kept } are their own partners.
    }
symmetry-solution =
    So { $motion ->
        [half-turn] turning
       *[other] reflecting
    } the grid and changing each digit to its partner gives the same puzzle again. Done to the
    solution, it gives a solution. This step assumes that there is only one, so the solution has
    the same symmetry as the givens.
symmetry-fixed =
    { $motion ->
        [half-turn] The centre lands on itself, so it
       *[other] Each cell of the diagonal lands on itself, so it
    } must hold a digit that is its own partner: { $kept-or }. So { $result }.
# $victim and $gone are candidates, and $count is how many are removed.
symmetry-copied =
    Whatever is false has a false image. The image of { $victim } is { $gone }, which is ruled out
    already. { $count ->
        [one] So { $result }.
       *[other] The same holds for each candidate crossed out here, so { $result }.
    }
