### Walkthroughs and teaching diagrams.

## Between the boards of a walkthrough

# The singles played since the last board. $placements is a list of notation: r1c2=3 and r4c5=6.
figure-singles =
    { $placements-count ->
        [one] One single comes next: { $placements }.
       *[other] Singles come next, { $placements-count-word } in all: { $placements }.
    }
# Heads a step that is told without a board. Its explanation follows.
figure-told = { $technique }:
# A step that is told without its explanation. $result is a clause: "7 is removed from r1c2".
figure-told-result = { $result }.

## A numbered figure

# As the prose refers to it.
figure-reference = Figure { $number }
# At the start of its caption.
figure-number = Figure { $number }.

## Text alternatives for what an author adds to a board

alt-lettered = Cell { $letter } is { $cell }.
# $from and $to are each a candidate, a group of candidates, or in a schematic some cells.
alt-link =
    { $is_strong ->
        [yes] A strong link joins { $from } to { $to }.
       *[no] A weak link joins { $from } to { $to }.
    }
# In the key, for what an author picks out beside a step's own marks.
legend-noted = marked

## A schematic: a pattern for one digit, with no puzzle. Its text alternative is these sentences.

alt-schematic = A pattern for any one digit, on an empty grid.
alt-schematic-on-digit = A pattern for the digit { $digit }, on an empty grid.
alt-schematic-pattern = The pattern is in { $cells }.
alt-schematic-fins =
    { $cells-count ->
        [one] Its fin is { $cells }.
       *[other] Its fins are { $cells }.
    }
alt-schematic-units = The digit has no other place in { $units }.
alt-schematic-absent = The digit cannot be in { $cells-or }.
alt-schematic-removed = So it is removed from { $cells }.
legend-schematic-fin = fin
legend-schematic-absent = the digit cannot be here
legend-schematic-blank = does not matter

## The page that `solve --to page` writes

walkthrough-title = A puzzle from start to finish
# $steps is how many steps solve it, and $technique is the name of the hardest.
walkthrough-summary =
    { $steps ->
        [one] One step solves this puzzle: { $technique }.
       *[other] This puzzle takes { $steps } steps, and its hardest technique is { $technique }.
    }
walkthrough-summary-solved = This puzzle is already solved.
# A heading.
walkthrough-step = Step { $number }: { $technique }
walkthrough-solution = The solution
