### See ../en/explain-sets.ftl for what each message and argument means.

sets-legend-candidates = die Kandidaten der Mengen
sets-legend-weak-link = die Ziffer kann nicht an beiden Enden stehen
sets-banner-cell = Annahme: { $cell } ist { $digit }

sets-legend-ends =
    { $digits-count ->
        [one] mindestens eine davon ist { $digits }
       *[other] für jede Ziffer ist mindestens einer davon wahr
    }
sets-ends-likewise = Aus demselben Grund steht { $digit-ein } in { $places-or }.
sets-ends-conclusion =
    Keine Zelle, die { $places-count ->
        [1] diese Zelle
        [2] beide
       *[other] sie alle
    } sieht, kann ebenfalls { $digit } sein, also entfällt { $digit-der } in { $victims }.

wing-legend-cells = der Drehpunkt (P) und seine Zangen
wing-legend-links = die Ziffern, die den Drehpunkt mit seinen Zangen verbinden
wing-cells =
    Der Drehpunkt { $pivot } muss { $pivot_digits-or } sein. Er sieht zwei Zangen: { $first } ist
    { $first_digits-or }, und { $second } ist { $second_digits-or }.
wing-pincer =
    Ist P { $digit-ein }, kann { $letter } nicht { $digit } sein, denn beide liegen in { $unit-dat }. Dann
    ist { $letter } { $z-ein }.
xy-wing-ends = So oder so steht { $digit-ein } in { $places-or }.
xyz-wing-pivot = Sonst bleibt nur, dass P selbst { $z-ein } ist.
xyz-wing-ends = In allen drei Fällen steht { $digit-ein } in { $places-or }.

bent-wing-legend-cells = { $size-word } Zellen mit { $size-word } Ziffern
bent-wing-legend-restricted = Ziffern, die der Wing nur einmal nutzen kann
bent-wing-legend-used-up = wo eine Ziffer verbraucht ist
bent-wing-cells = Die { $size-word } Zellen { $cells } haben zusammen nur { $size-word } Kandidaten: { $digits }.
bent-wing-once-in-unit =
    Die Zellen können { $digit-den } nur einmal nutzen, denn die Plätze dafür ({ $places }) liegen in
    { $unit-dat }.
bent-wing-once-by-sight =
    Die Zellen können { $digit-den } nur einmal nutzen, denn die Plätze dafür ({ $places }) sehen einander.
bent-wing-banner = Annahme: Keine der { $size-word } Zellen ist { $z }
bent-wing-too-few =
    Ohne { $z-den } sind das { $count-word } Ziffern, jede höchstens einmal, für { $size-word } Zellen.
    Eine Zelle bliebe leer.
bent-wing-ends = Also steht { $digit-ein } in { $places-or }.
bent-wing-locked-ends =
    Keine Ziffer kann sich wiederholen. Die { $size-word } Zellen brauchen also alle { $size-word }, und
    in { $places-or } steht { $digit-ein }.

als-legend = eine fast gebundene Menge: eine Ziffer mehr als Zellen
als-description =
    { $cells-count ->
        [one] { $letter } ({ $cells }) ist eine Zelle mit zwei Kandidaten, { $digits }.
       *[other]
            { $letter } ({ $cells }) besteht aus { $cells-count-word } Zellen in { $unit-dat } mit
            zusammen { $digits-count-word } Ziffern: { $digits }.
    }
als-definition = Das ist eine fast gebundene Menge: Verliert sie eine Ziffer, braucht sie alle übrigen.
als-overlap = Die Überschneidung in { $cells } schadet nicht: Jede Menge wird für sich gezählt.
# With its verb first, as after "dann".
als-must-use-rest =
    { $rest-count ->
        [one] muss { $letter } { $rest-ein } sein
       *[other] muss { $letter } { $rest-every } enthalten
    }

als-chain-banner = Annahme: { $letter } enthält { $digit-keinen }
als-chain-start = Enthält { $letter } { $digit-keinen }, { als-must-use-rest }.
als-chain-link-in-unit =
    Jede { $digit } von { $from } und { $to } liegt in { $unit-dat }. Steht { $digit-der } in { $from }, bleibt also
    keine für { $to }.
