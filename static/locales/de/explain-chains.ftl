### See ../en/explain-chains.ftl for what each message and argument means.

## As with effects, `.inv` puts the verb first, and `.sub` puts it last.

chain-node-true =
    { $cells-count ->
        [one] { $cells } ist { $digits-or }
       *[other] eine der Zellen { $cells } ist { $digits-or }
    }
    .inv =
        { $cells-count ->
            [one] ist { $cells } { $digits-ein-or }
           *[other] ist eine der Zellen { $cells } { $digits-ein-or }
        }
chain-node-false =
    { $cells-count ->
        [one] { $cells } ist nicht { $digits-or }
        [2] weder { $cells-first } noch { $cells-last } ist { $digits-or }
       *[other] keine der Zellen { $cells } ist { $digits-or }
    }
    .inv =
        { $cells-count ->
            [one] ist { $cells } nicht { $digits-or }
            [2] ist weder { $cells-first } noch { $cells-last } { $digits-ein-or }
           *[other] ist keine der Zellen { $cells } { $digits-ein-or }
        }

chain-digit-in-cells = { $digit-der } in { $cells }
    .dat = { $digit-dem } in { $cells }
chain-set = Menge { $letter }
chain-set-unlettered = die Menge

chain-of-bivalue-cells =
    Jede der { $length-word } Zellen dieser Kette hat nur zwei Kandidaten. Sie sieht die nächste Zelle
    und hat mit ihr einen davon gemeinsam.
chain-of-one-digit =
    { $is_loop ->
        [yes] Diese Schleife
       *[no] Diese Kette
    } folgt allein der Ziffer { $digit } und führt durch { $length-word } Einheiten, die jeweils nur zwei Plätze
    für sie haben.
chain-of-one-digit-in-groups =
    Diese Schleife folgt allein der Ziffer { $digit } und führt durch Einheiten, in denen ihre Plätze in zwei
    Teile zerfallen.
chain-of-strong-links =
    { $is_loop ->
        [yes] Diese Schleife
       *[no] Diese Kette
    } hat { $length ->
        [one] eine starke Verbindung
       *[other] { $length-word } starke Verbindungen
    }. Eine starke Verbindung ist ein Entweder-oder: Ist die eine Seite falsch, ist die andere wahr.
chain-almost-locked =
    Menge { $letter } ({ $cells }) ist fast gebunden: { $cells-count-word } Zellen in { $unit-dat } mit den { $digits-count-word } Kandidaten { $digits }. Verliert sie einen davon, braucht sie alle übrigen.
chain-rectangle =
    Dieser Schritt setzt voraus, dass das Rätsel genau eine Lösung hat. Enthielten { $cells } nur
    { $digits }, ließen sich diese Ziffern zu einer zweiten Lösung vertauschen. Also ist mindestens
    einer dieser Zusatzkandidaten wahr: { $extras }.
chain-groups =
    { $groups-count ->
        [one] { $groups } wirkt als Gruppe: Es ist gleich, in welcher dieser Zellen die Ziffer steht.
       *[other]
            Einige Kandidaten wirken als Gruppen, in denen es gleich ist, welcher wahr ist:
            { $groups-semicolons }.
    }

chain-banner-true = Angenommen, { chain-node-true }
chain-banner-false = Angenommen, { chain-node-false }
chain-first-case = Angenommen, { chain-node-true }. Das schließt { $victims } aus.
chain-suppose-false = Angenommen, { chain-node-false }.
chain-suppose-false-instead = Nimm stattdessen an, { chain-node-false }.
chain-suppose-true-instead = Nimm stattdessen an, { chain-node-true }.

chain-weak-in-cell = Dann { chain-node-false.inv }, denn dort steht { $taken-der-or }.
    .closing = Aber dann { chain-node-false.inv }, denn dort steht { $taken-der-or }.
chain-weak-in-unit = Dann { chain-node-false.inv }, { chain-sharing-unit }.
    .closing = Aber dann { chain-node-false.inv }, { chain-sharing-unit }.
chain-sharing-unit =
    { $cells-count ->
        [one] denn die Zelle liegt wie { $source } in { $unit-dat }
       *[other] denn die Zellen liegen wie { $source } in { $unit-dat }
    }
chain-weak-in-sight =
    Dann { chain-node-false.inv }, denn { $cells-count ->
        [one] die Zelle sieht
       *[other] die Zellen sehen
    } { $source }.
    .closing =
        Aber dann { chain-node-false.inv }, denn { $cells-count ->
            [one] die Zelle sieht
           *[other] die Zellen sehen
        } { $source }.

