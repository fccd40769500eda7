### What the solver page says. scripts.ftl explains the arguments.

## The controls

# For a screen reader.
script-solver-board = Sudoku board. Arrows move, digits enter, Space changes mode, H gives a hint.
script-solver-keypad = Digits
script-solver-messages = Messages
script-solver-modes = What a digit enters
# These buttons are about six letters wide.
script-solver-digit = Digit
script-solver-corner = Corner
script-solver-centre = Centre
script-solver-undo = Undo
script-solver-redo = Redo
script-solver-tools = Tools
script-solver-paste = Paste
script-solver-games = Games
script-solver-check = Check

script-solver-steps = Steps
script-solver-scan = Scan
script-solver-auto = Auto candidates
script-solver-trust = My centre marks are my candidates
script-solver-correct = Correct the givens
script-solver-again = Start again
script-solver-share = Share and export
script-solver-copy-link = Copy link
script-solver-save-svg = Save as SVG
script-solver-copy-block = Copy as a block
# $program is a name such as "SudokuPad".
script-solver-open-in = Open in { $program }
script-solver-open-mistaken = Your board has a mistake, so these links open the puzzle without your work.

## Choosing a puzzle

script-setup = A new puzzle, or your own
script-setup-variant = Grid
script-setup-level = Level
script-setup-new = New puzzle
script-setup-paste = Or type or paste your own
script-setup-paste-help = Row by row, with a dot or 0 for each empty cell; or a link to this page
script-setup-load = Load
script-setup-blank = Enter it on the board
script-grid-classic = Classic
script-grid-x = Sudoku X
script-grid-jigsaw = Jigsaw
script-grid-killer = Killer
script-grid-16x16 = 16×16
script-grid-samurai = Samurai

## Entering a puzzle on the board. The first six are buttons.

script-enter-givens = Givens
script-enter-cages = Cages
script-enter-regions = Regions
script-enter-new = New puzzle…
script-enter-cancel = Cancel
script-enter-start = Start solving
script-solver-enter-givens = Enter the givens, then press Start solving.
script-enter-correct-prompt = Correct the givens, then press Start solving. Your own digits and marks are kept.
script-enter-corrected = The puzzle is corrected. Press Check, in case the mistake misled you.
script-enter-cages-prompt = Drag over a cage’s cells, or tap them, then enter its sum.
script-enter-regions-prompt = Drag over a region’s nine cells, or tap them.
script-enter-cage-cells =
    { $count ->
        [one] { $count } cell chosen. Add more, or enter the cage’s sum.
       *[other] { $count } cells chosen. Add more, or enter the cage’s sum.
    }
script-enter-region-cells = Cells chosen: { $count }. A region has { $size }. Tap a cell to add or remove it.
script-enter-cage-picked = Enter a new sum for this cage, tap cells to reshape it, or press Erase.
script-enter-region-picked = Tap cells to reshape this region, or press Erase.
script-enter-covered = The grid is covered. Add any givens under Givens, then press Start solving.
script-enter-uncaged =
    Cells with no cage: { $count }, starting at { $cell }. If the puzzle is like that, press Start
    solving again.
script-enter-loose =
    { $variant ->
        [killer] A killer needs cages. Drag over a cage’s cells, then enter its sum.
       *[jigsaw] Every cell needs a region. Cells without one: { $count }, starting at { $cell }.
    }

## The list of games. $grid is a kind of grid, and $when a date and time.

script-games = Your games
script-games-none = Each puzzle that you open is kept here, in this browser.
script-games-rated = { $grid }, { $level }
script-games-lesson = { $grid }, from a lesson
script-games-draft = Being entered · { $when }
script-games-solved = Solved · { $when }
script-games-left =
    { $count ->
        [one] { $count } cell left · { $when }
       *[other] { $count } cells left · { $when }
    }
script-games-remove = Remove
script-games-removed = The game is removed.
script-games-restore = Put it back
script-games-damaged = This game is damaged, so it cannot be opened.
script-games-unsaved =
    { $outcome ->
        [no-history] Storage is nearly full, so this game is kept without its undo history. Remove an old game to make room.
        [full] Storage is full, so this game is kept only in the page’s address. Bookmark it, or remove an old game.
       *[blocked] This browser blocks storage, so this game is kept only in the page’s address. Bookmark it to come back.
    }

## Opening and sharing a puzzle

script-solver-find = Find { $technique } in your own puzzle
script-solver-reading = Reading…
script-solver-making = Making a puzzle…
script-solver-made = A new puzzle, rated { $level }.
script-solver-made-other = No { $asked } puzzle turned up in time. This one is rated { $level }.
script-solver-damaged-link = The digits and marks in this link are damaged, so only its puzzle was loaded.
script-solver-damaged-draft = The puzzle in this link is damaged.
script-solver-found = You had already begun this puzzle, so here is your game.
script-solver-started-again = A clean board. Your earlier try is under Your games.
script-solver-lesson = Solve this puzzle to finish the lesson. For pencil marks, press Auto candidates, below the buttons.
script-solver-given-cell = That cell is a given. If it was mistyped, use Correct the givens, below.
script-solver-choose-cell = Choose a cell first.
script-solver-copied = Copied.
script-solver-not-copied = This browser would not copy it. Select the text below instead.

## Check

script-check-solved = Solved: every digit is right.
# A button, once a lesson's puzzle is solved.
script-check-next-lesson = Next lesson: { $title }
script-check-right = No mistakes so far.
script-check-wrong =
    { $count ->
        [one] The digit in { $cells } is wrong.
       *[other] The digits in { $cells } are wrong.
    }
script-check-lost = The centre marks in { $cells } have lost the true digit.
# $clash is whole sentences from the engine.
script-clash-more =
    { $count ->
        [one] { $clash } There is { $count } more clash.
       *[other] { $clash } There are { $count } more clashes.
    }

## Hint. The first four are the button's labels, in turn.

script-hint = Hint
script-hint-more = More
script-hint-show = Show it
script-hint-apply = Apply it
# Takes the place of Apply it when the step is of another position.
script-hint-branch = Play from here
script-hint-close = Close the hint
script-hint-none = None of the solver’s techniques applies here.
# $hint is a sentence from the engine, or empty at the first press.
script-hint-technique = Technique: { $technique }. { $hint }
# Heads a step's proof. $note is whole sentences, or empty.
script-hint-step = { $technique }. { $note }
script-hint-applied = Applied { $effects }.
script-hint-applied-marked = Applied { $effects }. Unmarked cells now have their candidates, and hints start from your centre marks.

## Steps, Scan, and looking for one technique

script-steps-prompt = Choose a step to look at it. Your own board stays as it is.
script-steps-summary =
    { $count ->
        [one] { $level }: score { $score } in { $count } step.
       *[other] { $level }: score { $score } in { $count } steps.
    }
# $step is a link, whose text is the next message.
script-steps-crux = The crux is { $step }.
script-steps-crux-link = step { $number }, { $technique }
script-steps-shown = Step { $number } of { $count }; your board is unchanged.
script-steps-item = { $number }. { $technique }
script-steps-item-crux = { $number }. { $technique } (crux)
# A step's first effect, and how many others it has.
script-steps-effects = { $first } and { $count } more
script-scan-prompt = Choose a technique to see it on the board.
script-scan-none = No technique applies here.
script-scan-summary = Techniques that apply now: { $count }.
script-seek-absent =
    { $technique } never applies on the solver’s path through this puzzle. Scan lists what applies now.
script-seek-moved = This is later in the puzzle; close it to return to your board.
script-seek-needed = It is the solver’s own next step.
script-seek-not-needed = The solver would take another step first.
