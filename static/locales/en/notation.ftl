### The few words in a step's notation. Every argument is notation already, such as r12c4 or b5, and
### has no forms. Keep each as short as a solver would write it on a forum.

# A hidden subset: "(15)r47c1 in c1".
notation-in-unit = { $pattern } in { $unit }
notation-search = search { $cell }
# Ends a continuous loop. A chain can be read back only if this is Loop, Ring or @.
notation-loop = Loop

## What a forcing chain arrives at

notation-no-place = no { $digit } in { $unit }
notation-empty-cell = { $cell } empty

## Uniqueness. $cells is cells with their candidates.

notation-extra = extra={ $cells }
notation-extras = extras={ $cells }
notation-subset = subset={ $cells }
notation-locked-in = { $digit } locked in { $units }

## Wings and almost locked sets

notation-locked = locked
notation-doubly-linked = doubly linked
notation-links = links={ $digits }
notation-stem = stem={ $cell }

## Pattern overlay

notation-templates =
    { $count ->
        [one] { $count } template
       *[other] { $count } templates
    }

## Killer sudoku

notation-cage = cage { $total }={ $cells }
notation-innies =
    45 in { $units }: { $count ->
        [one] innie
       *[other] innies
    } { $total }={ $cells }
notation-outies =
    45 in { $units }: { $count ->
        [one] outie
       *[other] outies
    } { $total }={ $cells }
