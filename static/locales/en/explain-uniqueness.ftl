### Explanations of the techniques that assume one solution. $shape is `rectangle` (four corners),
### `extended` (a rectangle of six cells) or `pattern` (any other). $kinds is one of the `deadly-kinds-`.

deadly-kinds-classic = row, column and box
deadly-kinds-x = row, column, box and diagonal
deadly-kinds-jigsaw = row, column and region
deadly-kinds-killer = row, column, box and cage

## Every deadly pattern

deadly-legend-cells =
    { $shape ->
       *[rectangle] the corners of the rectangle
        [extended] the cells of the rectangle
        [pattern] the cells of the pattern
    }
deadly-legend-digits = digits that could be swapped
deadly-legend-extras =
    { $count ->
        [one] the only way out
       *[other] extra candidates: at least one is true
    }
# An item of the list $extent: "two rows".
deadly-extent = { $count-word } { $kind-plural }
# An item of the list $extras.
deadly-extra = { $digits-or } in { $cells-or }
deadly-must-escape =
    This step assumes that the puzzle has exactly one solution, so { $shape ->
        [rectangle] some corner
       *[other] some cell
    } must take an extra candidate instead: { $extras-alternatives }.

## Why a rectangle is deadly

rectangle-corners = { $cells } are the corners of a rectangle that lies in just { $extent }.
rectangle-floor =
    { $cells-count ->
        [one] { $cells } has no candidates but { $digits }.
       *[other] { $cells } have no candidates but { $digits }.
    }
rectangle-solved =
    { $cells-count ->
        [2] { $cells } are solved, but neither was a given.
       *[other] { $cells } are solved, but none was a given.
    }
rectangle-banner-filled = Suppose the corners hold only { $digits }
# $arrangement lists each digit with its cells. It is fixed if some corners are solved.
rectangle-filled =
    If all four corners ended up as { $digits-or }, the digits would alternate: { $is_fixed ->
        [yes] { $arrangement-clauses }
       *[no] say { $arrangement-clauses }
    }.
rectangle-banner-swapped = Suppose { $digits } change places
rectangle-swapped =
    Swap the two digits, and every { $kinds } would still hold the same digits as before. No given
    would change, so that would be a second solution.
rectangle-missing-candidate =
    It makes no difference that a corner has already lost one of the two as a candidate: the swap
    breaks no rule.

## Why an extended rectangle is deadly

extended-rectangle-cells =
    { $cells } make a rectangle of six cells that lies in just { $extent }. Each has at least two
    of the candidates { $digits }.
extended-rectangle-banner-filled = Suppose the six cells hold only { $digits }
extended-rectangle-filled =
    If nothing else were placed in them, each long side, in { $sides }, would hold { $digits } in some
    order.
extended-rectangle-banner-swapped = Suppose the long sides change places
extended-rectangle-swapped =
    Exchange the two long sides, cell for cell, and every { $kinds } would still hold the same
    digits as before. That would be a second solution.

## Why a BUG-Lite is deadly

bug-lite-legend-loop = the loop: neighbours on it differ
# $pairs lists each pair of digits with its cells.
bug-lite-pairs =
    Look at one pair of candidates in each of { $size-word } cells: { $pairs-semicolons }.
bug-lite-banner-filled = Suppose every cell takes a digit of its pair
bug-lite-filled =
    Counting only those pairs, each digit appears exactly twice, or not at all, in every { $kinds }.
bug-lite-banner-swapped = Suppose every cell switches to its other digit
bug-lite-swapped =
    So if the cells were filled from their pairs, each could switch to its other digit. Every unit
    would keep the same digits, making a second solution.

## Type 1: the extra candidates are in one cell

escape-one-cell =
    Only { $cell } can break { $shape ->
        [pattern] the pattern
       *[other] the rectangle
    }. It must be { $digits-or }, so { $result }.

## Types 2 and 5: the extra candidates are all one digit

escape-one-digit =
    Whichever of them is the { $digit }, a cell that sees { $cells-count ->
        [2] both
       *[other] all
    } of them cannot be { $digit } too, so { $result }.

## Type 3: the extra candidates make a naked subset with $cells

escape-subset-legend = the rest of the naked subset
escape-subset-as-one-cell =
    { $count ->
        [2] Both
       *[other] All
    } of those cells are in { $units }, so there they act like a single cell with the candidates
    { $digits }.
escape-subset-count =
    With { $cells }, that makes { $digits-count-word } cells with only { $digits-count-word }
    digits between them: { $digits }. Each of those digits must be used.
