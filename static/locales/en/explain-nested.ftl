### Nested forcing nets. A lemma is a small result that is proved first and used later.
### $premise is a candidate that is supposed true. Single moves are worded in explain-forcing.ftl.

# $start is the lettered cell of $premise, and $count the number of lemmas.
nested-plan =
    The aim is to show that { $start } cannot be { $premise-digit }. { $count ->
        [one] That needs one smaller result, called a lemma, which is proved first.
       *[other] That needs { $count-word } smaller results, called lemmas, which are proved first.
    }
nested-main = Now for the main net. Start again from the real board, and suppose { $premise-cell } is { $premise-digit }.

## Lemmas. Each of $conditions is a nested-condition-… or a forcing-premise.

nested-lemma-banner = Lemma { $number }: suppose { $premise-cell } is { $premise-digit }
nested-lemma =
    { $conditions-count ->
        [0] Lemma { $number }: { $premise-cell } is not { $premise-digit }. To prove it, suppose { $premise-cell } is { $premise-digit }.
       *[other] Lemma { $number }: if { $conditions-series }, then { $premise-cell } is not { $premise-digit }. To prove it, suppose { $premise-cell } is { $premise-digit } all the same.
    }
nested-lemma-proved = Lemma { $number } is proved.
nested-by-lemma =
    { $conditions-count ->
        [0] By lemma { $number }, { $premise-cell } is not { $premise-digit }.
       *[other] Lemma { $number } applies, since { $conditions-series }. So { $premise-cell } is not { $premise-digit }.
    }
nested-condition-digit = { $cells-or } is { $digit }
# Two cells hold two digits, one way round or the other.
nested-condition-pair = { $cells } hold the pair { $digits }

## Pairs. Each of $causes is a nested-cell-loses, or a nested-digit-loses.

nested-naked-pair = { $causes-statements }. So { $cells } are a naked pair: they hold { $digits }.
# $causes is as in forcing-cell-forced.
nested-cell-loses = { $cell } { $causes }
nested-hidden-pair =
    { $causes-statements }. So { $cells } are a hidden pair: the only places in { $unit } for { $digits }.
# $causes is as in forcing-unit.
nested-digit-loses = for { $digit }, { $causes-series }

## What a pair rules out later. These stand beside forcing-place-taken and forcing-cell-is-already.

nested-places-taken-by-pair =
    { $cells-count ->
        [one] { $cells } is taken by the pair { $digits }
       *[other] { $cells } are taken by the pair { $digits }
    }
nested-cell-is-in-pair = is { $digits-or }

nested-legend-denied = ruled out by a lemma
