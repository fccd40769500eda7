### See ../en/formats.ftl for what each message and argument means.

read-input-failed = die Eingabe lässt sich nicht lesen: { $cause }
read-not-text = das ist kein Text; gib die Stellung als Ziffern an, nicht als Bild oder Arbeitsmappe
read-line-too-long = diese Zeile überschreitet die Grenze von { $megabytes } MB
read-text-too-long = das überschreitet die Grenze von { $megabytes } MB
read-position-too-long = das ist zu lang für eine einzelne Stellung
read-empty = hier steht keine Stellung: Die Eingabe ist leer
read-no-position =
    es wurde keine Stellung gefunden; gib 81 Zellen in einer Zeile oder 9 Zeilen zu je 9 an, mit einem
    Punkt für jede leere Zelle
read-second-position = hier beginnt eine zweite Stellung; gib nur eine an
read-stray-line = diese Zeile ist keine Stellung; ist sie ein Kommentar, beginne sie mit #
read-several-on-a-line = diese Zeile enthält mehrere Stellungen; schreibe jede in eine eigene Zeile
read-other-variant = diese Stellung ist ein { $variant }; stelle die Variante auf `{ $id }`

read-unknown-cell = `{ $name }` ist keine Zelle dieses Gitters; schreibe Zellen wie `r4c2`
read-invalid-cell = in { $cell } steht `{ $symbol }`, und das ist weder eine Ziffer noch das Zeichen dieses Gitters für eine leere Zelle
read-invalid-numbered-cell =
    in Zelle { $number } von { $count } steht `{ $symbol }`, und das ist weder eine Ziffer noch das Zeichen dieses Gitters für eine leere Zelle
read-cell-count =
    { $count ->
        [one] { $count } Zelle gefunden, aber ein Sudoku hat 81; schreibe jede leere Zelle als Punkt
       *[other] { $count } Zellen gefunden, aber ein Sudoku hat 81; schreibe jede leere Zelle als Punkt
    }
read-other-size = ein { $side }×{ $side }-Gitter mit { $count } Zellen gefunden, aber ein Sudoku hat 9 Zeilen zu je 9
read-row-count = { $rows } Zeilen und { $count } Zellen gefunden, aber ein Sudoku hat 9 Zeilen zu je 9
read-row-length = Zeile { $row } hat { $count } Zellen statt 9; schreibe jede leere Zelle als Punkt

read-digit-too-large = in { $cell } steht { $digit }, und das ist keine Ziffer dieses Gitters
read-twice-in-unit = { $unit } enthält die Ziffer { $digit } zweimal, in { $first } und { $second }
read-twice-in-cage = ein Käfig enthält die Ziffer { $digit } zweimal, in { $first } und { $second }
read-mark-sees-digit = { $cell } hat die Notiz { $digit }, sieht diese Ziffer aber in { $filled }; entferne die Notiz
read-cell-without-marks = { $cell } hat weder Ziffer noch Notizen; gib allen leeren Zellen Notizen oder keiner

read-sukaku-order =
    729 Zeichen sollten ein Sukaku sein, aber manche Ziffern stehen nicht an ihrer Stelle; schreibe
    mehrere Rätsel in getrennte Zeilen
read-sukaku-count = { $count } Stellen gefunden, aber ein Sukaku hat 729, neun für jede Zelle
read-link-without-puzzle =
    dieser Link enthält kein Rätsel, und Links werden nie abgerufen; kopiere das Gitter von der Seite
read-rounded-number =
    eine Tabellenkalkulation hat dieses Rätsel zu einer Zahl gerundet; formatiere die Spalte als Text und
    gib es neu ein
read-broken-beside-solution = das Rätsel neben dieser Lösung ist fehlerhaft; es braucht 81 Zellen ohne Lücke
read-saved-marks = ein Abschnitt [PencilMarks] lässt sich nicht lesen; entferne ihn oder kopiere die Notizen als Gitter
read-state-lacks-digit = in [State] fehlt eine Ziffer aus [Puzzle] darüber
read-library-stops-early =
    diese Bibliothekszeile endet zu früh; ihre gestrichenen Kandidaten müssen in derselben Zeile mit einem
    Doppelpunkt enden
read-library-candidate =
    der gestrichene Kandidat `{ $text }` sollte aus Ziffer, Zeile und Spalte bestehen, jeweils von 1 bis 9

