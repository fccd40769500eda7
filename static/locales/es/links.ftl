### See ../en/links.ftl for what each message and argument means.

link-damaged = este sudoku de { $program } está dañado o incompleto; vuelve a copiarlo entero, en una sola línea
link-too-large = este enlace de { $program } contiene mucho más de lo que necesita un sudoku; copia la cuadrícula como texto
link-only-an-id =
    esto solo contiene el identificador de un sudoku de { $program }, y los enlaces nunca se visitan;
    ábrelo allí y copia la cuadrícula o un enlace completo
link-other-variant =
    este enlace es de un { $variant }, pero la variante elegida es `{ $stated }`; elige `{ $id }`, o no
    indiques ninguna

link-unknown-rules =
    { $count ->
        [one] este sudoku usa { $rules }, una regla o un dibujo que Pencilmark no tiene, así que no puede resolverse aquí
       *[other] este sudoku usa { $rules }, reglas o dibujos que Pencilmark no tiene, así que no puede resolverse aquí
    }
link-rules-together = este sudoku tiene { $rules }, y Pencilmark solo los resuelve por separado
link-rule-16x16 = una cuadrícula de 16×16
link-rule-diagonals = diagonales
link-rule-regions = regiones irregulares
link-rule-cages = jaulas
link-one-diagonal = este sudoku tiene una sola diagonal, y Pencilmark necesita las dos o ninguna
link-cage-without-sum = este sudoku tiene una jaula sin suma, y Pencilmark necesita una suma para cada jaula
link-no-regions = este sudoku tiene casillas sin bloque ni región, y Pencilmark necesita que todas estén en alguno
link-overlapping-regions = este sudoku tiene regiones que se solapan, una regla que Pencilmark no tiene
link-other-size = este sudoku es de { $side }×{ $side }, y Pencilmark solo resuelve cuadrículas de 9×9 y 16×16

link-unknown-page =
    este enlace de SudokuWiki es de { $page }; Pencilmark solo lee sus sudokus clásicos, X, irregulares y
    killer
link-jigsaw-without-regions =
    este enlace de SudokuWiki no tiene `jigmap`, así que no incluye las regiones, y los enlaces nunca se
    visitan; escribe las casillas y las regiones como texto
link-coach-version =
    este código de sudoku.coach es de otra versión; ábrelo allí y copia un código que empiece por
    `SCv7_32_`
link-coach-size = este sudoku de sudoku.coach es de { $side }×{ $side }, y solo se leen los de 9×9
link-opensudoku-invalid = este archivo de OpenSudoku no es XML válido, o está incompleto; vuelve a exportarlo
link-opensudoku-empty = este archivo de OpenSudoku no contiene ninguna partida