als-chain-link-by-sight =
    Jede { $digit } von { $from } sieht jede { $digit } von { $to }. Steht { $digit-der } in { $from }, bleibt also
    keine für { $to }.
als-chain-locked = Dann { als-must-use-rest }.
als-chain-ends =
    Fehlt { $digit-der } in { $first }, steht sie also in { $last }: In { $places-or } steht { $digit-ein }.

als-double-legend = Ziffern, die nur eine Menge nutzen kann
als-double-banner = Annahme: A enthält { $digit-den }
als-double-link-in-unit =
    Jede { $digit } von A und B liegt in { $unit-dat }. Steht { $digit-der } in A, kann sie nicht in B stehen. Nur
    eine der Mengen kann sie nutzen.
als-double-link-by-sight =
    Jede { $digit } von A sieht jede { $digit } von B. Steht { $digit-der } in A, kann sie nicht in B stehen. Nur
    eine der Mengen kann sie nutzen.
als-double-locked =
    Keine Menge kann auf { $digits } zugleich verzichten, also nimmt jede eine davon und verliert die
    andere. Nach diesem Verlust braucht jede alle übrigen Ziffern.
als-double-shared-digit =
    Eine der Mengen enthält { $digit-den }, und zwar in { $places-or }. In { $victims } stünde { $digit-ein }
    dazu im Widerspruch und entfällt also.
als-double-own-digit =
    { $letter } enthält { $digit-den }, und zwar in { $places-or }. In { $victims } stünde { $digit-ein }
    dazu im Widerspruch und entfällt also.

death-blossom-legend-stem = die Kandidaten des Stiels
death-blossom-stem =
    Der Stiel { $stem } muss { $digits-or } sein. Jede Wahl nimmt einer Menge von Zellen, ihrem
    Blütenblatt, eine Ziffer weg.
death-blossom-petal = S sieht jede { $digit } von { $letter }. Ist S { $digit-ein }, { als-must-use-rest }.
death-blossom-ends =
    Was auch im Stiel steht, ein Blütenblatt enthält { $digit-den }. Also steht { $digit-ein } in
    { $places-or }.

sue-de-coq-legend-sets = die Kreuzung (C) und ihre Partner in beiden Einheiten
sue-de-coq-legend-units = die beiden Einheiten, die sich kreuzen
sue-de-coq-legend-side = Ziffern, die einmal in { $unit-dat } stehen
sue-de-coq-legend-crossing = Ziffern, die einmal in der Kreuzung stehen
sue-de-coq-crossing =
    C ({ $cells }) liegt dort, wo sich { $line } und { $block } kreuzen. Die { $cells-count-word } Zellen
    haben { $digits-count-word } Kandidaten: { $digits }.
sue-de-coq-side =
    { $letter } ({ $cells }) hat nur die Kandidaten { $digits }. { $letter } und C liegen in { $unit-dat } und können
    zusammen jede dieser Ziffern nur einmal nutzen.
sue-de-coq-crossing-only = Nur C hat { $digits-den }, und auch dort kann sich keine Ziffer wiederholen.
sue-de-coq-count = Das sind nur { $size-word } Ziffern für { $size-word } Zellen, also wird jede gebraucht.
sue-de-coq-count-twice =
    Zählt man { $digits-den } einmal für A und einmal für B, sind das nur { $size-word } Ziffern für
    { $size-word } Zellen, also wird jede gebraucht.
sue-de-coq-conclusion = { $unit } hat { $digits-den } in { $letter } und C, also { $result-inv }.

aligned-pair-legend = die Kandidaten des Paars
aligned-pair-cells =
    { $first } muss { $first_digits-or } sein, und { $second } muss { $second_digits-or } sein. Manche
    dieser Kombinationen sind unmöglich.
aligned-pair-same-digit =
    Ist { $own } { $digit-ein }, kann { $other } nicht { $choice } sein: Beide liegen in { $unit-dat }.
aligned-pair-empties-set =
    Ist { $own } { $digit-ein }, kann { $other } nicht { $choice } sein: Zusammen nähmen sie der Menge { $letter }
    { $digits-den } weg, und dort { $size ->
        [one] bliebe kein Kandidat
       *[other] blieben weniger Ziffern als Zellen
    }.
aligned-pair-conclusion = Für { $other } bleibt nichts übrig, also entfällt { $digit-der } in { $cell }.
