### See ../en/explain-colouring.ftl for what each message and argument means.

colouring-colour-word =
    { $colour ->
       *[solid] massiv
        [hollow] hohl
    }
colouring-colour =
    { $cluster ->
       *[only] die Farbe „{ colouring-colour-word }“
        [first] die Farbe „{ colouring-colour-word }“ des ersten Verbunds
        [second] die Farbe „{ colouring-colour-word }“ des zweiten Verbunds
    }
colouring-legend-colour =
    { $cluster ->
       *[only] Farbe „{ colouring-colour-word }“
        [first] { colouring-colour-word }, erster Verbund
        [second] { colouring-colour-word }, zweiter Verbund
    }

colouring-start =
    Hat eine Einheit nur zwei Plätze für { $digit-den }, ist einer wahr und der andere falsch. Gib
    solchen Paaren entgegengesetzte Farben, massiv und hohl. Markiere zuerst { $start } als massiv.
colouring-start-medusa =
    Hat eine Einheit nur zwei Plätze für eine Ziffer oder hat eine Zelle nur zwei Kandidaten, ist einer wahr
    und der andere falsch. Gib solchen Paaren entgegengesetzte Farben, massiv und hohl. Markiere zuerst
    { $start } als massiv.
colouring-start-second =
    Ein zweiter Verbund der Ziffer { $digit } hängt nicht mit dem ersten zusammen und braucht zwei eigene
    Farben. Markiere { $start } als massiv.
colouring-link-in-unit =
    In { $unit-dat } passt { $to-digit-der } nur in { $from-cell } oder { $to-cell }, also ist { $name }
    { colouring-colour-word }.
colouring-link-in-cell =
    { $from-cell } kann nur { $from-digit } oder { $to-digit } sein, also ist { $to-digit-der } dort
    { colouring-colour-word }.
colouring-links = Als Nächstes werden { $paired } als { colouring-colour-word } markiert.
colouring-paired-in-unit = { $name } (Paar mit { $from-cell } in { $unit-dat })
colouring-paired-in-cell = { $name } (Paar mit { $from-digit-dem } dort)
colouring-alternates =
    { $cluster ->
        [only] Die Farben wechseln
       *[other] In diesem Verbund wechseln die Farben
    } bei jeder Verbindung. Entweder sind also alle massiven Kandidaten wahr und die hohlen falsch,
    oder umgekehrt.

colouring-clash-in-cell =
    { $a-digit-der } und { $b-digit-der } in { $a-cell } sind beide { $colour }. Wäre diese Farbe wahr,
    stünden zwei Ziffern in der Zelle.
colouring-clash-in-unit =
    { $names } sind beide { $colour }. Wäre diese Farbe wahr, stünde { $digit-der } zweimal in
    { $unit-dat }.

colouring-banner = Annahme: { $colour-capital } ist wahr
colouring-emptied = Wäre { $colour } wahr, verlöre { $cell } { $losses } und hätte keinen Kandidaten mehr.
colouring-loss = { $source-digit-den } an { $source-cell }
colouring-first-case = Ist { $colour } wahr, gilt: { $clauses-statements }.
colouring-second-case = Ist stattdessen { $colour } wahr, gilt: { $clauses-statements }.
colouring-rules-out = { $source-cell } ist { $source-digit } und schließt { $lost } aus
colouring-either-way = Eine dieser beiden Farben ist wahr, also { $result-inv }.
colouring-bridge =
    { $a } und { $b } liegen beide in { $unit-dat }, also können { $a_colour } und { $b_colour } nicht
    beide wahr sein. Mindestens eine ihrer Gegenfarben ist es.
colouring-pincer-solid =
    Wäre { $colour } wahr, wäre { $to } durch { $from } ausgeschlossen (beide liegen in { $unit-dat })
    und damit auch { $seen }.
colouring-pincer-hollow =
    Außerdem wäre { $to } durch { $from } ausgeschlossen (beide liegen in { $unit-dat }) und damit auch
    die Farbe „hohl“. Eine der Farben dieses Verbunds muss aber wahr sein.
colouring-false = Also ist { $colour } überall falsch: { $result-capital }.
colouring-true = Damit ist { $colour } wahr: { $result-capital }.

colouring-legend-link = genau ein Ende ist wahr
colouring-legend-clash = gleiche Farbe, können aber nicht beide wahr sein
colouring-legend-emptied = die Zelle, der eine Farbe alle Kandidaten nähme

colouring-wrap = Farbkonflikt
colouring-trap = Farbfalle
colouring-medusa-rule = Regel { $number }
colouring-multi-type = Typ { $number }
