### What the practice page says. $technique is a technique's name, often as a link.

# Not shown. The boards of the family with this name have no pencil marks.
script-practice-bare-family = { family-name-singles }

## One board

script-practice-task =
    Use { $technique }: tap a cell and a digit to mark each removal, then press Answer. If it does
    nothing on this board, press None here.
script-practice-task-bare =
    Find one { $technique }: tap its cell, then its digit. If this board has none, press None here.
script-practice-no-candidate = Choose a cell that has { $digit } as a candidate.
script-practice-no-answer = Nothing is marked yet. Choose a cell, then the digit to remove or place.
script-practice-verdict =
    { $verdict ->
        [right] Right.
        [incomplete] Incomplete.
        [unsupported] True, but not by this technique.
       *[wrong] Wrong.
    }
# $hint is a whole sentence.
script-practice-hint = { $technique }. { $hint }
script-practice-answer = The answer is { $effects }.
script-practice-none = The answer is None here: { $technique } does nothing on this board.
script-practice-tally = { $right } of { $tried } right first time

## When there is no board

script-practice-not-loaded =
    The practice positions could not be loaded. Check your connection and press Next board.
script-practice-no-board = This site has no board for that drill.
script-practice-no-such-drill = There is no drill for that technique. Choose one from the menu.

## A lesson's drills, a stage's test and the review. $lesson, $stage and $course are links.

script-run-lesson-status =
    { $left ->
        [0] { $lesson } · drills done
       *[other] { $lesson } · { $left } more to find
    }
# After a board on which the answer was None here.
script-run-not-counted = There was nothing to find, so press Next board for another.
script-run-drills-done = The drills are done. Now use it in a whole puzzle.
script-run-lesson-done = This lesson is done.
script-run-puzzle = Solve the puzzle
script-run-lesson = Go on: { $title }
script-run-course = Back to the course
script-run-test-status =
    { $left ->
        [0] Test: { $stage } · finished
       *[other] Test: { $stage } · { $left } to find, one try each
    }
# $lessons is the titles of the lessons that were missed, with commas between.
script-run-test-done =
    { $count ->
        [0] You know this stage, so all its lessons are marked as done.
       *[other] That ends the test. Still to learn: { $lessons }.
    }
script-run-review = Review
script-run-review-status =
    { $left ->
        [0] { $course } · finished
       *[other] { $course } · { $left } to find
    }
script-run-review-done = That ends the review. Anything you missed will come back soonest.
script-run-review-empty = There is nothing to review yet. A technique comes here once its drills are done.
