### See ../en/near-miss.ftl for what each message and argument means.

near-miss-technique =
    { $id ->
       *[other] { $name-ein }
        [almost-locked-candidates] { $name }
        [law-of-leftovers] { $name-der }
        [rule-of-45] { $name-der }
        [pattern-overlay] { $name-der }
        [brute-force] { $name }
    }

near-miss-verdict = Sieht aus wie { $technique }, ist es aber nicht
near-miss-verdict-too-far = { $name }: ein echtes Muster, aber ein falscher Schluss
near-miss-verdict-tridagon = Ein echtes Tridagon mit einem übersehenen Wächter

near-miss-opening =
    { $cells-count ->
        [one] { $cells } sieht aus wie { $technique } und legt nahe, dass { $result-sub }.
       *[other] Das Muster in { $cells } sieht aus wie { $technique } und legt nahe, dass { $result-sub }.
    }
near-miss-opening-real =
    Das Muster in { $cells } ist tatsächlich { $technique }. Es verlockt zu dem Schluss, dass { $result-sub }.
near-miss-opening-bug =
    Bis auf { $cells } hat jede leere Zelle zwei Kandidaten. Das sieht aus wie { $technique } und legt
    nahe, dass { $result-sub }.
near-miss-opening-tridagon =
    Die zwölf Zellen in { $boxes-dat } bilden { $technique }, und das legt nahe, dass { $result-sub }.
near-miss-closing = In der Lösung { $truth-inv }. Der Zug würde das Rätsel also unlösbar machen.

near-miss-another-digit = Aber { $cell } kann auch { $digit } sein.
near-miss-another-place = Aber { $unit } hat noch einen Platz für { $digit-den }, nämlich { $cell }.
near-miss-another-way-out =
    Aber { $cell } kann auch { $digit } sein, und das ist ein weiterer Ausweg aus dem verbotenen Muster.
near-miss-overlooks = Dabei wird aber { $spoiler } übersehen.

near-miss-two-places = Es bleiben also zwei Plätze, und jeder könnte der richtige sein.
near-miss-outside-intersection =
    Diese Zelle liegt nicht in { $cover-dat }. { $unit-kind-der-capital } ist für die Ziffer also nicht
    auf { $cover-acc } angewiesen.
near-miss-spare-cell =
    Das sind { $cell_count-word } Zellen für { $digit_count-word } Ziffern, eine der Zellen ist also frei
    für etwas anderes.
near-miss-outside-cover =
    Diese Zelle liegt nicht in { $cover-dat }. { $unit-kind-im-capital } muss { $digit-der } also
    nicht innerhalb der Abdeckung stehen.
near-miss-another-fin = Das ist eine weitere Flosse, und { $victim } sieht sie nicht.
near-miss-link-not-strong =
    { $digit-der } muss dort also nicht in { $places-or } stehen: Die Verbindung dazwischen ist nicht stark.
near-miss-not-confined =
    Anders als das Muster annimmt, muss { $digit-der } dort also nicht in { $places-or } stehen.

near-miss-cell-allows = Das Muster erlaubt dieser Zelle nur { $digits }.
near-miss-two-digits = Es bleiben also zwei Ziffern, und jede könnte die richtige sein.
near-miss-cell-link-not-strong =
    Bei drei Kandidaten erzwingt der Verlust des einen keinen anderen: Die Verbindung in der Zelle ist
    nicht stark.
near-miss-pivot = Diese Zelle ist der Drehpunkt, und ist sie { $digit }, muss keine Zange { $target } sein.
near-miss-pincer =
    Eine Zange darf nur zwei Kandidaten haben: Bei dreien macht der Verlust des einen sie nicht zur
    { $target }.
near-miss-no-petal = Jeder Kandidat des Stiels braucht ein Blütenblatt, und dieser hat keines.
near-miss-unseen-by-victim = Das ist ein weiterer Platz für { $victim-digit-den }, und { $victim-cell } sieht ihn nicht.
near-miss-wing-unrestricted =
    Die Zelle sieht { $digit-den } in { $other } nicht, die Ziffer ist also nicht beschränkt: Der Wing
    kann sie zweimal nutzen.
near-miss-sets-unrestricted =
    Die Zelle sieht { $digit-den } in { $other } nicht, die Ziffer ist also nicht beschränkt: Beide Mengen
    können sie nutzen.
near-miss-in-both-groups =
    Die Zelle sieht { $digit-den } in { $other } nicht. Die Ziffer gehört also zu beiden Gruppen, und jede
    kann sie einmal nutzen.
near-miss-petal-unseen =
    Die Zelle sieht { $digit-den } in { $other } nicht, der Stiel kann sie diesem Blütenblatt also nicht
    wegnehmen.
near-miss-digits-for-cells =
    { $cells-count ->
        [one] { $digits-count-word } Ziffern für { $cells-count-word } Zelle
       *[other] { $digits-count-word } Ziffern für { $cells-count-word } Zellen
    }
