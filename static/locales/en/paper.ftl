### Worksheets and the book.

# Under an exercise whose answer is further down the page, or at the back of the book.
site-answer-link = See answer { $number }
sheet-untitled = Worksheet
# $subject is the name of a technique or a lesson.
sheet-title = Worksheet: { $subject }
sheet-title-mixed = Worksheet: mixed techniques

book-contents = Contents
book-answers = Answers
# Heads an answer at the back of the book. $chapter is the title of the chapter that asks it.
book-answer = Answer { $number }: { $chapter }
book-licence = Licence
book-stage = { template-course-stage }
book-track = { template-course-track }
# Follows a cross-reference in the printed book. Keep it short.
book-page = (p. { $number })
