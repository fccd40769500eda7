### See ../en/clashes.ftl for what each message and argument means.

clash-repeat = { $first } und { $second } sehen einander und können nicht beide { $digit } sein.
clash-mark = Die Notiz { $digit } in { $cell } widerspricht der Ziffer { $digit } in { $other }.
clash-region-size =
    { $count ->
        [one] Die Region bei { $cell } hat { $count } Zelle und braucht { $size }.
       *[other] Die Region bei { $cell } hat { $count } Zellen und braucht { $size }.
    }
clash-region-split = Die Region bei { $cell } hängt nicht zusammen.
clash-cage-split = Der Käfig bei { $cell } hängt nicht zusammen.
clash-cage-sum =
    { $count ->
        [one] Der Käfig bei { $cell } ist eine einzelne Zelle und kann nicht { $sum } ergeben.
       *[other] Im Käfig bei { $cell } ergeben keine { $count } verschiedenen Ziffern zusammen { $sum }.
    }
clash-cage-givens = Mit { $digits } kann der Käfig bei { $cell } nicht { $sum } ergeben.
clash-cages-total = Die Käfige ergeben zusammen { $total }, ein volles Gitter aber { $expected }. Prüfe die Summen.
