### See ../en/diagram.ftl for what each message and argument means.

diagram-board = Ein { $variant }
alt-step = { $name }: { $result-capital }.
alt-step-on-digit = { $name } für die Ziffer { $digit }: { $result-capital }.
alt-near-miss = Ein Trugbild der Technik „{ $name }“. Es stimmt nicht, dass { $result-sub }.
alt-near-miss-on-digit = Ein Trugbild der Technik „{ $name }“ für die Ziffer { $digit }. Es stimmt nicht, dass { $result-sub }.
alt-answer = { $name }. Deine Antwort: { $result-capital }.
alt-board = { $name }; { $filled } von { $all } Zellen sind gefüllt.
alt-marked = Markiert: { $things }.
alt-cube-face = { $name }.
alt-frame-supposing = { $supposition }. { $reason }

legend-pattern = das Muster
legend-end = einer davon ist wahr
legend-extra = Zusatzkandidat
legend-colour = eine Farbe
legend-opposite-colour = die Gegenfarbe
legend-second-colour = eine Farbe des zweiten Verbunds
legend-second-opposite-colour = ihre Gegenfarbe
legend-spoiler = was das Muster zerstört
legend-removed = gestrichen
legend-placed = gesetzt
legend-other-candidate = anderer Kandidat
legend-ruled-out = ausgeschlossen
legend-strong-link = starke Verbindung: mindestens einer ist wahr
legend-weak-link = schwache Verbindung: höchstens einer ist wahr
legend-forces = erzwingt
legend-sees = sieht
legend-base = Basiseinheit
legend-cover = Deckeinheit
legend-set = eine Menge von Zellen
legend-group = eine Gruppe: wahr, wenn ein Mitglied wahr ist
legend-narrow-cell = schmale Zelle: Kandidaten nicht gezeigt
legend-blank-cell = leere Zelle: Kandidaten nicht gezeigt
legend-many-cells = { $cells-count } Zellen

legend-chosen-to-remove = zum Streichen gewählt
legend-chosen-to-place = zum Setzen gewählt

legend-rightly-removed = zu Recht gestrichen
legend-rightly-placed = zu Recht gesetzt
legend-tempting-to-remove = verlockt zum Streichen, ist aber nicht bewiesen
legend-tempting-to-place = verlockt zum Setzen, ist aber nicht bewiesen
legend-at-first-sight = Auf den ersten Blick:

legend-true = wahr
legend-false = falsch

truths-label = Wahrheiten und Verbindungen
truths-truth-count =
    { $truth_count ->
        [one] { $truth_count-word } Wahrheit
       *[other] { $truth_count-word } Wahrheiten
    }
truths-link-count =
    { $link_count ->
        [one] { $link_count-word } Verbindung
       *[other] { $link_count-word } Verbindungen
    }
truths-heading = { truths-truth-count }, { truths-link-count }: Rang { $rank }
truths-name = { $technique } als { truths-truth-count } und { truths-link-count }
truths-listed = Wahrheiten: { $truths }. Verbindungen: { $links }.
truths-cell = Zelle { $cell }
truths-digit-in-unit = { $digit } in { $unit-dat }
truths-extras = die Zusatzkandidaten
truths-rank-0 =
    Es gibt so viele Verbindungen wie Wahrheiten. Die Wahrheiten brauchen also jede Verbindung auf, und
    jeder andere Kandidat in einer Verbindung ist falsch.
truths-higher-rank =
    { $rank ->
        [one] Eine Verbindung ist
       *[other] { $rank-word-capital } Verbindungen sind
    } übrig. Ein Kandidat außerhalb der Wahrheiten, der in { $needed-word } Verbindungen zugleich liegt,
    ist also falsch.
truths-legend-candidate = ein Kandidat einer Wahrheit
truths-legend-truth-line = Wahrheit: mindestens einer darauf ist wahr
truths-legend-link-line = Verbindung: höchstens einer darauf ist wahr
truths-legend-truth-area = eine Zelle oder ein Block als Wahrheit
truths-legend-link-area = eine Zelle oder ein Block als Verbindung
truths-legend-extras = einer der Zusatzkandidaten ist wahr

cube-label =
    { $face ->
       *[row-column] Zeilen mal Spalten
        [row-digit] Zeilen mal Ziffern
        [column-digit] Spalten mal Ziffern
    }
cube-heading =
    { $face ->
       *[row-column] Abwärts: Zeilen · Quer: Spalten · Innen: Ziffern
        [row-digit] Abwärts: Zeilen · Quer: Ziffern · Innen: Spalten
        [column-digit] Abwärts: Spalten · Quer: Ziffern · Innen: Zeilen
    }
cube-name =
    { $face ->
       *[row-digit] { $technique }, neu gezeichnet mit den Zeilen abwärts und den Ziffern quer
        [column-digit] { $technique }, neu gezeichnet mit den Spalten abwärts und den Ziffern quer
    }
cube-squares =
    { $face ->
       *[row-column] Jedes Feld ist eine Zelle und nennt die Ziffern, die hineinpassen.
        [row-digit] Jedes Feld ist eine Ziffer in einer Zeile und nennt die Spalten, in die sie passt.
        [column-digit] Jedes Feld ist eine Ziffer in einer Spalte und nennt die Zeilen, in die sie passt.
    }
cube-squares-one-digit = Jedes Feld ist eine Zelle. Von ihren Kandidaten ist nur { $digit-der } gezeichnet.
cube-pattern = Hier ist der Schritt { $pattern }.
cube-fish =
    { $size ->
        [2] ein X-Wing
        [3] ein Schwertfisch
       *[4] eine Qualle
    }
cube-hidden-subset =
    { $size ->
        [2] ein verstecktes Paar
        [3] ein verstecktes Tripel
       *[4] ein verstecktes Quartett
    }
cube-naked-subset =
    { $size ->
        [2] ein nacktes Paar
        [3] ein nacktes Tripel
       *[4] ein nacktes Quartett
    }
cube-pattern-with-fact =
    Hier ist der Schritt { $pattern }: Für { $slice } sind { $bases } auf { $covers } beschränkt.
cube-rows =
    { $numbers-count ->
        [one] Zeile { $numbers }
       *[other] die Zeilen { $numbers }
    }
cube-columns =
    { $numbers-count ->
        [one] Spalte { $numbers }
       *[other] die Spalten { $numbers }
    }
cube-digits =
    { $digits-count ->
        [one] die Ziffer { $digits }
       *[other] die Ziffern { $digits }
    }
cube-legend-pattern = das Muster des ersten Gitters, gedreht
cube-legend-lines = wo das Muster liegt