chain-strong-in-cell = Damit bleibt in { $cells-or } nur { $digits-der-or }.
chain-strong-in-unit =
    { $cells-count ->
        [one] Damit ist { $cells } in { $unit-dat } der einzige Platz für { $digits-den }.
       *[other] Damit sind { $cells } in { $unit-dat } die einzigen Plätze für { $digits-den }.
    }
chain-strong-in-unit-spelt-out =
    Für { $digits-den } { $cells-count ->
        [one] bleibt
       *[other] bleiben
    } in { $unit-dat } nur { $cells }, also { chain-node-true.inv }.
chain-strong-in-set = Also braucht { $set } { $rest-every }, und { $digits-der-or } steht in { $cells-or }.
chain-strong-set-to-cell =
    Also braucht { $set } { $rest-every }. Das streicht { $taken } in { $cells-or }, und dort bleibt nur { $digits-der-or }.
chain-strong-cell-to-set =
    Also ist { $cell } { $others-ein-or }, und in jedem Fall verliert { $set } diese Ziffer. Sie braucht
    dann alle übrigen, also steht { $digits-der-or } in { $cells-or }.
chain-strong-in-rectangle = Das Rechteck braucht weiterhin eine Zusatzziffer, also { chain-node-true.inv }.
chain-strong-deadly-rectangle =
    Damit blieben im Rechteck nur { $digits }, und das ist bei genau einer Lösung ausgeschlossen.

chain-same-ends =
    So oder so ist mindestens eine der Zellen { $ends } { $digit-ein-or }. Eine Zelle, die
    { $ends-count ->
        [2] beide
       *[other] sie alle
    } sieht, kann nicht { $digit-or } sein, also { $result-inv }.
chain-either-end =
    Entweder steht { $first_digits-der-or } in { $first_cells-or }, oder { $last_digits-der-or } steht
    in { $last_cells-or }.
chain-ruled-out-by-both = Ein Kandidat, den beide ausschließen, kann nicht wahr sein, also { $result-inv }.
chain-end-loses =
    { $cell } ist selbst { $own } oder sieht { $digit-den } in { $other }, also entfällt { $digit-der }
    in { $cell }.
chain-other-end-loses =
    Ebenso ist { $cell } selbst { $own } oder sieht { $digit-den } in { $other }, also entfällt
    { $digit-der } in { $cell }.
chain-supposition-wrong = Die Annahme war also falsch, und { chain-node-true }.
chain-supposition-contradicted = Das widerspricht der Annahme, also { chain-node-true.inv }.
chain-whichever-of-group = In jedem dieser Fälle { $result-inv }.

chain-loop-start = Angenommen, { chain-node-true }. Folge der Schleife von dort aus.
chain-loop-contradiction = Die Annahme widerspricht sich selbst, also { $result-inv }.
chain-loop-backwards =
    Dann { chain-node-false.inv }, und dieselben Verbindungen laufen rückwärts durch die Schleife, wobei
    wahr und falsch vertauscht sind.
chain-loop-weak-link = In beiden Fällen { chain-node-true.inv }, also { $result-inv }.
chain-loop-set = In beiden Fällen braucht { $set } { $digit-den }, also { $result-inv }.
chain-loop-set-or-cell = In beiden Fällen braucht { $set } oder { $cell } { $digit-den }, also { $result-inv }.

chain-legend-nodes =
    { $is_loop ->
        [yes] Kandidaten der Schleife
       *[no] Kandidaten der Kette
    }
chain-legend-strong = starke Verbindung: mindestens eine Seite ist wahr
chain-legend-weak = schwache Verbindung: höchstens eine Seite ist wahr
chain-legend-ends = die Enden: mindestens eines ist wahr
chain-legend-proved = muss wahr sein
chain-legend-set = eine fast gebundene Menge
chain-legend-rectangle = das Rechteck
chain-legend-extras = die Zusatzkandidaten des Rechtecks
chain-legend-first-case = wahr im ersten Fall
chain-legend-second-case = wahr im zweiten Fall
chain-legend-cleared-unit = eine Einheit, in der die Schleife streicht
chain-legend-places = Plätze für { $digits }
chain-legend-not-both = nicht beide { $digit }
chain-legend-at-least-one = mindestens eine davon ist { $digit }
