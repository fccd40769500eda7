### What the templates say. A message is plain text: its links and other markup come in as arguments.

## Every page

template-skip = Skip to the text
template-site-navigation = Site
# What a screen reader calls the links to the site in other languages.
template-editions = Other languages
template-search = Search
template-page-contents = On this page
template-neighbours = Previous and next
template-previous = Previous
template-next = Next
template-footer = Every step drawn here was found by a solver and proved by a separate checker.
# Between the links of a list.
template-list-separator = { ", " }

## Numbers

template-percent = { $number }%
# A share that is too small to round, but is not nothing.
template-percent-tiny = under 0.01%
template-decimal-point = .
template-thousands-separator = ,

## The first page, sections and the page for a wrong address

template-home-contents = Contents
template-home-techniques = The techniques, by family
template-section-pages = In this section
template-offline-title = No connection
template-offline =
    This page has not been saved on your device. Reload it when you are back online, or go to
    { $home }. The pages that you have read before still work.
template-not-found = There is no page at this address.
# $home and $catalogue are links, whose words are the two messages after these.
template-not-found-start = Start again from { $home }.
template-not-found-start-or-look = Start again from { $home }, or look in { $catalogue }.
template-not-found-home = the first page
template-not-found-catalogue = the list of techniques

## Labels that several pages use

template-level = Level
template-family = Family
template-technique = Technique

## A technique's page

template-technique-catalogue = Techniques
template-technique-aliases = Also called
template-technique-requires = Know first
template-technique-assumes = Assumes
template-technique-assumes-unique = That the puzzle has exactly one solution
template-technique-assumes-rules = Only the rules
template-technique-numbers = In numbers
template-technique-needed = Used in
template-technique-share = { $percent } of puzzles in the { $order } order ({ $puzzles } of { $total })
template-technique-unused = none of { $total } puzzles in the { $order } order
template-technique-preempted = Beaten to it by
template-technique-score = Score
template-technique-score-each = { $score } for each use
template-technique-se-rating = Sudoku Explainer
template-technique-relations = Its relatives
template-technique-practise = Practise it
template-technique-try = Try it on your own puzzle

## A figure

template-figure-credit = Source: { $credit }
template-figure-near-miss = Near miss
template-figure-needed = Needed: the solver’s own next step
template-figure-asked-for = Asked for: the solver would take another step first
template-figure-readings = The same step can be read as { $techniques }.
template-figure-position = This position as text
template-figure-pattern = This pattern as text
template-exercise = Exercise
# The question, where the author has written none.
template-exercise-places = Find where { $technique } applies. Which digit does it place, and where?
template-exercise-removes = Find where { $technique } applies. Which candidates does it remove?
template-exercise-answer = Show the answer

## The catalogue

template-catalogue-filters = Filter the techniques
template-catalogue-name = Name
template-catalogue-any-level = Any
template-catalogue-any-family = Any
template-catalogue-order = Order
template-catalogue-order-learning = Learning path
template-catalogue-order-frequency = Most used
template-catalogue-aliases = Also: { $aliases }
template-catalogue-share = { $percent } of puzzles

## The glossary

template-glossary-letters = Terms from A to Z
template-glossary-topics = Terms by topic
template-glossary-aliases = also { $aliases }
template-glossary-lesson = Learn it, with examples: { $lesson }.
template-glossary-related = See also { $terms }.
template-glossary-used =
    { $count ->
        [one] Used on { $count } page
       *[other] Used on { $count } pages
    }

## The map of the techniques, the survey and the table of variants

template-map = Map of the techniques
template-map-key =
    A solid line leads right to a special case, or to a frame that holds several. A dashed line
    leads to complements. A name that ends in … has its special cases drawn elsewhere on the map.
template-survey-levels = Puzzles at each level of the { $order } order
template-survey-levels-caption = Levels of { $total } random puzzles in the { $order } order
template-survey-share = Share
template-survey-techniques = Puzzles that use each technique
template-survey-techniques-caption =
    The share of { $total } random puzzles (seed { $seed }) that use each technique
template-survey-order = { $order } order
template-survey-preempted = Beaten to it by { $techniques }
template-variants = Where each technique holds
template-variants-yes = yes
template-variants-no = no

## The board on the solver and practice pages

# For a screen reader. $board is the board's name.
template-board = { $board }. Arrow keys choose a cell; type a digit to mark it.
template-board-keypad = Digits
template-board-hint = Hint

## The solver page

template-solver-no-script =
    The solver runs in your browser, so this page needs JavaScript. The explanations and diagrams in
    the rest of the guide do not.

## The practice page

template-practice-no-script =
    Your answers are judged by a solver that runs in your browser, so this page needs JavaScript.
template-practice-no-drills = This site has no practice positions.
template-practice-drill = Practise
template-practice-mixed-drills = Mixed drills
template-practice-mixed = Mixed: { $level }
template-practice-board = Practice board
template-practice-modes = What a digit does
template-practice-remove = Remove
template-practice-place = Place
template-practice-answer = Answer
template-practice-none = None here
template-practice-next = Next board
