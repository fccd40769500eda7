### See ../en/notation.ftl for what each message and argument means.

notation-in-unit = { $pattern } in { $unit }
notation-search = Suche { $cell }
notation-loop = Ring
notation-no-place = keine { $digit } in { $unit }
notation-empty-cell = { $cell } leer
notation-extra = Zusatz={ $cells }
notation-extras = Zusätze={ $cells }
notation-subset = Teilmenge={ $cells }
notation-locked-in = { $digit } gebunden in { $units }
notation-locked = gebunden
notation-doubly-linked = doppelt verbunden
notation-links = Verbindungen={ $digits }
notation-stem = Stiel={ $cell }
notation-templates =
    { $count ->
        [one] { $count } Schablone
       *[other] { $count } Schablonen
    }
notation-cage = Käfig { $total }={ $cells }
notation-innies =
    45 in { $units }: { $count ->
        [one] Innenzelle
       *[other] Innenzellen
    } { $total }={ $cells }
notation-outies =
    45 in { $units }: { $count ->
        [one] Außenzelle
       *[other] Außenzellen
    } { $total }={ $cells }
