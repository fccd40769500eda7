### See ../en/links.ftl for what each message and argument means.

link-damaged = dieses Rätsel aus { $program } ist beschädigt oder abgeschnitten; kopiere es noch einmal ganz, in einer Zeile
link-too-large = dieser Link aus { $program } enthält weit mehr, als ein Rätsel braucht; kopiere das Gitter stattdessen als Text
link-only-an-id =
    das ist nur die Kennung eines Rätsels aus { $program }, und Links werden nie abgerufen; öffne es dort
    und kopiere das Gitter oder einen vollständigen Link
link-other-variant =
    dieser Link führt zu einem { $variant }, aber die Variante steht auf `{ $stated }`; stelle sie auf
    `{ $id }` oder lass sie weg

link-unknown-rules =
    { $count ->
        [one] dieses Rätsel nutzt { $rules }, eine Regel oder Zeichnung, die Pencilmark nicht kennt, und lässt sich hier nicht lösen
       *[other] dieses Rätsel nutzt { $rules }, Regeln oder Zeichnungen, die Pencilmark nicht kennt, und lässt sich hier nicht lösen
    }
link-rules-together = dieses Rätsel hat { $rules }, und Pencilmark löst immer nur eines davon
link-rule-16x16 = ein 16×16-Gitter
link-rule-diagonals = Diagonalen
link-rule-regions = unregelmäßige Regionen
link-rule-cages = Käfige
link-one-diagonal = dieses Rätsel hat nur eine Diagonale, und Pencilmark braucht beide oder keine
link-cage-without-sum = dieses Rätsel hat einen Käfig ohne Summe, und Pencilmark braucht für jeden Käfig eine
link-no-regions = dieses Rätsel hat Zellen ohne Block oder Region, und Pencilmark braucht für jede Zelle eines von beiden
link-overlapping-regions = dieses Rätsel hat Regionen, die sich überschneiden, und diese Regel kennt Pencilmark nicht
link-other-size = dieses Rätsel ist { $side }×{ $side } groß, und Pencilmark löst nur 9×9- und 16×16-Gitter

link-unknown-page =
    dieser Link aus SudokuWiki gehört zu { $page }; Pencilmark liest von dort nur Standard-, X-, Chaos- und
    Killer-Sudokus
link-jigsaw-without-regions =
    dieser Link aus SudokuWiki hat kein `jigmap` und enthält deshalb keine Regionen, und Links werden nie
    abgerufen; gib die Zellen und die Regionen als Text an
link-coach-version =
    dieser Code aus sudoku.coach hat eine andere Version; öffne ihn dort und kopiere einen Code, der mit
    `SCv7_32_` beginnt
link-coach-size = dieses Rätsel aus sudoku.coach ist { $side }×{ $side } groß, und von dort werden nur 9×9-Rätsel gelesen
link-opensudoku-invalid = diese OpenSudoku-Datei ist kein gültiges XML oder abgeschnitten; exportiere sie noch einmal
link-opensudoku-empty = diese OpenSudoku-Datei enthält keine Spiele
