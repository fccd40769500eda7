### See ../en/explain-forcing.ftl for what each message and argument means.

forcing-premise =
    { $holds ->
       *[yes] { $premise-cell } ist { $premise-digit }
        [no] { $premise-cell } ist nicht { $premise-digit }
    }
forcing-fact = { $digit-der } in { $cells-or }
    .dat = { $digit-dem } in { $cells-or }

forcing-cases-of-candidate = Die Aussage „{ forcing-premise }“ ist entweder wahr oder falsch. Verfolge beide Fälle.
forcing-cases-of-cell = { $cell } muss { $digits-or } sein. Verfolge die Fälle der Reihe nach.
forcing-cases-of-unit = In { $unit-dat } muss { $digit-der } in { $cells-or } stehen. Verfolge die Fälle der Reihe nach.
forcing-rectangle-banner = Annahme: Die Ecken enthalten nur { $digits }
forcing-rectangle-deadly =
    Enthielten { $cells } nur { $digits }, ließen sich die beiden Ziffern vertauschen, und das Rätsel
    hätte zwei Lösungen.
forcing-cases-of-rectangle =
    Dieser Schritt setzt voraus, dass es nur eine hat. Also ist ein anderer Kandidat dieser Zellen wahr:
    { $extras-or }. Verfolge die Fälle der Reihe nach.

kraken-banner =
    { $fins-count ->
        [one] Annahme: Die Flosse ist nicht { $digit }
       *[other] Annahme: Keine Flosse ist { $digit }
    }
kraken-no-fin =
    { $fins-count ->
        [one] Angenommen, die Flosse ist nicht { $digit }.
       *[other] Angenommen, keine Flosse ist { $digit }.
    }
kraken-fish-case =
    In diesem Fall passt { $digit-der } nicht in { $cells }. Andernfalls ist { $fins-count ->
        [one] die Flosse
       *[other] eine Flosse
    } { $digit-ein }, und dafür braucht es eine Kette.
kraken-cases =
    Andernfalls ist { $fins-count ->
        [one] die Flosse
       *[other] eine Flosse
    } { $digit-ein }. So oder so steht { $digit-der } in { $cells-or }. Verfolge die Fälle der Reihe nach.
kraken-legend-fins = Flossen
kraken-legend-supposed = der Reihe nach angenommen

forcing-banner = Annahme: { forcing-premise }
forcing-suppose = Angenommen, { forcing-premise }.
forcing-suppose-at-start = Beginne bei { $start } und nimm an, { forcing-premise }.
forcing-suppose-first = Nimm zuerst an, { forcing-premise }.
forcing-suppose-now = Nimm nun an, { forcing-premise }.
forcing-suppose-again = Beginne nun von vorn und nimm an, { forcing-premise }.
forcing-suppose-lastly = Nimm zuletzt an, { forcing-premise }.

forcing-unit =
    { $causes-statements }. { $cells-count ->
        [0] Damit bleibt in { $unit-dat } kein Platz für { $digit-den }, und das ist unmöglich.
        [one] Der einzige Platz für { $digit-den } in { $unit-dat } ist also { $cells }.
       *[other] { forcing-unit-group }
    }
forcing-unit-group = In { $unit-dat } steht { $digit-der } also in { $cells-or }.
forcing-places-see =
    { $cells-count ->
        [one] { $cells } sieht { $fact }
       *[other] { $cells } sehen { $fact }
    }
forcing-place-taken = { $cells } ist mit { $digit-dem } besetzt

forcing-cell-forced = { $cell } { $causes }, muss also { $digit } sein.
forcing-cell-emptied = { $cell } { $causes }. Damit bleibt der Zelle keine Ziffer, und das ist unmöglich.
forcing-cell-is-not = ist nicht { $digit }
forcing-cell-is-already = ist schon { $digit }
forcing-cell-sees = sieht { $facts }

forcing-same-outcome = Von hier an geht es weiter wie im Fall „{ forcing-premise }“, bis zu { $fact-dat }.
forcing-same-contradiction = Von hier an geht es weiter wie im Fall „{ forcing-premise }“, bis zum selben Widerspruch.
forcing-outcome = In diesem Fall gilt: { $clauses-statements }.
forcing-outcome-in-cell = { $cell } ist nicht { $digits-or }
forcing-outcome-in-sight =
    { $cells-count ->
        [one] { $cells } sieht { $fact }, ist also nicht { $digit }
       *[other] { $cells } sehen { $fact }, sind also nicht { $digit }
    }

forcing-cases-agree =
    { $cases ->
        [2] Mindestens einer der Fälle trifft zu, und beide stimmen überein, also { $result-inv }.
       *[other] Mindestens einer der Fälle trifft zu, und alle { $cases-word } stimmen überein, also { $result-inv }.
    }
forcing-premise-wrong = Die Annahme „{ forcing-premise }“ war falsch, also { $result-inv }.

forcing-legend-cell = die Zelle, deren Kandidaten probiert werden
forcing-legend-unit = { $unit-kind-der }, { $unit-kind-reldat } { $digit-der } fehlt
forcing-legend-rectangle = das Rechteck
forcing-legend-pair = die beiden Ziffern des Rechtecks
forcing-legend-extras = Zusatzkandidaten, der Reihe nach angenommen
forcing-legend-supposed = angenommen
forcing-legend-forced =
    { $cases ->
        [one] erzwungen
       *[other] in einem der Fälle erzwungen
    }
forcing-legend-ruled-out = unterwegs ausgeschlossen
forcing-legend-leads-to = führt zu
forcing-legend-case = Fall: { forcing-premise }
forcing-legend-empty-cell = die Zelle, der keine Ziffer bleibt
forcing-legend-no-place = { $unit-kind-der } ohne Platz für { $digit-den }

forcing-role-premises = { $premises-or }
forcing-role-empty-cell = { $cell } hat keine Ziffer mehr
forcing-role-no-place = { $unit } hat keinen Platz für { $digit-den }
