### See ../en/explain-fish.ftl for what each message and argument means.

fish-kind-mixed = Einheit
    .plural = Einheiten
    .plurals = Einheiten
    .gender = f
    .id = mixed

fish-legend-base = Basis: { $kind-plural }, denen { $digit-der } fehlt
fish-legend-cover = Abdeckung: { $kind-plural } mit Platz für je { $digit-einen }
fish-legend-body = Plätze für { $digit-den } in der Basis
fish-legend-fins = Flossen
fish-base-first = { $unit } braucht { $digit-einen }, und dafür kommt nur { $cells-or } infrage.
fish-base-next = In { $unit-dat } muss sie in { $cells-or } stehen.
fish-base-last = { fish-base-next } Diese { $size-word } { $kind-plural } bilden die Basis.
fish-second-cover = Dieselbe Basis lässt sich auf eine zweite Weise abdecken.
fish-cover = Alle diese Plätze liegen in { $cover-dat }. Das ist die Abdeckung.
fish-cover-except = Bis auf { $cells } liegen alle diese Plätze in { $cover-dat }. Das ist die Abdeckung.
fish-fins =
    { $fins-count ->
        [one] { $fins } ragt aus der Abdeckung heraus und heißt Flosse.
       *[other] { $fins } ragen aus der Abdeckung heraus und heißen Flossen.
    }
fish-endo-fin =
    { $fin } liegt in { $units-dat }. Dort würde { $digit-ein } mehrere Basiseinheiten zugleich versorgen
    und die Zählung stören. Die Zelle gilt deshalb als Flosse: als innere Flosse.

fish-count =
    { $finned ->
        [yes] Dann bringen die { $size-word } { $base_kind-plural } der Basis
       *[no] Die { $size-word } { $base_kind-plural } der Basis bringen
    } { $digit-den } { $size-word }mal in die { $size-word } { $cover_kind-plural } der Abdeckung.
    { $cover_kind-kein-capital } kann sie zweimal aufnehmen, also bekommt { $cover_kind-jeder } der
    Abdeckung sie aus der Basis.
fish-cannibal =
    { $cell } gehört zum Fisch, liegt aber in { $units-dat }. Dort würde { $digit-ein } mehrere
    Deckeinheiten verbrauchen und dem Rest der Basis zu wenige lassen. Die Zelle ist also nicht
    { $digit }. Das nennt man Kannibalismus.
fish-conclusion = Keine andere Zelle in den { $kind-plurals } der Abdeckung kann { $digit } sein, also { $result-inv }.
fish-conclusion-with-cannibals =
    Auch außerhalb der Basis kann keine Zelle in den { $kind-plurals } der Abdeckung { $digit } sein. Also
    { $result-inv }.
fish-conclusion-cannibals-only = Also { $result-inv }.

x-wing-banner = Annahme: { $cell } ist { $digit }
x-wing-diagonal =
    { $is_second ->
        [yes] Ist stattdessen
       *[no] Ist
    } { $start } { $digit-ein }, scheidet { $blocked } aus, denn beide liegen in { $cover-dat }. In
    { $base-dat } steht { $digit-der } dann in { $end }.
x-wing-either-way = So oder so steht { $digit-der } in { $cover-dat } jeweils in einer der vier Ecken.

finned-fish-banner-fin =
    { $fins-count ->
        [one] Annahme: Die Flosse ist { $digit }
       *[other] Annahme: Eine Flosse ist { $digit }
    }
finned-fish-fin-shares-unit =
    Ist { $fins-or } { $digit-ein }, { $victims-count ->
        [one] scheidet { $victims } aus, denn die Zelle liegt
       *[other] scheiden { $victims } aus, denn sie liegen
    } wie { $fins-count ->
        [one] die Flosse
       *[other] jede Flosse
    } in { $unit-dat }.
finned-fish-fin-is-seen =
    Ist { $fins-or } { $digit-ein }, { $victims-count ->
        [one] scheidet { $victims } aus, denn die Zelle sieht
       *[other] scheiden { $victims } aus, denn sie sehen
    } { $fins-count ->
        [one] die Flosse
       *[other] jede Flosse
    }.
finned-fish-banner-no-fin =
    { $fins-count ->
        [one] Annahme: Die Flosse ist nicht { $digit }
       *[other] Annahme: Keine Flosse ist { $digit }
    }
finned-fish-no-fin =
    Ist dagegen { $fins-count ->
        [one] die Flosse { $digit-kein }
       *[other] keine Flosse { $digit-ein }
    }, liegt jeder übrige Platz der Basis { $has_endo_fins ->
        [yes] in der Abdeckung und in nur einer Basiseinheit
       *[no] in der Abdeckung
    }.
finned-fish-sashimi = In { $unit-dat } bleibt dann nur { $cells }. Das macht diesen Fisch zum Sashimi.
finned-fish-outside-base =
    { $cells-count ->
        [one] { $cells } liegt in { $units-dat }, aber außerhalb der Basis, und kann auch in diesem Fall nicht { $digit } sein.
       *[other] { $cells } liegen in { $units-dat }, aber außerhalb der Basis, und können auch in diesem Fall nicht { $digit } sein.
    }
finned-fish-conclusion =
    Einer der beiden Fälle muss gelten, und keiner erlaubt { $digit-den } in { $victims-or }. Also
    entfällt sie in { $victims-count ->
        [one] dieser Zelle
       *[other] diesen Zellen
    }.