read-json-invalid = das ist kein gültiges JSON: { $cause }
read-json-too-long = dieses JSON überschreitet die Grenze von { $megabytes } MB; gib eine Stellung pro Zeile an
read-json-no-key = dieses JSON-Objekt hat weder "cells" noch "position", "puzzle", "grid" oder "board"
read-json-not-a-position = dieses JSON ist keine Stellung; gib 9 Zeilen zu je 9 Zellen oder 81 Zellen an, jeweils von 0 bis 9
read-json-row = Zeile { $row } dieses JSON sollte 9 Zellen haben, jeweils von 0 bis 9
read-json-in-key = in `{ $key }`: { $error }
read-json-givens = "givens" enthält eine Ziffer, die in "cells" fehlt
read-json-marks-without-cells = Notizen in JSON brauchen neben "candidates" auch "cells" mit 81 Zeichen
read-json-candidates = "candidates" sollte aus 81 Zeichenketten mit Ziffern von 1 bis 9 bestehen
read-json-marks-in-filled-cell = "candidates" enthält Notizen für eine Zelle, die in "cells" gefüllt ist

read-regions-need-jigsaw = `regions:` gehört zu einem Chaos-Sudoku; stelle die Variante auf `jigsaw`
read-cages-need-killer = `cages:` gehört zu einem Killer-Sudoku; stelle die Variante auf `killer`
read-no-struck-section = dieses Gitter hat keinen Abschnitt `struck:`; gib ein Kandidatengitter oder eine Bibliothekszeile an
read-no-such-section = ein { $variant } hat keinen solchen Abschnitt; prüfe die Variante
read-section-twice = `{ $keyword }` kommt zweimal vor; gib hier nur eine Stellung an
read-variant-cell-count = { $count } Zellen gefunden, aber ein { $variant } hat { $expected }; schreibe `.` für eine leere
read-unexpected-symbol = `{ $symbol }` passt nicht als Zelle { $number }; schreibe eine Ziffer oder `.` für eine leere Zelle
read-struck-word = `{ $word }` ist kein gestrichener Kandidat; schreibe ihn wie `r4c2<>7`
read-zero-as-symbol =
    `0` könnte hier eine leere Zelle sein oder ein Symbol wie in 0 bis F; schreibe `.` für eine leere
    Zelle und G für das Symbol
read-samurai-gap = eine Ziffer steht in einer Lücke zwischen den Gittern; prüfe, ob jede Zeile 21 Zellen hat
read-samurai-disagrees =
    zwei Gitter widersprechen sich in { $cell }; gib sie in dieser Reihenfolge an: links oben, rechts
    oben, Mitte, links unten, rechts unten
read-jigsaw-count =
    ein Chaos-Sudoku besteht aus 81 Zellen und danach 81 Regionszeichen, hier stehen aber insgesamt
    { $count } Zeichen
read-region-size = Region `{ $label }` hat { $count } Zellen; jede Region muss 9 haben
read-cages-form = schreibe jeden Käfig wie `15=r1c12,r2c1`; oder gib einen Plan aus 81 Zeichen an und dann `a=15` für jedes
read-coded-cages = eine Zeile mit `3x3::k:` braucht 81 Zahlen zwischen Doppelpunkten
read-map-row = Zeile { $row } des Plans hat { $count } Zeichen; jede Zeile braucht 9
read-map-count = der Plan hat { $count } Zeichen und braucht 81; oder schreibe jeden Käfig wie `15=r1c12,r2c1`
read-label-without-sum = der Käfig `{ $label }` des Plans hat keine Summe; ergänze sie wie in `{ $label }=15`
read-in-cage = im Käfig `{ $cage }`: { $why }
read-cage-not-in-map = der Plan hat keinen Käfig `{ $label }`
read-cage-without-sum = `{ $word }` hat keine Summe; schreibe eine ganze Zahl
read-cages-overlap = { $cell } liegt in zwei Käfigen, { $cages }; Käfige dürfen sich nicht überschneiden
read-cell-in-no-cage = { $cell } liegt in keinem Käfig; ergänze den Käfig oder nenne die Zellen ohne Käfig wie in `0=r1c12,r2c1`
read-cage-impossible = der Käfig { $cage } ist unmöglich: Keine { $count } verschiedenen Ziffern ergeben zusammen { $sum }
read-cages-total = die Käfige ergeben zusammen { $total }, ein volles Gitter aber { $expected }; prüfe die Summen
