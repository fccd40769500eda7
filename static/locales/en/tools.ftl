### What the engine says for the solver page's tools. Each message is one or two whole sentences,
### and short, since it shares a phone's screen with the board and the keypad.

## A chain that the reader draws. $node is a candidate or a group: "the 5 in r1c2", "5 in r1c2 and r1c3".

drawn-empty = Choose the first candidate: a cell, then its digit.
drawn-start = The chain starts at { $node }.
drawn-weak = The weak link holds.
drawn-strong = The strong link holds.
drawn-strong-cell = The strong link holds: { $cell } has no other candidate.
drawn-strong-unit = The strong link holds: { $unit } has no other place for { $digit }.
drawn-strong-set = The strong link holds: { $cells } are an almost locked set.
drawn-next-strong = If { $node } is false, what must be true?
drawn-next-weak = Nothing is removed yet. If { $node } is true, what must be false?
drawn-can-close = Choose { $node } again to close a loop.
# $technique and $others are techniques' names, and $result is a clause: "5 is removed from r1c2".
drawn-result = { $technique }: { $result }.
drawn-result-also = { $technique } (also { $others }): { $result }.
drawn-idle-loop = Every link of the loop holds, but it removes nothing.
drawn-not-on-variant = The solver cannot prove what this chain removes on a { $variant }.
drawn-not-proved = The solver cannot prove that this chain removes anything.

## Why the last candidate does not continue the chain. $why is a clause from chain-links.ftl.

drawn-not-a-candidate = { $candidate-digit } is not a candidate in { $candidate-cell }.
drawn-not-a-group = A group is one digit, in cells that share a unit.
drawn-not-strong = That is not a strong link: { $why }.
drawn-unrelated = That is not a strong link: the two share neither a cell nor a digit.
drawn-not-weak = That is not a weak link: { $why }.
drawn-repeated = The chain already uses { $node }.
drawn-loop-is-closed = The loop is closed, so nothing more can be added.
drawn-refused = The chain does not hold: { $why }.

## Its legend

drawn-legend-node = in the chain
drawn-legend-end = an end
drawn-legend-mistake = does not link

## Why not?

why-true = Nothing rules it out: in the solution, { $candidate-cell } is { $candidate-digit }.
why-given = { $cell } is given as { $given }.
# $other is the cell that has the digit, and $unit is what the two cells share.
why-seen =
    { $candidate-cell } cannot be { $candidate-digit }, because { $unit } already has one, in
    { $other }.
why-not-loaded =
    The puzzle came with pencil marks, and they leave out { $candidate-digit } in
    { $candidate-cell }.
why-proved =
    { $count ->
        [one] This is why { $candidate-cell } is not { $candidate-digit }.
       *[other] It takes { $count-word } steps to show that { $candidate-cell } is not { $candidate-digit }.
    }
why-displaced =
    { $count ->
        [one] { $candidate-cell } is not { $candidate-digit }, because { $placed-cell } must be { $placed-digit }.
       *[other] { $candidate-cell } is not { $candidate-digit }, because { $placed-cell } must be { $placed-digit }, as these { $count-word } steps show.
    }
why-deep =
    { $candidate-cell } is not { $candidate-digit }, but the solver finds no short reason yet. Ask
    again when more of the grid is filled.

## Filling in the singles

singles-filled =
    { $count ->
        [0] There is no single to fill in.
        [one] One single is filled in.
       *[other] { $count } singles are filled in.
    }

## When the site's order has no technique that applies

order-stuck = None of this site’s techniques applies here, so the digit is found by search.
order-unfinished =
    This site’s techniques cannot finish this puzzle: at step { $number }, a digit is found by search.

## Requests that cannot be met. The page adds a capital letter and a full stop.

request-chain-too-long = a chain can have at most { $limit } nodes
# $why says what is wrong with the pasted text.
request-unreadable-line = line { $line }: { $why }
