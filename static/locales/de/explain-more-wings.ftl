### See ../en/explain-more-wings.ftl for what each message and argument means.

short-wing-legend-unit = eine Einheit mit nur zwei Plätzen für ihre Ziffer
short-wing-cell = { $cell } hat nur zwei Kandidaten, { $digits }.
short-wing-end-loses =
    Also ist { $cell } { $own-ein } oder sieht { $digit-den } in { $other }. So oder so { $result-inv }.
short-wing-other-end-loses =
    Ebenso ist { $cell } { $own-ein } oder sieht { $digit-den } in { $other }, also { $result-inv }.
m-ring-closes = { $last } sieht A, sie können also nicht beide { $digit } sein. Das schließt die Kette zu einem Ring.

crossed-pair-legend-box = der Block, in dem { $digits } nur auf einem Kreuz liegen
crossed-pair-legend-lines = die Linien des Kreuzes
crossed-pair-legend-empty = das leere Rechteck: hier passt keine { $digits-or }
crossed-pair-legend-case = noch möglich, wenn A { $digit-ein } ist
crossed-pair-box =
    In { $block-dat } liegt jeder Platz für { $digits-or } auf einem Kreuz aus der Linie von A ({ $row }) und der Linie von B ({ $column }).
crossed-pair-down =
    Ist A { $digit-ein }, muss { $block } { $digit-den } in { $column-dat } haben. Dann ist B nicht
    { $digit }, sondern { $other }.
crossed-pair-across = Wegen { $other-dem } in B bleibt in { $block-dat } für diese Ziffer nur { $row }.
crossed-pair-line =
    In beiden Fällen hat { $line } eine der Ziffern { $digits } in { $letter } und die andere in
    { $block-dat }, also { $result-inv }.
crossed-pair-corners =
    In beiden Fällen enthalten A und B zusammen { $digits }. Eine Zelle, die beide sieht, kann keine
    davon sein, also { $result-inv }.

bridge-legend-unit = { $unit-kind-der }, { $unit-kind-dessen } Plätze für { $digit-den } alle markiert sind

ring-legend-ends = jede dieser Ziffern steht im Drehpunkt oder in ihrer Zange
ring-link =
    A und B können nicht beide { $z } sein: In { $unit-dat } steht { $z-der } entweder in { $near-or } (von A gesehen) oder in { $far-or } (von B gesehen).
ring-case = Ist P { $digit-ein }, ist { $letter } { $z-ein }. Dann ist { $other } nicht { $z }, sondern { $rest }.
ring-case-z = Ist P { $z-ein }, ist A { $x-ein } und B { $y-ein }.
ring-case-unit = In { $unit-dat } steht { $z-der } dann in { $places-or }.

als-w-wing-legend-candidates = die Kandidaten der Mengen und ihrer Verbindung
als-w-wing-link =
    In { $unit-dat } steht { $digit-der } entweder in { $near-or } (von jeder { $digit } in A gesehen) oder
    in { $far-or } (von jeder { $digit } in B gesehen).
als-w-wing-across =
    { $digit-der } von A schließt { $near } aus. In { $unit-dat } steht { $digit-der } also in
    { $far-or }.
als-w-wing-takes = Damit bleibt für B { $digit-kein }.

alc-legend-parts = die Kreuzung (C) und ihre Partner in beiden Einheiten
alc-legend-outside = Plätze für { $digits } in A und B
alc-legend-crossing = genau einer davon ist wahr
alc-legend-first = { $unit-kind-der } mit A und der Kreuzung
alc-legend-second = { $unit-kind-der }, { $unit-kind-dessen } Plätze für { $digits } alle markiert sind
alc-crossing = In C ({ $cells }) kreuzen sich { $first } und { $second }.
alc-at-most-one =
    In { $unit-dat } hat A ({ $cells }) nur die Kandidaten { $digits }. Nähme C zwei dieser Ziffern, hätte A
    { $cells-count ->
        [one] keinen Kandidaten mehr
       *[other] weniger Ziffern als Zellen
    }. C enthält also höchstens eine.
alc-at-least-one =
    { $unit } braucht noch { $digits-den }. Außerhalb von C passen sie nur in B ({ $cells }), und dort ist
    Platz für { $cells-count-word } davon. C enthält also mindestens eine.
alc-exactly-one =
    C enthält daher genau eine der Ziffern { $digits }, und { $size ->
        [one] die andere muss sowohl in A als auch in B stehen
       *[other] die anderen { $size-word } müssen sowohl A als auch B füllen
    }.
alc-clears-unit = { $unit } hat { $digits-den } in A und C, also { $result-inv }.
alc-clears-cells = B hat für keine andere Ziffer Platz, also { $result-inv }.

aligned-triplet-legend = die Kandidaten des Tripels
aligned-triplet-legend-candidates = Kandidaten, die das Tripel nicht aufbrauchen darf
aligned-triplet-legend-excluders = eine Zelle, die das ganze Tripel sieht
aligned-triplet-choice = { $cell } ist { $digits-or }
aligned-triplet-cells = Betrachte drei Zellen gemeinsam: { $choices-semicolons }.
aligned-triplet-excluders =
    { $choices-count ->
        [one] Eine Zelle sieht alle drei und muss einen Kandidaten behalten: { $choices }.
       *[other]
            { $choices-count-word } Zellen sehen alle drei, und jede muss einen Kandidaten behalten:
            { $choices-semicolons }.
    }
aligned-triplet-banner = Annahme: { $own } ist { $digit } und { $other } ist { $choice }
aligned-triplet-pair-empties =
    Ist { $own } { $digit-ein }, kann { $other } nicht { $choice } sein: Das würde { $letter } leeren.
aligned-triplet-case =
    Ist { $own } { $digit-ein } und { $other } { $choice-ein }, bleibt für { $last } nichts übrig.
aligned-triplet-repeats = { $digit-ein } stünde im Widerspruch zu { $letter }.
aligned-triplet-empties = { $digit-ein } würde { $letter } leeren.
aligned-triplet-conclusion =
    Ist { $own } { $digit-ein }, scheitert also jede Wahl für { $other }, und { $digit-der } entfällt in
    { $cell }.
near-miss-not-emptied = Das Tripel kann also die anderen Kandidaten dieser Zelle nehmen, ohne sie zu leeren.
near-miss-ways-untried = Damit gibt es mehr Möglichkeiten, das Tripel zu füllen, und nicht alle scheitern.
