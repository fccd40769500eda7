### What the templates say of the course.

## The first page and the course's contents

template-course-start = Start the course
template-course-see-all = All the lessons
template-course-stage = Stage { $number }: { $title }
template-course-track = Side track: { $title }
template-course-tracks = Side tracks
template-course-tracks-about = No stage depends on these. Take any that interest you.
# Under a side track's title. $lesson is a link.
template-course-after = Best taken after { $lesson }.

## A lesson

# Its place in its stage or side track.
template-lesson-number = Lesson { $number } of { $count }
# The heading over a lesson's drills and puzzle. A lesson with neither has one of the next two.
template-lesson-your-turn = Your turn
template-lesson-carry-on = Carry on
template-lesson-last =
    { $main ->
        [true] That was the last lesson
       *[false] That ends this side track
    }
template-lesson-drills = Practise on a few boards
template-lesson-puzzle = Solve a whole puzzle with it
template-lesson-next = Next lesson: { $title }
template-lesson-back = Back to the course
template-lesson-navigation = Other lessons
template-lesson-previous = Previous: { $title }

## The catalogue

# The order that is called `graded` on the command line.
template-catalogue-order-graded = Graded levels
