### See ../en/tools.ftl for what each message and argument means.

drawn-empty = Wähle den ersten Kandidaten: erst eine Zelle, dann die Ziffer.
drawn-start = Die Kette beginnt bei { $node-dat }.
drawn-weak = Die schwache Verbindung gilt.
drawn-strong = Die starke Verbindung gilt.
drawn-strong-cell = Die starke Verbindung gilt: { $cell } hat keinen anderen Kandidaten.
drawn-strong-unit = Die starke Verbindung gilt: { $unit } hat keinen anderen Platz für { $digit-den }.
drawn-strong-set = Die starke Verbindung gilt: { $cells } sind eine fast gebundene Menge.
drawn-next-strong = Was muss wahr sein, wenn { $node } falsch ist?
drawn-next-weak = Noch entfällt nichts. Was muss falsch sein, wenn { $node } wahr ist?
drawn-can-close = Wähle { $node } noch einmal, um eine Schleife zu schließen.
drawn-result = { $technique }: { $result-capital }.
drawn-result-also = { $technique } (auch { $others }): { $result-capital }.
drawn-idle-loop = Jede Verbindung der Schleife gilt, aber sie streicht nichts.
drawn-not-on-variant = Im { $variant } kann der Löser nicht beweisen, was diese Kette streicht.
drawn-not-proved = Der Löser kann nicht beweisen, dass diese Kette etwas streicht.

drawn-not-a-candidate = { $candidate-digit } ist in { $candidate-cell } kein Kandidat.
drawn-not-a-group = Eine Gruppe ist eine Ziffer in Zellen derselben Einheit.
drawn-not-strong = Das ist keine starke Verbindung: { $why-capital }.
drawn-unrelated = Das ist keine starke Verbindung: Die beiden teilen weder Zelle noch Ziffer.
drawn-not-weak = Das ist keine schwache Verbindung: { $why-capital }.
drawn-repeated = Die Kette nutzt { $node } schon.
drawn-loop-is-closed = Die Schleife ist geschlossen, es lässt sich nichts mehr anfügen.
drawn-refused = Die Kette gilt nicht: { $why-capital }.

drawn-legend-node = in der Kette
drawn-legend-end = ein Ende
drawn-legend-mistake = keine Verbindung

why-true = Nichts schließt es aus: In der Lösung ist { $candidate-cell } { $candidate-digit-ein }.
why-given = In { $cell } ist { $given } vorgegeben.
why-seen =
    { $candidate-cell } kann nicht { $candidate-digit } sein, denn { $unit } enthält die Ziffer schon, nämlich in { $other }.
why-not-loaded = Das Rätsel kam mit Notizen, und darin fehlt { $candidate-digit-der } in { $candidate-cell }.
why-proved =
    { $count ->
        [one] So zeigt sich, dass { $candidate-cell } nicht { $candidate-digit } ist.
       *[other] In { $count-word } Schritten zeigt sich, dass { $candidate-cell } nicht { $candidate-digit } ist.
    }
why-displaced =
    { $count ->
        [one] { $candidate-cell } ist nicht { $candidate-digit }, weil { $placed-cell } { $placed-digit-ein } sein muss.
       *[other] { $candidate-cell } ist nicht { $candidate-digit }, weil { $placed-cell } { $placed-digit-ein } sein muss, wie diese { $count-word } Schritte zeigen.
    }
why-deep =
    { $candidate-cell } ist nicht { $candidate-digit }, aber der Löser findet dafür noch keinen kurzen
    Grund. Frage noch einmal, wenn das Gitter voller ist.

singles-filled =
    { $count ->
        [0] Es gibt keinen Einer zum Eintragen.
        [one] Ein Einer ist eingetragen.
       *[other] { $count } Einer sind eingetragen.
    }

order-stuck = Keine Technik dieser Website greift hier, die Ziffer wird also durch Suchen gefunden.
order-unfinished =
    Die Techniken dieser Website reichen für dieses Rätsel nicht: In Schritt { $number } wird eine Ziffer
    durch Suchen gefunden.

request-chain-too-long = eine Kette kann höchstens { $limit } Knoten haben
request-unreadable-line = Zeile { $line }: { $why }
