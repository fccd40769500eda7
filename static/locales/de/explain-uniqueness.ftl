### See ../en/explain-uniqueness.ftl for what each message and argument means.

## Each follows "jede" or "jeder", in the dative.

deadly-kinds-classic = jeder Zeile, jeder Spalte und jedem Block
deadly-kinds-x = jeder Zeile, jeder Spalte, jedem Block und jeder Diagonale
deadly-kinds-jigsaw = jeder Zeile, jeder Spalte und jeder Region
deadly-kinds-killer = jeder Zeile, jeder Spalte, jedem Block und jedem Käfig

deadly-legend-cells =
    { $shape ->
       *[rectangle] die Ecken des Rechtecks
        [extended] die Zellen des Rechtecks
        [pattern] die Zellen des Musters
    }
deadly-legend-digits = Ziffern, die sich tauschen ließen
deadly-legend-extras =
    { $count ->
        [one] der einzige Ausweg
       *[other] Zusatzkandidaten: mindestens einer ist wahr
    }
deadly-extent = { $count-word } { $kind-plurals }
deadly-extra = { $digits-den-or } in { $cells-or }
deadly-must-escape =
    Dieser Schritt setzt voraus, dass das Rätsel genau eine Lösung hat. Also muss { $shape ->
        [rectangle] eine Ecke
       *[other] eine Zelle
    } stattdessen einen Zusatzkandidaten nehmen: { $extras-alternatives }.

rectangle-corners = { $cells } sind die Ecken eines Rechtecks, das in nur { $extent } liegt.
rectangle-floor =
    { $cells-count ->
        [one] { $cells } hat nur die Kandidaten { $digits }.
       *[other] { $cells } haben nur die Kandidaten { $digits }.
    }
rectangle-solved = { $cells } sind gelöst, aber keine dieser Zellen war vorgegeben.
rectangle-banner-filled = Annahme: Die Ecken enthalten nur { $digits }
rectangle-filled =
    Stünde in allen vier Ecken { $digits-or }, würden sich die Ziffern abwechseln: { $is_fixed ->
        [yes] { $arrangement-series }
       *[no] etwa { $arrangement-series }
    }.
rectangle-banner-swapped = Annahme: { $digits } tauschen die Plätze
rectangle-swapped =
    Vertauscht man die beiden Ziffern, stehen in { $kinds } noch dieselben Ziffern wie zuvor. Keine
    Vorgabe ändert sich, das wäre also eine zweite Lösung.
rectangle-missing-candidate =
    Dass eine Ecke einen der beiden Kandidaten schon verloren hat, ändert nichts: Der Tausch verletzt
    keine Regel.

extended-rectangle-cells =
    { $cells } bilden ein Rechteck aus sechs Zellen, das in nur { $extent } liegt. Jede hat mindestens
    zwei der Kandidaten { $digits }.
extended-rectangle-banner-filled = Annahme: Die sechs Zellen enthalten nur { $digits }
extended-rectangle-filled =
    Käme nichts anderes hinein, enthielte jede lange Seite (in { $sides-dat }) die Ziffern { $digits } in
    irgendeiner Reihenfolge.
extended-rectangle-banner-swapped = Annahme: Die langen Seiten tauschen die Plätze
extended-rectangle-swapped =
    Vertauscht man die beiden langen Seiten Zelle für Zelle, stehen in { $kinds } noch dieselben Ziffern
    wie zuvor. Das wäre eine zweite Lösung.

bug-lite-legend-loop = die Schleife: Nachbarn darauf sind verschieden
bug-lite-pairs = Betrachte in { $size-word } Zellen je ein Paar von Kandidaten: { $pairs-semicolons }.
bug-lite-banner-filled = Annahme: Jede Zelle nimmt eine Ziffer ihres Paars
bug-lite-filled = Zählt man nur diese Paare, kommt jede Ziffer in { $kinds } genau zweimal oder gar nicht vor.
bug-lite-banner-swapped = Annahme: Jede Zelle wechselt zu ihrer anderen Ziffer
bug-lite-swapped =
    Wären die Zellen aus ihren Paaren gefüllt, könnte also jede zu ihrer anderen Ziffer wechseln. Jede
    Einheit behielte dieselben Ziffern, und das wäre eine zweite Lösung.

escape-one-cell =
    Nur { $cell } kann { $shape ->
        [pattern] das Muster
       *[other] das Rechteck
    } aufbrechen. Die Zelle muss { $digits-or } sein, also { $result-inv }.
escape-one-digit =
    Wo { $digit-der } auch steht: Eine Zelle, die { $cells-count ->
        [2] beide Zellen
       *[other] all diese Zellen
    } sieht, kann nicht ebenfalls { $digit } sein, also { $result-inv }.

escape-subset-legend = der Rest der nackten Teilmenge
escape-subset-as-one-cell =
    { $count ->
        [2] Beide Zellen
       *[other] All diese Zellen
    } liegen in { $units-dat } und wirken dort wie eine einzige Zelle mit den Kandidaten { $digits }.
escape-subset-count =
    Mit { $cells } sind das { $digits-count-word } Zellen mit zusammen nur { $digits-count-word } Ziffern:
    { $digits }. Jede dieser Ziffern wird gebraucht.
escape-subset-conclusion = Für die übrigen Zellen in { $units-dat } bleibt keine, also { $result-inv }.

