### What the engine says on the solver and practice pages. $technique is a technique's name.

## Hints that stop short of the answer, from the vaguest

hint-digits =
    { $digits-count ->
        [one] Look at the digit { $digits }.
       *[other] It uses the digits { $digits }.
    }
hint-many-digits = It uses many digits, and its result concerns { $digits }.
hint-units = Look in { $units }.
hint-cells =
    { $cells-count ->
        [one] The cell is { $cells }.
       *[other] The pattern is in { $cells }.
    }
hint-many-cells = The pattern is in the { $cells-count } tinted cells.

## Verdicts on a practice answer

verdict-right = By this { $technique }, { $effects }.
verdict-none-here = There is no { $technique } on this board.
# For a search that stopped at its bound.
verdict-none-found = The search found no { $technique } on this board, though it could not try every one.
verdict-overlooked = This board has at least one { $technique }.
verdict-incomplete =
    { $count ->
        [one] What you marked follows, but the same pattern gives { $count } more mark.
       *[other] What you marked follows, but the same pattern gives { $count } more marks.
    }
verdict-wrong-removal = In the solution, { $candidate-cell } is { $candidate-digit }.
verdict-wrong-placement = In the solution, { $candidate-cell } is not { $candidate-digit }.
# $mark is notation, such as r1c2<>3.
verdict-unsupported = No { $technique } here gives { $mark }.
verdict-not-found = The search found no { $technique } that gives { $mark }, though it could not try every one.
verdict-other-technique = It does follow by { $technique }.

## Why the pattern on the board does not give what the reader marked. These follow a verdict.

verdict-only-removes = Here the pattern removes candidates; it fills no cell.
verdict-only-places = Here the pattern fills a cell, so use Place.
verdict-other-cell = The pattern fills a different cell.
verdict-digits-remain = The pattern does not rule out { $digits-or } in { $cell }.
verdict-in-pattern = That candidate is part of the pattern, which allows it to be true.
verdict-other-digit = The pattern on this board removes no { $digit }.
verdict-unseen = { $cell } does not see { $candidate }, which may be the true one.
verdict-outside = { $cell } lies outside { $units }, where the pattern has its effect.
verdict-still-possible = The pattern can still be filled in with { $digit } in { $cell }.

## Requests that cannot be met. The page adds a capital letter and a full stop.

request-unknown-variant = there is no kind of grid called `{ $id }`
request-unknown-technique = there is no technique `{ $id }`
request-unknown-level = there is no level `{ $level }`
request-no-puzzle = no puzzle turned up that this site’s techniques can solve; try another level
request-needs-shape = a { $variant } has a shape of its own, so paste it as text
request-play-does-not-fit = the digits and marks do not fit this grid
request-answer-off-board = the answer marks a candidate that is not on the board
request-no-such-step = there is no such step here
request-not-on-variant = { $technique } is not offered on { $variant }: { $reason }
# These two mean a fault in a script or in the engine. $detail is for a programmer, in English.
request-malformed = bad request: { $detail }
request-failed = the solver cannot give this step: { $detail }