near-miss-digit-unused = Das sind { $count }, eine der Ziffern bleibt also ungenutzt.
near-miss-one-too-many = Das sind { $count }, eine zu viel.
near-miss-not-almost-locked = Das sind { $count }, die Menge ist also nicht fast gebunden.

near-miss-too-far = Aber so weit reicht es nicht.
near-miss-unseen =
    Aber { $victim-cell } sieht { $cells } nicht. { $victim-digit-ein-capital } in { $cells-count ->
        [one] dieser Zelle
       *[other] einer dieser Zellen
    } würde den Kandidaten also nicht ausschließen.
near-miss-loop-broken =
    Aber bei { $cells } wechseln die Verbindungen nicht ab. Die Schleife ist also nicht durchgehend, und
    ihre schwachen Verbindungen streichen nichts.
near-miss-loop-misses = Aber keine schwache Verbindung der Schleife schließt { $victim } von beiden Enden her aus.
near-miss-even-steps =
    Aber die Zellen, die { $victim-cell } sieht ({ $seen }), liegen eine gerade Zahl von Schritten
    auseinander. Sie enthalten also dieselbe Ziffer und schließen nur diese aus.
near-miss-other-digit-at-end =
    Aber jedes Ende kann das wahre sein: { $ends-or }. { $end-capital } ist eine andere Ziffer in einer
    anderen Zelle und schließt { $victim } nicht aus.
near-miss-coloured-itself =
    { $colour ->
       *[solid] Aber { $victim } ist selbst als massiv markiert, und nichts erweist diese Farbe als falsch.
        [hollow] Aber { $victim } ist selbst als hohl markiert, und nichts erweist diese Farbe als falsch.
    }
near-miss-colour =
    { $colour ->
       *[solid] Farbe „massiv“
        [hollow] Farbe „hohl“
    }
near-miss-colour-misses =
    { $cluster ->
       *[only]
            Aber { $victim } entfällt nur, wenn beide Farben diesen Kandidaten ausschließen, und kein
            Kandidat der { near-miss-colour } tut das.
        [first]
            Aber { $victim } entfällt nur, wenn beide Gegenfarben der Brücke diesen Kandidaten
            ausschließen, und kein Kandidat der { near-miss-colour } des ersten Verbunds tut das.
        [second]
            Aber { $victim } entfällt nur, wenn beide Gegenfarben der Brücke diesen Kandidaten
            ausschließen, und kein Kandidat der { near-miss-colour } des zweiten Verbunds tut das.
    }
near-miss-proves-only = Das Muster beweist nur, dass { $result-sub }.

near-miss-given-corner =
    { $givens-count ->
        [one] Aber { $givens } ist eine Vorgabe.
       *[other] Aber { $givens } sind Vorgaben.
    } Eine Vorgabe lässt sich nicht tauschen, von diesem Rechteck droht also keine zweite Lösung.
near-miss-endo-fin =
    { $fins-count ->
        [one] Aber { $fins } liegt in mehr als einer Basiseinheit.
       *[other] Aber { $fins } liegen jeweils in mehr als einer Basiseinheit.
    }
near-miss-endo-fin-why =
    Dort würde { $digit-ein } sie alle zugleich versorgen. Die Basis muss die Ziffer also nicht
    { $size-word }mal liefern, und eine Deckeinheit kann sie anderswo bekommen.
near-miss-filled-cell =
    Zwar haben { $unseen } keinen Kandidaten { $digit }, aber in { $cell } steht { $digit-der } schon.
    Dieser Block braucht keine weitere, also können beide Zellen des Paars { $digit } sein.
near-miss-unswappable =
    { $units-count ->
        [one] Aber in { $units-dat } liegt nur eine Ecke.
       *[other] Aber in { $units-dat } liegt jeweils nur eine Ecke.
    } Ein Tausch von { $digits } würde dort die Ziffern ändern, er ergibt also keine zweite Lösung.
near-miss-false-bug =
    Aber ohne { $extra } müsste jeder Kandidat in jeder seiner Einheiten genau zweimal vorkommen, und
    { $digit-der } kommt in { $unit-dat } { $times-word }mal vor.

near-miss-legend-spoiler = der Kandidat, an dem es scheitert
near-miss-legend-out-of-sight = schließt den verlockenden nicht aus
near-miss-legend-given = eine Vorgabe
near-miss-legend-endo-fin = eine innere Flosse, doppelt gezählt
near-miss-legend-pair = das Paar
near-miss-legend-unseen = die drei Zellen, die keine der beiden sieht
near-miss-legend-placed-digit = die Ziffer, an der es scheitert
near-miss-legend-corners = die Ecken
near-miss-legend-rectangle-digits = die Ziffern des Rechtecks
near-miss-legend-one-corner = eine Einheit mit nur einer Ecke
near-miss-legend-miscounted-unit = eine Einheit, in der die Zählung nicht aufgeht
near-miss-legend-too-many = mehr als zwei in einer Einheit
