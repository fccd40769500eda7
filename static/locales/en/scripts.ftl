### What the scripts say. Every id starts with `script-`, which is what sends it to the browser.
### An argument is a number or finished text, so it has no forms. $technique is a technique's name,
### often as a link, and $effects is notation such as r1c2<>3.

## The engine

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
script-board-zoom-out = Show the whole grid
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

## The solver page: opening and sharing a puzzle

script-solver-find = Find { $technique } in your own puzzle
script-solver-reading = Reading…
script-solver-making = Making a puzzle…
script-solver-made = A new puzzle, rated { $level }.
script-solver-made-other = No { $asked } puzzle turned up in time. This one is rated { $level }.
script-solver-enter-givens = Enter the givens, then press Start solving.
script-solver-damaged-link = The digits and marks in this link are damaged, so only its puzzle was loaded.
script-solver-choose-cell = Choose a cell first.
script-solver-copied = Copied.
script-solver-not-copied = This browser would not copy it. Select the text below instead.

## The solver page: Check

script-check-solved = Solved: every digit is right.
script-check-right = No mistakes so far.
script-check-wrong =
    { $count ->
        [one] The digit in { $cells } is wrong.
       *[other] The digits in { $cells } are wrong.
    }
script-check-lost = The centre marks in { $cells } have lost the true digit.

## The solver page: Hint. The first four are the button's labels, in turn.

script-hint = Hint
script-hint-more = More
script-hint-show = Show it
script-hint-apply = Apply it
script-hint-none = None of the solver’s techniques applies here.
# $hint is a sentence from the engine, or empty at the first press.
script-hint-technique = Technique: { $technique }. { $hint }
# Heads a step's proof. $note is whole sentences, or empty.
script-hint-step = { $technique }. { $note }
script-hint-applied = Applied { $effects }.
script-hint-applied-marked = Applied { $effects }. The candidates are now pencilled in, to keep track.

## The solver page: Steps, Scan, and looking for one technique

script-steps-prompt = Choose a step to set the board to just before it. Undo brings yours back.
script-steps-summary =
    { $count ->
        [one] { $level }: score { $score } in { $count } step.
       *[other] { $level }: score { $score } in { $count } steps.
    }
script-steps-crux = The crux is step { $number }, { $technique }.
script-steps-item = { $number }. { $technique }
script-steps-item-crux = { $number }. { $technique } (crux)
# A step's first effect, and how many others it has.
script-steps-effects = { $first } and { $count } more
script-scan-prompt = Choose a technique to see it on the board.
script-scan-none = No technique applies here.
script-scan-summary = Techniques that apply now: { $count }.
script-seek-absent =
    { $technique } never applies on the solver’s path through this puzzle. Scan lists what applies now.
script-seek-moved = The board has been solved up to this point; Undo brings yours back.
script-seek-needed = It is the solver’s own next step.
script-seek-not-needed = The solver would take another step first.

## The practice page

# Not shown. The drills of the family with this name start with Place pressed.
script-practice-placing-family = { family-name-singles }
script-practice-task = Find the { $technique } and mark what it does.
script-practice-task-mixed = Find the { $technique }, if there is one, and mark what it does.
script-practice-no-candidate = Choose a cell that has { $digit } as a candidate.
script-practice-no-answer = Choose a cell, then the digit to remove or place.
script-practice-verdict =
    { $verdict ->
        [right] Right.
        [incomplete] Incomplete.
        [unsupported] True, but not by this technique.
       *[wrong] Wrong.
    }
# $hint is a sentence from the engine.
script-practice-hint = { $technique }. { $hint }
script-practice-answer = The answer is { $effects }.
script-practice-none = There is no { $technique } on this board.
script-practice-tally = { $right } of { $tried } right first time
script-practice-not-loaded =
    The practice positions could not be loaded. Check your connection and press Next board.
