### The rare patterns. $result is what a step, or a part of it, places or removes.

## Exocets. $base, $other, $p, $q and $companions are letters on the diagram.
## $chute is `band` or `stack`: the three boxes that hold the base and the targets.

exocet-chute =
    { $chute ->
       *[band] band
        [stack] stack
    }
exocet-base = Base { $base } ({ $cells }) holds two of { $digits }.
exocet-cross-lines =
    { $lines } are the cross-lines. Between them they need each of those digits three times.
exocet-no-place-outside = Outside the base’s { exocet-chute }, they have no place for { $digits-or }.
exocet-covers =
    Outside the base’s { exocet-chute }, they can have { $digits } only in { $covers }:
    { $digits-count ->
        [one] { $covers-count-word } at most.
       *[other] { $covers-count-word } of each at most.
    }
# $shares_cross_lines is `yes` for a second Exocet whose cross-lines were counted for the first.
exocet-targets =
    { $shares_cross_lines ->
        [yes] The same cross-lines serve it: each digit
       *[no] So each digit
    } is on a cross-line inside the { exocet-chute } at least once. If it is in the base, it is
    nowhere else in the base’s { $chute ->
       *[band] row
        [stack] column
    } or box, and the companions { $companions } ({ $cells }) cannot hold it. That leaves the
    targets, { $targets }.
exocet-targets-repeat-base =
    Whichever two digits base { $base } holds, { $p } and { $q } hold the same two, one each.
exocet-bases-differ =
    { $cells } hold the digits of base { $base } and see both cells of base { $other }, so the two
    bases share no digit. Between them they hold all four of { $digits }.
exocet-digit-in-base =
    Every pair that the base and the targets can both still hold includes { $digit }, so { $digit } is
    in the base.
exocet-foreign = A target can hold only a digit of its base, so { $result }.
exocet-scarce =
    With room for fewer than two { $digit }s elsewhere on the cross-lines, { $digit } in the base
    would need both targets and leave none for the other base digit, so { $result }.
exocet-mirror =
    The digit of { $cell } is also in the base, which forces it into { $mirror-or } in the third box.
    Neither of them can hold { $digits-or }, so { $result }.
exocet-unwanted = Neither target can take { $digit }, so { $result }.
exocet-seen-in-base =
    The { $digit } of the base cells is in { $cells-or }. Any cell that sees every such place loses
    it, so { $result }.
exocet-seen-in-targets =
    The { $digit } of the targets is in { $cells-or }. Any cell that sees every such place loses it,
    so { $result }.
exocet-covers-used =
    With { $digit } in a base and in just one of its targets, the other two cross-lines use up the
    { $digit }s of { $covers }, so { $result }.
exocet-legend-base = base cells
exocet-legend-cross-lines = cross-lines
exocet-legend-base-digits = base digits in the base and the targets
exocet-legend-outside = base digits on the cross-lines outside the { exocet-chute }
exocet-legend-covers = covers of the base digits
exocet-legend-companions = the companions of { $p } and { $q }

## Fireworks. Y and Z are the wings, $letter is a hub's letter, and $unit is that hub's box.

fireworks-line =
    { $line } needs { $digits }. Outside { $unit }, they can go nowhere in it but { $wing }.
fireworks-hub =
    If one of those digits is in neither Y nor Z, the row and the column both have it inside
    { $unit }. A box holds it only once, so it is then where they cross, in { $hub }. So each of
    { $digits } is in { $letter }, Y or Z.
fireworks-full =
    Those { $size-word } digits fill the { $size-word } cells and leave room for no other.
fireworks-full-so =
    Those { $size-word } digits fill the { $size-word } cells and leave room for no other, so
    { $result }.
fireworks-other-hub =
    Each digit fills only one of the cells, and { $digits } have theirs away from { $letter }, so
    { $result }.
fireworks-box =
    Y and Z cannot hold the same digit, as another would have no cell. The row or the column therefore
    has each of { $digits } inside { $unit }, so { $result }.
fireworks-legend-lines = lines that need the digits
fireworks-legend-in-box = the digits’ places inside the box
fireworks-legend-cells = each digit is in one of these

## Twinned XY-chains, SK loops and multi-sector locked sets. $size counts the cells.

twinned-chains-cells =
    The six cells where { $rows } cross { $columns } have only six digits between them: { $digits }.
sk-loop-cells =
    The filled cells { $pivots } are the corners of a rectangle. In each corner’s box, take the empty
    cells of its row and column. These { $size-word } cells form a loop.
multi-sector-cells =
    Take the { $size-word } empty cells where { $rows } cross { $columns }, and count the ways to
    supply their digits.
slots-first =
    A unit holds a digit only once, so { $unit } can supply these cells with { $digits-count ->
        [one] one { $digits } at most. Call that one slot.
       *[other] { $digits } once each at most. Call that { $digits-count-word } slots.
    }
# $total counts the slots so far.
slots-next =
    { $digits-count ->
        [one] { $unit } has a slot for { $digits }, which makes { $total-word }.
       *[other] { $unit } has slots for { $digits }, which makes { $total-word }.
    }
slots-all-used =
    Every candidate of the cells is in one of those slots. With { $size-word } cells to fill and only
    { $size-word } slots, every slot must be used by one of the cells.
slots-used =
    { $digits-count ->
        [one] The { $digits } of { $unit } is in { $cells-or }, so { $result }.
       *[other] The { $digits } of { $unit } are among { $cells }, so { $result }.
    }
slots-overlap =
    { $candidate } would use the slots of { $units } at once and leave too few for the other cells, so
    { $result }.
slots-legend-counted = counted by its { $unit-kind }
slots-legend-used = units whose slots the cells use up
# For a page to quote. $links is a list of slots-in-unit.
slots-role-links = { $links-semicolons }
slots-in-unit = { $digits } in { $unit }

## Tridagon

tridagon-cells =
    In each of { $boxes }, three cells lie on a diagonal, which may wrap round the edge of its box.
tridagon-banner = Suppose the twelve cells hold only { $digits }
tridagon-directions =
    Suppose they hold only { $digits }. Each box then has all three. Read round and round, they run
    either forwards ({ $digits-commas }) or backwards ({ $backwards-commas }).
tridagon-neighbours =
    Two boxes side by side must run the same way when read from top to bottom, or a row would repeat a
    digit. Two boxes one above the other must run the same way when read from left to right, or a
    column would.
tridagon-falling = In { $boxes } the diagonal falls to the right, so the two readings agree.
tridagon-rising = In { $boxes } the diagonal rises to the right, so the two readings are opposite.
tridagon-impossible =
    Going round the four boxes, the direction is reversed { $reversals ->
        [one] once
       *[other] { $reversals-word } times
    }, so it comes back as its own opposite. That is impossible.
tridagon-guardians =
    So some other candidate of the twelve cells, a guardian, is true: { $guardians-or }.
tridagon-guardians-in-one-cell =
    { $guardians-count ->
        [one] That fills its cell, so { $result }.
       *[other] Whichever it is fills that cell, so { $result }.
    }
tridagon-guardians-apart = A candidate that clashes with every guardian is false, so { $result }.
tridagon-legend-cells = the twelve cells
tridagon-legend-digits = the three digits
tridagon-legend-guardians = guardians
