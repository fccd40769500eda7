### See ../en/explain-killer.ftl for what each message and argument means.

cage-legend = der Käfig
cage-legend-used = Kandidaten, die zur Summe beitragen können
cage-role-combinations = { $sums-or }
cage-total =
    { $cage-count ->
        [one] Der Käfig aus { $cage } ergibt { $total }.
       *[other] Der Käfig aus { $cage } ergibt { $total }, ohne dass eine Ziffer doppelt vorkommt.
    }
cage-rest = Was schon eingetragen ist, ergibt { $filled }. Für { $cells } bleibt also die Summe { $rest }.
cage-last-cell = Somit { $result-inv }.
cage-combinations-listed =
    { $sums-count ->
        [one] Aus den Kandidaten dieser Zellen lässt sich die Summe { $rest } nur als { $sums } bilden.
       *[other] Aus den Kandidaten dieser Zellen lässt sich die Summe { $rest } nur als { $sums-or } bilden.
    }
cage-combinations-counted = Aus den Kandidaten dieser Zellen lässt sich die Summe { $rest } auf { $count-word } Arten bilden.
cage-digits-absent = Keine andere Ziffer kommt in der Summe vor, also { $result-inv }.
cage-digits-misplaced =
    Zu einer Ziffer muss auch der Rest ihrer Kombination in die anderen Zellen passen. Wo das nicht
    gelingt, wird sie gestrichen: { $result-capital }.

cage-locked-legend = eine davon ist { $digit-der } des Käfigs
cage-locked-banner = Annahme: Der Käfig enthält { $digit-keinen }
cage-locked-needed = Ohne { $digit-den } lässt sich die Summe nicht bilden. { $digit-der-capital } muss also in { $cells-or } stehen.
cage-locked-conclusion = Eine Zelle, die all diese Plätze sieht, kann nicht { $digit } sein, also { $result-inv }.

rule-of-45-legend-units = ergibt { $total }
rule-of-45-legend-cages = Käfige, die zusammen { $total } ergeben
rule-of-45-legend-innies =
    { $cells-count ->
        [one] die Innenzelle
       *[other] die Innenzellen
    }
rule-of-45-legend-outies =
    { $cells-count ->
        [one] die Außenzelle
       *[other] die Außenzellen
    }
rule-of-45-units =
    { $units-count ->
        [one] { $units } enthält die Ziffern 1 bis 9, zusammen 45.
       *[other] { $units } enthalten jeweils die Ziffern 1 bis 9, zusammen also { $units-count } × 45 = { $total }.
    }
rule-of-45-inner-cages = Die Käfige, die ganz in diesem Bereich liegen, ergeben { $sum }.
rule-of-45-covering-cages = Die Käfige, die diesen Bereich abdecken, ergeben { $sum }.
rule-of-45-innies =
    Sie decken ihn bis auf { $cells } ab, also { $cells-count ->
        [one] ist die Innenzelle
       *[other] ergeben die Innenzellen zusammen
    } { $larger } − { $smaller } = { $total }.
rule-of-45-outies =
    Sie ragen mit { $cells } aus ihm heraus, also { $cells-count ->
        [one] ist die Außenzelle
       *[other] ergeben die Außenzellen zusammen
    } { $larger } − { $smaller } = { $total }.
