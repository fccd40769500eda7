### See ../en/explain-basics.ftl for what each message and argument means.

full-house-legend-unit = { $unit-kind-der } mit einer Lücke
full-house-one-gap = { $unit } hat nur eine leere Zelle: { $cell }.
full-house-conclusion = Es fehlt nur noch { $digit-der }, also { $result-inv }.

naked-single-legend-units = die Einheiten der Zelle
naked-single-legend-seen = Ziffern, die die Zelle sieht
naked-single-ruled-out =
    { $cell } kann nicht { $digits-or } sein, denn { $digits-count ->
        [one] diese Ziffer steht
       *[other] diese Ziffern stehen
    } schon in { $unit-dat }.
naked-single-removed-earlier = Frühere Schritte haben { $digits-den } in { $cell } gestrichen.
naked-single-conclusion = Es bleibt nur eine Ziffer, also { $result-inv }.

hidden-single-legend-unit = { $unit-kind-der }, { $unit-kind-reldat } { $digit-der } fehlt
hidden-single-legend-placed = { $digit-der } steht hier schon
hidden-single-needs = Irgendwo in { $unit-dat } muss { $digit-der } stehen.
hidden-single-ruled-out = { $blocker } schließt { $cells } aus.
hidden-single-removed-earlier = Frühere Schritte haben { $digit-den } in { $cells } gestrichen.
hidden-single-conclusion = { $unit-kind-im } bleibt nur ein Platz, also { $result-inv }.

intersection-legend-base = { $base-kind-der }, { $base-kind-reldat } { $digit-der } fehlt
intersection-legend-cover = { $cover-kind-der }, in { $cover-kind-reldat } sie stehen muss
intersection-legend-places = eine davon ist { $digit-der }
intersection-places = In { $base-dat } passt { $digit-der } nur in { $cells-or }.
intersection-in-cover = Welche Zelle es auch ist: Sie liegt auch in { $cover-dat } und liefert dort { $digit-den }.
intersection-conclusion = Keine andere Zelle in { $cover-dat } kann { $digit } sein, also { $result-inv }.

naked-subset-legend-units = wo die { $size-word } Ziffern verbraucht sind
naked-subset-legend-digits = { $size-word } Ziffern in { $size-word } Zellen
naked-subset-candidates = { $cells } haben zusammen nur { $size-word } Kandidaten: { $digits }.
naked-subset-all-used =
    Die Zellen liegen gemeinsam in { $units-dat }. Sie müssen also verschieden sein, und jede dieser Ziffern
    wird gebraucht.
naked-subset-conclusion = Für die anderen Zellen dort bleibt keine übrig, also { $result-inv }.

hidden-subset-legend-unit = { $unit-kind-der }, { $unit-kind-reldat } die Ziffern fehlen
hidden-subset-legend-digits = { $size-word } Ziffern mit { $size-word } Plätzen
hidden-subset-same-places = { $unit } hat für { $digits-den } nur in { $cells } Platz.
hidden-subset-places = In { $unit-dat } passt { $places-semicolons }.
hidden-subset-place = { $digit-der } nur in { $cells-or }
hidden-subset-fills = { $size-word } Ziffern brauchen { $size-word } Zellen, sie füllen also { $cells }.
hidden-subset-conclusion = Für etwas anderes ist dort kein Platz, also { $result-inv }.

brute-force-legend-wrong = vergeblich probierte Ziffern
brute-force-search =
    Das ist eine Suche und kein Muster: Jeder Kandidat von { $cell } wird ausprobiert, und danach der
    Rest des Gitters.
brute-force-wrong = Steht dort { $digits-or }, verletzt jede Fortsetzung eine Regel.
brute-force-conclusion = Nur { $digit-der } führt zu einem vollen Gitter, also ist { $cell } { $digit-ein }.