escape-confined-legend-unit =
    { $shape ->
        [pattern] hier passt { $digit-der } nur in die umrandeten Zellen
       *[other] hier passt { $digit-der } nur ins Rechteck
    }
escape-confined-legend-link = eines der beiden Enden ist { $digit }
escape-confined = In { $unit-dat } passt { $digit-der } nur in { $cells-or }.
escape-confined-conclusion =
    Eine der beiden Zellen ist { $digit }, die andere muss also einen Zusatzkandidaten nehmen. Für
    { $removed-den-or } ist damit in keiner Platz, also { $result-inv }.
escape-confined-conclusion-own-extras =
    Eine der beiden Zellen ist { $digit }, die andere muss also einen Zusatzkandidaten nehmen. Jede ist
    daher entweder { $digit } oder einer ihrer eigenen Zusatzkandidaten, also { $result-inv }.
escape-x-wing-diagonals =
    In { $units-dat } muss { $digit-der } in gegenüberliegenden Ecken stehen: entweder in { $floor } oder
    in { $roof }.
escape-x-wing-banner = Annahme: { $roof } sind { $digit }
escape-x-wing-filled =
    Stünde { $digit-der } in { $roof }, wären { $floor } beide { $other }, und keine Ecke nähme einen
    Zusatzkandidaten.
escape-x-wing-conclusion =
    Das wäre das Rechteck mit zwei Lösungen, also { $result-inv }. { $digit-der-capital } muss in
    { $floor } stehen.
hidden-rectangle-banner = Annahme: { $cell } ist { $other }
hidden-rectangle-neighbours =
    Wäre { $cell } { $other-ein }, müsste { $digit-der } in diesen beiden Einheiten in { $neighbours }
    stehen.
hidden-rectangle-opposite = { $cell } wäre dann { $other }, und keine Ecke nähme einen Zusatzkandidaten.
hidden-rectangle-conclusion = Das wäre das Rechteck mit zwei Lösungen, also { $result-inv }.

bug-legend-units = Einheiten, in denen { $digit-der } dreimal vorkommt
bug-legend-places = die beiden anderen Plätze für { $digit-den } in jeder Einheit
bug-legend-extra = der eine Kandidat zu viel
bug-one-cell = Bis auf eine hat jede leere Zelle genau zwei Kandidaten. Nur { $cell } hat drei: { $digits }.
bug-count-row =
    Zähle diese drei in { $row-dat }, A eingeschlossen. { $others-der-capital } kommen je zweimal vor,
    { $digit-der } aber dreimal: in { $places }.
bug-count-others =
    Auch in { $units-dat-commas } und in { $last-dat } kommt { $digit-der } dreimal vor. Das sind die
    einzigen Ausnahmen: Sonst gibt es in { $kinds } für jede fehlende Ziffer genau zwei Plätze.
bug-banner = Annahme: { $cell } ist nicht { $digit }
bug-definition =
    Ohne { $digit-den } in A gäbe es keine Ausnahme: zwei Kandidaten in jeder leeren Zelle und zwei
    Plätze für jede fehlende Ziffer in jeder Einheit. Ein solches Gitter heißt BUG.
bug-second-solution =
    Hätte ein BUG eine Lösung, könnte jede dieser Zellen zu ihrem anderen Kandidaten wechseln. Jede
    Ziffer würde in jeder Einheit nur auf ihren anderen Platz wandern, und das wäre eine zweite Lösung. Ein
    BUG hat also keine Lösung oder mehrere, nie genau eine.
bug-conclusion =
    Dieser Schritt setzt voraus, dass das Rätsel genau eine Lösung hat. Das Gitter darf also kein BUG
    werden. Nur { $digit-der } in A verhindert das, also { $result-inv }.

bug-n-legend-cells = die Zellen mit mehr als zwei Kandidaten
bug-n-cells =
    Bis auf { $cells } hat jede leere Zelle genau zwei Kandidaten. Zählt man jede Ziffer in jeder
    Einheit, zeigen sich die Zusatzkandidaten: { $extras }.
bug-n-banner = Annahme: Kein Zusatzkandidat ist wahr
bug-n-definition =
    Ohne sie hätte jede leere Zelle zwei Kandidaten, und in { $kinds } gäbe es für jede fehlende Ziffer
    zwei Plätze. Ein solches Gitter heißt BUG.

oddagon-legend-digits = die beiden Ziffern, die die Schleife nicht füllen können
oddagon-loop =
    { $cells } bilden eine Schleife aus { $size-word } Zellen: Jede sieht die nächste, und die letzte
    sieht die erste. Alle haben die Kandidaten { $digits }.
oddagon-banner = Annahme: Die Schleife enthält nur { $digits }
oddagon-alternate =
    Enthielte die Schleife nichts anderes, würden sich die beiden Ziffern abwechseln, denn Nachbarn müssen
    verschieden sein. Sei { $first } { $digit-ein }. Dann ist die nächste Zelle { $other }, die übernächste { $digit } und so weiter.
oddagon-impossible =
    { $size-word } ist ungerade, also wäre auch { $last } { $digit-ein }. Diese Zelle sieht aber
    { $first }. Beginnt man mit { $other-dem }, scheitert es genauso.
oddagon-must-escape = Eine Zelle der Schleife muss also einen Zusatzkandidaten nehmen: { $extras-alternatives }.
