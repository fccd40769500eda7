### See ../en/explain-leftovers.ftl for what each message and argument means.

leftovers-legend = Reste, die dieselben Ziffern enthalten
leftovers-legend-regions = die verglichenen Regionen
leftovers-legend-source = alles, was in die leeren Zellen von A passt
leftovers-legend-owed = { $digit-der }, die auch B braucht
leftovers-legend-places = eine davon ist { $digit-ein }

leftovers-sides = { $lines } enthalten jede Ziffer { $lines-count-word }mal, und { $regions } ebenso.
leftovers-of-lines =
    Diese { $lines-first-kind-plural } ragen mit { $cells } aus diesen Regionen heraus: Das ist der Rest { $letter }.
leftovers-of-regions =
    Diese Regionen ragen mit { $cells } aus diesen { $lines-first-kind-plurals } heraus: Das ist der Rest { $letter }.
leftovers-law = Alle übrigen Zellen haben sie gemeinsam, also enthalten A und B dieselben Ziffern.

leftovers-absent = Keine Zelle von A kann { $digits-or } sein.
leftovers-matched =
    B enthält { $digits-den } schon so oft wie A, und in A gibt es dafür keinen weiteren Platz.
leftovers-barred = B muss mit A übereinstimmen, also { $result-inv }.

leftovers-owed =
    { $had ->
        [0] A hat { $digit-den } in { $cells }, also braucht auch B { $digit-einen }.
        [one] A hat { $digit-den } in { $cells }, B hat die Ziffer aber bisher nur einmal und braucht sie noch einmal.
       *[other] A hat { $digit-den } in { $cells }, B hat die Ziffer aber bisher nur { $had-word }mal und braucht sie noch einmal.
    }
leftovers-placed = B hat dafür nur einen Platz, also { $result-inv }.
leftovers-locked =
    Sie muss in { $cells-or } stehen. Eine Zelle, die all diese Plätze sieht, kann nicht { $digit } sein,
    also { $result-inv }.
