### What the scripts say of a reader's progress through the course. $title is a lesson's.

## The way on, from the first page and the course's contents

script-course-start = Start: { $title }
script-course-continue = Continue: { $title }
script-course-continue-drills = Continue: { $title } drills
script-course-continue-puzzle = Continue: { $title } puzzle
script-course-side-tracks = Continue: the side tracks
script-course-review =
    { $count ->
        [one] Review 1 technique
       *[other] Review { $count } techniques
    }

## The course's contents

script-course-count = { $done } of { $count } lessons done
script-course-finished = You have done every lesson of the main course.
script-course-review-hours =
    { $hours ->
        [one] Your next review is due within an hour.
       *[other] Your next review is due in { $hours } hours.
    }
script-course-review-days =
    { $days ->
        [one] Your next review is due in a day.
       *[other] Your next review is due in { $days } days.
    }
script-course-review-early = Review now
# These three stand beside a lesson's title.
script-course-here = You are here
script-course-puzzle-left = Puzzle to do
script-course-tested = Passed by test
script-course-test =
    { $count ->
        [one] Know this already? Take a short test
       *[other] Know these already? Take a short test
    }
script-course-not-loaded = Your progress cannot be shown just now. Check your connection and load the page again.

## The end of a lesson

script-lesson-exercise = Do this page’s exercise
script-lesson-done = Done
script-lesson-drills-left =
    { $left ->
        [one] 1 drill to do
       *[other] { $left } drills to do
    }
script-lesson-tested = You passed this lesson in its stage's test.

## Keeping progress

script-course-storage =
    { $trouble ->
        [damaged]
            The progress kept in this browser was damaged, and some may be missing. If you saved it
            to a file, you can load that at the foot of the course's page.
        [later]
            A newer version of this guide has kept your progress, and this version cannot read it.
            It is safe, but what you do now will not be added. Try loading the page again.
       *[blocked]
            This browser is not letting the guide store anything, so your progress will be forgotten
            when you leave this page.
    }
script-course-file = Keep your progress
script-course-file-about =
    Your progress is kept in this browser only. Save it to a file to keep a copy, or to take it to
    another device. Loading a file adds to what you have done here and takes nothing away.
script-course-save = Save to a file
script-course-load = Load a file
# $name is the file's name.
script-course-file-result =
    { $result ->
        [loaded] The progress in { $name } has been added to what you had here.
        [nothing] You already have all the progress in { $name }, so nothing has changed.
        [damaged] { $name } is damaged, so nothing has changed. Try another copy.
        [later] { $name } was saved by a newer version of this guide, so nothing has changed.
       *[other] { $name } is not a progress file, so nothing has changed. Choose one made by Save to a file.
    }
