### Why a chain that someone has written or drawn is refused. Each message is a clause, with no capital
### letter and no full stop. Text in backticks is notation.

## The chain as a whole. $link is a link in notation, and $number its place in the chain.
## $why is one of the `link-` messages below.

verify-link-fails = link { $number }, `{ $link }`, does not hold: { $why }
verify-closing-link-fails = the weak link that closes the loop does not hold: { $why }
verify-no-link = the chain has no link; join two nodes with `=`
verify-not-alternating =
    link { $number }, `{ $link }`, is the second { $is_weak ->
        [yes] weak link
       *[no] strong link
    } in a row; strong and weak links must alternate
verify-weak-end =
    a chain must start and end with a strong link (`=`), unless it comes back to its first node
verify-loop-from-group =
    a loop with two weak links at its first node must start from one candidate; leave that node out to
    eliminate several
verify-needs-uniqueness =
    the chain uses a unique rectangle, which needs a puzzle with one solution and uniqueness
    techniques turned on

## Its conclusion. $claimed and $proved are in notation.

verify-conclusion-absent =
    the conclusion is about { $absent-digit } in { $absent-cell }, but { $absent-digit } is not a
    candidate there
verify-does-not-follow = every link holds, but { $claimed } does not follow; the chain gives { $proved }
verify-loop-removes-nothing =
    every link holds, but the loop removes nothing: no candidate is ruled out by both sides of a weak
    link
verify-chain-removes-nothing =
    every link holds, but the chain removes nothing: no candidate is ruled out by both of its ends

## Any link

link-not-a-candidate = { $digit } is not a candidate in { $cells-or }

## Weak links

link-weak-same-candidate = { $candidate } is on both sides
link-weak-out-of-sight =
    { $first } and { $second } can both be true, as their cells do not see each other
link-weak-unrelated =
    { $first } and { $second } can both be true, as they share neither a cell nor a digit

## Strong links in a cell or a unit

link-same-sides = its two sides are the same
link-cell-has-others = { $cell } can also be { $others-or }
link-no-shared-unit = { $cells } do not share a unit
link-unit-has-others = in { $unit }, { $digit } can also go in { $others-or }

## Strong links through an almost locked set

# $why is one of the next three messages.
link-digits-differ = its digits differ, and { $why }
link-set-cell-filled = { $cell } is filled already
link-set-no-shared-unit = { $cells } do not share a unit, so they are no almost locked set
link-set-wrong-size =
    { $cells } are no almost locked set: they have the candidates { $digits }, where { $cells-count }
    cells need exactly { $needed }
link-leaves-out = it leaves out { $candidate }
link-set-wrong-sides =
    one side must be all of a digit’s places in the set, and the other a candidate outside it
link-set-leaves-others = with the set locked, { $cell } can still be { $digit }

## Strong links through a unique rectangle

link-rectangle-misplaced =
    a rectangle can only end a chain, or label a link as in `=[(27)UR:r12c14]=`
link-rectangle-sides-differ =
    `-[UR]-` joins two sides with the same pair, as in `(5=27)r12c1 -[UR]- (27=5)r12c4`
link-rectangle-wrong-shape =
    a unique rectangle has two digits, and four cells in two rows, two columns and two boxes
link-rectangle-has-given = { $cell } is a given, so the rectangle’s digits could not be swapped
link-rectangle-not-extra = { $candidate } is not an extra candidate of the rectangle
link-rectangle-has-others = the rectangle could also be avoided by { $others-or }
