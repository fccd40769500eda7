### What the templates say on worksheets, and of numbered exercises.

template-exercise-number = Exercise { $number }
template-answer-number = Answer { $number }
# At the end of a lesson: a link to a sheet of exercises.
template-sheet-link = Print a worksheet
# Before a blank line, on which a pupil writes their own name.
template-sheet-name = Name
template-sheet-answers = Answers
template-sheet-others = A board may hold the pattern more than once. Any one of them is a right answer.
# $answers is one or more answers in notation, each in a box of its own.
template-sheet-also-right = Also right: { $answers }
# Labels a menu of 4 or 6 exercises.
template-sheet-per-sheet = How many
template-sheet-another = Other exercises
template-sheet-print = Print
template-sheet-no-script = A solver in your browser sets the exercises, so this page needs JavaScript.
