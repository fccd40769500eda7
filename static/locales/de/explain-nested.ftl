### See ../en/explain-nested.ftl for what each message and argument means.

nested-plan =
    Zu zeigen ist, dass { $start } nicht { $premise-digit } sein kann. { $count ->
        [one] Dafür braucht es ein kleineres Ergebnis, einen Hilfssatz, der zuerst bewiesen wird.
       *[other] Dafür braucht es { $count-word } kleinere Ergebnisse, sogenannte Hilfssätze, die zuerst bewiesen werden.
    }
nested-main = Nun zum Hauptnetz. Beginne wieder beim echten Gitter und nimm an, { nested-premise-true }.
nested-premise-true = { $premise-cell } ist { $premise-digit }
nested-premise-false = { $premise-cell } ist nicht { $premise-digit }
    .inv = ist { $premise-cell } nicht { $premise-digit }

nested-lemma-banner = Hilfssatz { $number }, Annahme: { nested-premise-true }
nested-lemma =
    { $conditions-count ->
        [0] Hilfssatz { $number }: { nested-premise-false }.
            Nimm zum Beweis an, { nested-premise-true }.
        [one] Hilfssatz { $number }: Angenommen, { $conditions }. Dann { nested-premise-false.inv }.
            Nimm zum Beweis an, die Bedingung gilt und { nested-premise-true }.
       *[other] Hilfssatz { $number }: Es gelte: { $conditions-statements }. Dann { nested-premise-false.inv }.
            Nimm zum Beweis an, die Bedingungen gelten und { nested-premise-true }.
    }
nested-lemma-proved = Hilfssatz { $number } ist bewiesen.
nested-by-lemma =
    { $conditions-count ->
        [0] Nach Hilfssatz { $number } { nested-premise-false.inv }.
       *[other] Hilfssatz { $number } greift, denn { $conditions-statements }.
            Also { nested-premise-false.inv }.
    }
nested-condition-digit = { $cells-or } ist { $digit }
nested-condition-pair = { $cells } enthalten das Paar { $digits }

nested-naked-pair = { $causes-statements }. Also sind { $cells } ein nacktes Paar: Sie enthalten { $digits }.
nested-hidden-pair =
    { $causes-statements }. Also sind { $cells } ein verstecktes Paar: die einzigen Plätze für
    { $digits } in { $unit-dat }.

nested-places-taken-by-pair =
    { $cells-count ->
        [one] { $cells } ist mit dem Paar { $digits } besetzt
       *[other] { $cells } sind mit dem Paar { $digits } besetzt
    }
nested-cell-is-in-pair = ist { $digits-or }

nested-legend-denied = durch einen Hilfssatz ausgeschlossen
