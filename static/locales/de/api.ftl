### See ../en/api.ftl for what each message and argument means.

hint-digits =
    { $digits-count ->
        [one] Achte auf die Ziffer { $digits }.
       *[other] Es geht um die Ziffern { $digits }.
    }
hint-many-digits = Viele Ziffern sind beteiligt, und das Ergebnis betrifft { $digits-der }.
hint-units = Suche in { $units-dat }.
hint-cells =
    { $cells-count ->
        [one] Die Zelle ist { $cells }.
       *[other] Das Muster liegt in { $cells }.
    }
hint-many-cells = Das Muster liegt in den { $cells-count } getönten Zellen.

verdict-right = { $technique }: Damit { $effects-inv }.
verdict-none-here = Die Technik „{ $technique }“ greift in diesem Gitter nicht.
verdict-none-found = Die Suche hat für die Technik „{ $technique }“ hier nichts gefunden, konnte aber nicht alles prüfen.
verdict-overlooked = Die Technik „{ $technique }“ greift in diesem Gitter mindestens einmal.
verdict-incomplete =
    { $count ->
        [one] Deine Markierungen stimmen, aber dasselbe Muster liefert noch { $count } weitere.
       *[other] Deine Markierungen stimmen, aber dasselbe Muster liefert noch { $count } weitere.
    }
verdict-wrong-removal = In der Lösung ist { $candidate-cell } { $candidate-digit-ein }.
verdict-wrong-placement = In der Lösung ist { $candidate-cell } { $candidate-digit-kein }.
verdict-unsupported = Aus der Technik „{ $technique }“ folgt { $mark } hier nicht.
verdict-not-found = Die Suche konnte { $mark } mit der Technik „{ $technique }“ nicht herleiten, hat aber nicht alles geprüft.
verdict-other-technique = Es folgt aber aus der Technik „{ $technique }“.

verdict-only-removes = Hier streicht das Muster Kandidaten; es füllt keine Zelle.
verdict-only-places = Hier füllt das Muster eine Zelle, wähle also „Setzen“.
verdict-other-cell = Das Muster füllt eine andere Zelle.
verdict-digits-remain = Das Muster schließt { $digits-der } in { $cell } nicht aus.
verdict-in-pattern = Dieser Kandidat gehört zum Muster, und das Muster lässt ihn zu.
verdict-other-digit = Das Muster in diesem Gitter streicht { $digit-keinen }.
verdict-unseen = { $cell } sieht { $candidate } nicht, und dieser Kandidat könnte der wahre sein.
verdict-outside = { $cell } liegt nicht in { $units-dat }, und nur dort wirkt das Muster.
verdict-still-possible = Das Muster lässt sich auch mit { $digit-dem } in { $cell } füllen.

request-unknown-variant = es gibt keine Gitterart namens `{ $id }`
request-unknown-technique = es gibt keine Technik `{ $id }`
request-unknown-level = es gibt keine Schwierigkeit `{ $level }`
request-needs-shape = ein { $variant } hat seine eigene Form, füge es also als Text ein
request-play-does-not-fit = die Ziffern und Notizen passen nicht zu diesem Gitter
request-answer-off-board = die Antwort markiert einen Kandidaten, der nicht im Gitter steht
request-no-such-step = einen solchen Schritt gibt es hier nicht
request-not-on-variant = „{ $technique }“ gibt es im { $variant } nicht: { $reason-capital }
request-malformed = fehlerhafte Anfrage: { $detail }
request-failed = der Löser kann diesen Schritt nicht liefern: { $detail }

request-no-puzzle = es fand sich kein Rätsel, das die Techniken dieser Website lösen können; wähle eine andere Schwierigkeit
