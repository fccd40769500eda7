### See ../en/chain-links.ftl for what each message and argument means.

verify-link-fails = Verbindung { $number }, `{ $link }`, gilt nicht: { $why-capital }
verify-closing-link-fails = die schwache Verbindung, die die Schleife schließt, gilt nicht: { $why-capital }
verify-no-link = die Kette hat keine Verbindung; verbinde zwei Knoten mit `=`
verify-not-alternating =
    Verbindung { $number }, `{ $link }`, ist die zweite { $is_weak ->
        [yes] schwache
       *[no] starke
    } Verbindung in Folge; starke und schwache Verbindungen müssen sich abwechseln
verify-weak-end =
    eine Kette muss mit einer starken Verbindung (`=`) beginnen und enden, wenn sie nicht zu ihrem
    ersten Knoten zurückkehrt
verify-loop-from-group =
    eine Schleife mit zwei schwachen Verbindungen am ersten Knoten muss bei einem einzelnen Kandidaten
    beginnen; lass diesen Knoten weg, um mehrere zu streichen
verify-needs-uniqueness =
    die Kette nutzt ein eindeutiges Rechteck; dafür muss das Rätsel genau eine Lösung haben, und die
    Eindeutigkeitstechniken müssen eingeschaltet sein

verify-conclusion-absent =
    die Folgerung betrifft { $absent-digit-den } in { $absent-cell }, aber diesen Kandidaten gibt es
    dort nicht
verify-does-not-follow = jede Verbindung gilt, aber { $claimed } folgt nicht; die Kette ergibt { $proved }
verify-loop-removes-nothing =
    jede Verbindung gilt, aber die Schleife streicht nichts: Kein Kandidat wird von beiden Seiten einer
    schwachen Verbindung ausgeschlossen
verify-chain-removes-nothing =
    jede Verbindung gilt, aber die Kette streicht nichts: Kein Kandidat wird von beiden Enden
    ausgeschlossen

link-not-a-candidate = { $digit } ist in { $cells-or } kein Kandidat

link-weak-same-candidate = { $candidate } steht auf beiden Seiten
link-weak-out-of-sight = { $first } und { $second } können beide wahr sein, denn ihre Zellen sehen einander nicht
link-weak-unrelated = { $first } und { $second } können beide wahr sein, denn sie teilen weder Zelle noch Ziffer

link-same-sides = ihre beiden Seiten sind gleich
link-cell-has-others = { $cell } kann auch { $others-or } sein
link-no-shared-unit = { $cells } liegen in keiner gemeinsamen Einheit
link-unit-has-others = in { $unit-dat } passt { $digit-der } auch in { $others-or }

link-digits-differ = ihre Ziffern sind verschieden, und { $why }
link-set-cell-filled = { $cell } ist schon gefüllt
link-set-no-shared-unit = { $cells } liegen in keiner gemeinsamen Einheit, sind also keine fast gebundene Menge
link-set-wrong-size =
    { $cells } sind keine fast gebundene Menge: Sie haben die Kandidaten { $digits }, aber
    { $cells-count } Zellen brauchen genau { $needed }
link-leaves-out = sie lässt { $candidate } aus
link-set-wrong-sides =
    eine Seite muss aus allen Plätzen einer Ziffer in der Menge bestehen, die andere aus einem
    Kandidaten außerhalb
link-set-leaves-others = auch wenn die Menge gebunden ist, kann { $cell } noch { $digit } sein

link-rectangle-misplaced =
    ein Rechteck kann eine Kette nur beenden oder eine Verbindung beschriften wie in `=[(27)UR:r12c14]=`
link-rectangle-sides-differ =
    `-[UR]-` verbindet zwei Seiten mit demselben Paar, wie in `(5=27)r12c1 -[UR]- (27=5)r12c4`
link-rectangle-wrong-shape =
    ein eindeutiges Rechteck hat zwei Ziffern und vier Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken
link-rectangle-has-given = { $cell } ist eine Vorgabe, die Ziffern des Rechtecks ließen sich also nicht tauschen
link-rectangle-not-extra = { $candidate } ist kein Zusatzkandidat des Rechtecks
link-rectangle-has-others = das Rechteck ließe sich auch durch { $others-or } vermeiden