escape-subset-conclusion = None is left for the rest of { $units }, so { $result }.

## Types 4 and 6, and hidden rectangles: $digit is confined to the pattern. $other is the
## rectangle's other digit, $roof its corners with extra candidates, and $floor those without.

escape-confined-legend-unit =
    { $shape ->
        [pattern] { $digit } has no place here outside the outlined cells
       *[other] { $digit } has no place here outside the rectangle
    }
escape-confined-legend-link = one end or the other is { $digit }
escape-confined = In { $unit }, { $digit } can go only in { $cells-or }.
escape-confined-conclusion =
    One of the two cells is { $digit }, and so the other must take an extra candidate. That leaves
    no room for { $removed-or } in either, so { $result }.
escape-confined-conclusion-own-extras =
    One of the two cells is { $digit }, and so the other must take an extra candidate. Each is
    therefore either { $digit } or an extra candidate of its own, so { $result }.
escape-x-wing-diagonals =
    The two { $digit }s of { $units } must be in opposite corners: either { $floor }, or { $roof }.
escape-x-wing-banner = Suppose { $roof } are { $digit }
escape-x-wing-filled =
    With the { $digit }s in { $roof }, both { $floor } would be { $other }, and no corner would
    take an extra candidate.
escape-x-wing-conclusion =
    That is the rectangle with two solutions, so { $result }. The { $digit }s must be in { $floor }.
hidden-rectangle-banner = Suppose { $cell } is { $other }
hidden-rectangle-neighbours =
    If { $cell } were { $other }, the { $digit }s of those two units would have to be in
    { $neighbours }.
hidden-rectangle-opposite =
    { $cell } would then be { $other }, and no corner would take an extra candidate.
hidden-rectangle-conclusion = That is the rectangle with two solutions, so { $result }.

## BUG+1. The cell with three candidates is lettered A, and $digit is its extra one.

bug-legend-units = units in which { $digit } appears three times
bug-legend-places = the other two { $digit }s of each unit
bug-legend-extra = the one candidate too many
bug-one-cell =
    Every empty cell has exactly two candidates, except { $cell }, which has three: { $digits }.
bug-count-row =
    Count those three along { $row }, including A itself. { $others } appear twice each, but
    { $digit } appears three times: in { $places }.
# $units and then $last are the cell's units other than its row.
bug-count-others =
    { $digit } also appears three times in { $units-commas } and in { $last }. Those are the only
    exceptions: otherwise, each { $kinds } has exactly two places for every digit that it lacks.
bug-banner = Suppose { $cell } is not { $digit }
bug-definition =
    Without the { $digit } in A, there would be no exceptions: two candidates in every empty cell,
    and two places for every missing digit in every unit. Such a grid is called a BUG.
bug-second-solution =
    If a BUG had a solution, you could switch every one of these cells to its other candidate. Each
    digit would just move to its other place in each unit, making a second solution. So a BUG has
    no solution or several, never exactly one.
bug-conclusion =
    This step assumes that the puzzle has exactly one solution, so the grid cannot become a BUG.
    Only the { $digit } in A prevents that, so { $result }.

## BUG+n. $extras lists the extra candidates.

bug-n-legend-cells = the cells with more than two candidates
bug-n-cells =
    Every empty cell has exactly two candidates, except { $cells }. Counting each digit in each unit
    shows which candidates are extra: { $extras }.
bug-n-banner = Suppose no extra candidate is true
bug-n-definition =
    Without them, every empty cell would have two candidates, and each { $kinds } would have two
    places for every digit that it lacks. Such a grid is called a BUG.

## The bivalue oddagon, which does not assume one solution. $cells are in the loop's order, from
## $first to $last. $digit and $other are its two digits.

oddagon-legend-digits = the two digits that cannot fill the loop
oddagon-loop =
    { $cells } make a loop of { $size-word } cells: each sees the next, and the last sees the first.
    All of them have { $digits } as candidates.
oddagon-banner = Suppose the loop holds only { $digits }
oddagon-alternate =
    If the loop held nothing else, the two digits would take turns, as neighbours must differ. Say
    { $first } is { $digit }. Then the next cell is { $other }, the next { $digit }, and so on round the loop.
oddagon-impossible =
    { $size-word } is an odd number, so { $last } would be { $digit } too. But it sees { $first }.
    Starting with { $other } fails in the same way.
oddagon-must-escape =
    So some cell of the loop must take an extra candidate: { $extras-alternatives }.
