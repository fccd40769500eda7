### Explanations of pattern overlay. $count is how many templates $digit has.

templates-legend-first =
    { $count ->
        [one] the only template
       *[other] template 1
    }
templates-legend-others = only in other templates
templates-legend-places = other places for { $digit }
templates-legend-claimed = used by every template of its digit
templates-definition =
    A template is one way to place all the missing { $digit }s at once, so that every unit has
    exactly one.
# Used only by other messages of this file.
templates-count =
    { $count ->
        [one] only one template
       *[other] { $count-word } templates
    }
templates-allowed = The candidates allow { templates-count } for { $digit }.

## Cells that every template of another digit uses

templates-first-claim =
    Other digits have templates too, and some cells are spoken for. { templates-allowed }
    { $count ->
        [one] It claims
       *[other] They all claim
    } { $cells }, which no other digit can then use.
templates-next-claim =
    Keeping clear of the cells claimed so far leaves { templates-count } for { $digit }.
    { $count ->
        [one] It claims { $cells }.
       *[other] They all claim { $cells }.
    }
templates-left = That leaves { templates-count } for { $digit }.

## When the templates are few enough to list

templates-banner-one = Template { $number } of { $count }
templates-one =
    { $count ->
        [one] It puts { $digit } in { $cells }.
       *[other] Template { $number } puts { $digit } in { $cells }.
    }
templates-unused =
    The solution must follow a template, and none uses { $victims-or }. So { $digit } is removed
    from { $victims-count ->
        [one] that cell
       *[other] those cells
    }.
templates-in-every-one =
    { $cells-count ->
        [one] { $cells } is in every template, and so must be { $digit }.
       *[other] { $cells } are each in every template, and so must be { $digit }.
    }

## When they are too many, each removed candidate is tried instead

templates-claimed-cells = None can use a claimed cell, so { $digit } is removed from { $cells }.
templates-banner-try =
    { $cells-count ->
        [one] Suppose { $cells } is { $digit }
       *[other] Suppose { $cells } are { $digit }
    }
templates-try = Try { $digit-a } in { $cell }.
templates-forced = The only place left in { $unit } is then { $cell }.
templates-no-place = That leaves { $unit } with no place for { $digit }.
templates-every-place-fails = That leaves { $unit } with { $cells }, and each of them fails.
templates-refuted = So no template uses { $cell }, and { $digit } is removed from it.
templates-only-place-left =
    { $cells-count ->
        [one] { $cells } is
       *[other] { $cells } are each
    } now the only place for { $digit } in a unit, and so must be { $digit }.
