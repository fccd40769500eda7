### Nested forcing nets. A lemma is a small result that is proved first and used later.
### $premise is a candidate that is supposed true. Single moves are worded in explain-forcing.ftl.

# $start is the lettered cell of $premise, and $count the number of lemmas.
nested-plan =
    The aim is to show that { $start } cannot be { $premise-digit }. { $count ->
        [one] That needs one smaller result, called a lemma, which is proved first.
       *[other] That needs { $count-word } smaller results, called lemmas, which are proved first.
    }
nested-main =
    Now for the main net. Start again from the real board, and suppose { nested-premise-true }.
nested-premise-true = { $premise-cell } is { $premise-digit }
nested-premise-false = { $premise-cell } is not { $premise-digit }

## Lemmas. Each of $conditions is a nested-condition-… or a forcing-premise.

nested-lemma-banner = Lemma { $number }: suppose { nested-premise-true }
nested-lemma =
    { $conditions-count ->
        [0] Lemma { $number }: { nested-premise-false }.
            To prove it, suppose { nested-premise-true }.
        [one] Lemma { $number }: if { $conditions }, then { nested-premise-false }.
            To prove it, suppose that the condition holds and yet { nested-premise-true }.
       *[other] Lemma { $number }: if { $conditions-series }, then { nested-premise-false }.
            To prove it, suppose that the conditions hold and yet { nested-premise-true }.
    }
nested-lemma-proved = Lemma { $number } is proved.
nested-by-lemma =
    { $conditions-count ->
        [0] By lemma { $number }, { nested-premise-false }.
       *[other] Lemma { $number } applies, since { $conditions-series }.
            So { nested-premise-false }.
    }
nested-condition-digit = { $cells-or } is { $digit }
# Two cells hold two digits, one way round or the other.
nested-condition-pair = { $cells } hold the pair { $digits }

## Pairs. $causes is as in forcing-unit.

nested-naked-pair = { $causes-series }. So { $cells } are a naked pair: they hold { $digits }.
nested-hidden-pair =
    { $causes-series }. So { $cells } are a hidden pair: the only places in { $unit } for
    { $digits }.

## What a pair rules out later. These stand beside forcing-place-taken and forcing-cell-is-already.

nested-places-taken-by-pair =
    { $cells-count ->
        [one] { $cells } is taken by the pair { $digits }
       *[other] { $cells } are taken by the pair { $digits }
    }
nested-cell-is-in-pair = is { $digits-or }

nested-legend-denied = ruled out by a lemma
