### What the scripts say. Every id starts with `script-`, which is what sends it to the browser.
### An argument is a number or finished text, so it has no forms. $technique is a technique's name,
### often as a link, and $effects is notation such as r1c2<>3.

## Lists of two or more. $others is all but the last item, joined by the separator.

script-list = { $others }, { $last }
script-list-separator = { ", " }

## The engine

script-load-failed = This could not be loaded. Check your connection and try again.
script-load-cut-short = The connection dropped while this was loading. Reload the page to try again.
script-engine-not-started = The solver could not be started in this browser.
script-engine-not-loaded = The solver could not be loaded. Check your connection and try again.
script-engine-failed = The solver failed on this position. Nothing on your board is lost.
script-working = Working… You can carry on, which stops the search.

## Search, the glossary and the catalogue

script-search = Search
script-search-box = Search this site
script-search-close = Close
script-search-prompt = Type a technique, a term or any words.
script-search-not-loaded = The search index could not be loaded.
script-search-found =
    { $count ->
        [0] Nothing found.
       *[other] { $count } found.
    }
script-search-first = The first { $shown } of { $count }.
# Beside a result's title.
script-search-kind =
    { $kind ->
        [technique] technique
        [term] term
       *[page] page
    }
script-search-alias = { script-search-kind }, also called { $alias }
script-definition-link = In the glossary
script-catalogue-count = Showing { $shown } of { $count }.
# Headings in the catalogue, when it is ordered by a typed name, by graded level or by use.
script-catalogue-matches = Closest names first
script-catalogue-graded = { $level } in the graded order
script-catalogue-ungraded = Not in the graded order
script-catalogue-common = Used in at least 10% of puzzles
script-catalogue-occasional = Used in 1% to 10% of puzzles
script-catalogue-rare = Used in under 1% of puzzles
script-catalogue-unused = Not used in the survey

## Under an example

script-example-start = Walk through
script-example-next = Next
script-example-finish = Finish
script-example-back = Back
script-example-apply = Apply it
script-example-undo = Undo
script-example-all-candidates = All candidates
script-example-open = Open in the solver
# The button for a board that has no label.
script-example-board = Board { $number }
script-example-readings = Reading of this step
script-example-reading = Read as { $technique }
script-example-reading-part = Read as { $technique }, { $number } of { $count }
# Comes before a reason in the walkthrough.
script-example-frame = { $number } of { $count }.
script-example-unlocked = Applied { $effects }. That unlocks this { $technique }: { $next }.
script-example-continued = Applied { $effects }. The solver’s next step is this { $technique }: { $next }.
script-example-solved = Applied { $effects }. That solves the puzzle.
script-example-stuck = Applied { $effects }. The solver finds no further step.
script-example-returned = Back at the example’s own position.
script-example-not-found = The solver in your browser cannot find this step. Reload the page and try again.
# Takes the place of the technique's name when no step is left.
script-example-end = The end
script-example-moved =
    { $count ->
        [one] After { $count } step
       *[other] After { $count } steps
    }
script-example-other-reading = The same step, read another way

## An enlarged figure

script-enlarge = Enlarge
# What a screen reader calls the window, and the picture in it.
script-enlarged = Enlarged board
script-enlarged-pane = The board. Arrow keys move it, and Escape closes it.
script-enlarged-smaller = Smaller
script-enlarged-larger = Larger
script-enlarged-close = Close

## An exercise on a page

script-exercise-begin = Answer on the board
script-exercise-remove = Remove
script-exercise-place = Place
script-exercise-check = Check
script-exercise-how-to-place = Choose a cell, then the digit to place there. Then press Check.
script-exercise-how-to-remove = Choose a cell, then the digit to remove from it. When you have marked them all, press Check.
# What a screen reader calls the keypad and the board.
script-exercise-keypad = Digits
script-exercise-board = The exercise’s board. Arrow keys move, a digit marks, Space switches between Remove and Place, and Enter checks.
# On a board that shows no candidates.
script-marking-choose-empty = Choose an empty cell first.
script-marking-clash = { $cell } cannot be { $digit }: its row, column or box has that digit already.

## A board that the reader works on

script-board-zoom-in = Zoom in
script-board-zoom-out = Zoom out
script-board-erase = Erase

## What a screen reader says of that board

# $mode is the label of the button that is now pressed.
script-spoken-mode = { $mode } mode
script-spoken-cell = { $cell }: { $contents }
script-spoken-given = given { $digit }
script-spoken-empty = empty
script-spoken-centre = empty, centre marks { $centre }
script-spoken-corner = empty, corner marks { $corner }
script-spoken-both = empty, centre marks { $centre }, corner marks { $corner }
# Each of $candidates is a digit, or one of the two messages below.
script-spoken-candidates = candidates { $candidates }
script-spoken-removed = { $digit } removed
script-spoken-placed = { $digit } placed
