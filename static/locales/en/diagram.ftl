### The words of a diagram: its text alternative and its legend.

## Text alternatives. $name is a technique's name or a board's. $result is what the step does.

diagram-board = A board of { $variant }
alt-step = { $name }: { $result }.
alt-step-on-digit = { $name } on { $digit }: { $result }.
alt-near-miss = A near miss of { $name }. It is not true that { $result }.
alt-near-miss-on-digit = A near miss of { $name } on { $digit }. It is not true that { $result }.
alt-answer = { $name }. Your answer: { $result }.
alt-board = { $name }, with { $filled } of its { $all } cells filled.
# Follows `alt-board`. $things is one line of the legend.
alt-marked = Marked: { $things }.
# $name is `cube-name`.
alt-cube-face = { $name }.
# One frame of a walkthrough: its banner, then its sentence.
alt-frame-supposing = { $supposition }. { $reason }

## The legend, where a technique has no words of its own for a mark.

legend-pattern = the pattern
legend-end = one of these is true
legend-extra = extra candidate
legend-colour = one colour
legend-opposite-colour = the opposite colour
legend-second-colour = one colour of the second cluster
legend-second-opposite-colour = its opposite colour
legend-spoiler = what breaks the pattern
legend-removed = removed
legend-placed = placed
legend-other-candidate = other candidate
legend-ruled-out = ruled out
legend-strong-link = strong link: at least one is true
legend-weak-link = weak link: at most one is true
legend-forces = forces
legend-sees = sees
legend-base = base unit
legend-cover = cover unit
legend-set = a set of cells
legend-group = a group, true if any member is
legend-narrow-cell = narrow cell: candidates not shown
legend-blank-cell = blank cell: candidates not shown
# For seven or more cells that an author has marked.
legend-many-cells = { $cells-count } cells

## The legend of a reader's answer.

legend-chosen-to-remove = chosen to remove
legend-chosen-to-place = chosen to place

## The legend of a near miss.

legend-rightly-removed = rightly removed
legend-rightly-placed = rightly placed
legend-tempting-to-remove = tempting to remove, but not proved
legend-tempting-to-place = tempting to place, but not proved
# Heads the lines that only seem to hold.
legend-at-first-sight = At first sight:

## The key above a frame of a walkthrough. There is room for one short word each.

legend-true = true
legend-false = false

## A step as truths and links (`show=truths`).

truths-label = Truths and links
truths-truth-count =
    { $truth_count ->
        [one] { $truth_count-word } truth
       *[other] { $truth_count-word } truths
    }
truths-link-count =
    { $link_count ->
        [one] { $link_count-word } link
       *[other] { $link_count-word } links
    }
truths-heading = { truths-truth-count }, { truths-link-count }: rank { $rank }
# The $name of its text alternative.
truths-name = { $technique } as { truths-truth-count } and { truths-link-count }
# Each list is made of the next three messages.
truths-listed = Truths: { $truths }. Links: { $links }.
truths-cell = cell { $cell }
truths-digit-in-unit = { $digit } in { $unit }
truths-extras = the extra candidates
truths-rank-0 =
    With as many links as truths, the truths use up every link, so any other candidate in a link is
    false.
# $needed is one more than $rank.
truths-higher-rank =
    With { $rank-word } { $rank ->
        [one] link
       *[other] links
    } to spare, a candidate outside the truths that lies in { $needed-word } links at once is false.
truths-legend-candidate = a candidate of a truth
truths-legend-truth-line = truth: at least one along it is true
truths-legend-link-line = link: at most one along it is true
truths-legend-truth-area = a cell or box as a truth
truths-legend-link-area = a cell or box as a link
truths-legend-extras = one of its extra candidates is true

## A step on each face of the cube (`show=cube`). $face says what runs down and what runs across.

cube-label =
    { $face ->
       *[row-column] Rows by columns
        [row-digit] Rows by digits
        [column-digit] Columns by digits
    }
cube-heading =
    { $face ->
       *[row-column] Down: rows · Across: columns · Inside: digits
        [row-digit] Down: rows · Across: digits · Inside: columns
        [column-digit] Down: columns · Across: digits · Inside: rows
    }
cube-name =
    { $face ->
       *[row-digit] { $technique }, redrawn with rows down and digits across
        [column-digit] { $technique }, redrawn with columns down and digits across
    }
cube-squares =
    { $face ->
       *[row-column] Each square is a cell, and lists the digits that it can hold.
        [row-digit] Each square is one digit in one row, and lists the columns where it can go.
        [column-digit] Each square is one digit in one column, and lists the rows where it can go.
    }
cube-squares-one-digit =
    Each square is a cell. Of the digits that it can hold, only { $digit } is drawn.
# $pattern is one of the next three messages.
cube-pattern = Here the step is { $pattern }.
cube-fish =
    { $size ->
        [2] an X-Wing
        [3] a Swordfish
       *[4] a Jellyfish
    }
cube-hidden-subset =
    { $size ->
        [2] a hidden pair
        [3] a hidden triple
       *[4] a hidden quad
    }
cube-naked-subset =
    { $size ->
        [2] a naked pair
        [3] a naked triple
       *[4] a naked quad
    }
# $slice, $bases and $covers are the next three messages, in any order: "for digit 4, rows 2 and 7
# are confined to columns 1 and 5".
cube-pattern-with-fact =
    Here the step is { $pattern }: for { $slice }, { $bases } are confined to { $covers }.
cube-rows =
    { $numbers-count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
cube-columns =
    { $numbers-count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
cube-digits =
    { $digits-count ->
        [one] digit { $digits }
       *[other] digits { $digits }
    }
cube-legend-pattern = the pattern of the first board, turned
cube-legend-lines = where the pattern lies
