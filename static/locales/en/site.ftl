### The words that the generator itself puts in a page.

## Titles of the pages that are made when the site has none of its own

site-not-found-title = Page not found
site-catalogue-title = Techniques
site-course-title = The course
site-glossary-title = Glossary
# The heading over the glossary's terms that have no topic.
site-default-topic = Terms

## In prose

site-aside-simply = For a twelve-year-old
site-aside-note = Note
site-aside-tip = Tip
site-aside-important = Important
site-aside-warning = Warning
site-aside-caution = Caution
site-footnotes = Footnotes
site-footnote-back = Back to where note { $number } is mentioned
# What a screen reader calls the link beside a heading.
site-heading-link = Link to { $heading }
# Quoted as the hardest step of a puzzle that has none.
site-no-crux = none

## Numbers quoted from the survey. Each variable is a run of figures.

site-percent = { $whole }%
site-percent-with-decimals = { $whole }.{ $decimals }%
# A share that is too small to round, but is not nothing.
site-percent-tiny = under 0.01%
# $rest is the last three figures, and $thousands all that comes before them.
site-thousands = { $thousands },{ $rest }

## The catalogue

# The heading over the techniques that have no place in the course.
site-catalogue-unplaced = Other techniques

## The map of techniques

# The heading over the techniques that are related to no other.
site-map-complements = Complements
# A technique whose own special cases are drawn elsewhere on the map.
site-map-continued = { $technique } …
