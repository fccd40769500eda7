### See ../en/formats.ftl for what each message and argument means.

read-input-failed = no se puede leer la entrada: { $cause }
read-not-text = esto no es texto; escribe la posición en dígitos, no como imagen ni como hoja de cálculo
read-line-too-long = esta línea supera el límite de { $megabytes } MB
read-text-too-long = esto supera el límite de { $megabytes } MB
read-position-too-long = esto es demasiado largo para ser una sola posición
read-empty = aquí no hay ninguna posición: la entrada está vacía
read-no-position =
    no se ha encontrado ninguna posición; escribe 81 casillas en una línea, o 9 filas de 9, con un punto por
    cada casilla vacía
read-second-position = aquí empieza una segunda posición; pon solo una
read-stray-line = esta línea no es una posición; si es un comentario, empiézala con #
read-several-on-a-line = esta línea contiene varias posiciones; pon cada una en su propia línea
read-other-variant = esta posición es un { $variant }; elige la variante `{ $id }`

read-unknown-cell = `{ $name }` no es una casilla de esta cuadrícula; escribe las casillas como `r4c2`
read-invalid-cell = { $cell } es `{ $symbol }`, que no es un dígito ni el signo de casilla vacía de esta cuadrícula
read-invalid-numbered-cell =
    la casilla { $number } de { $count } es `{ $symbol }`, que no es un dígito ni el signo de casilla vacía
    de esta cuadrícula
read-cell-count =
    { $count ->
        [one] hay { $count } casilla, pero un sudoku tiene 81; escribe cada casilla vacía como un punto
       *[other] hay { $count } casillas, pero un sudoku tiene 81; escribe cada casilla vacía como un punto
    }
read-other-size = hay una cuadrícula de { $side }×{ $side } con { $count } casillas, pero un sudoku tiene 9 filas de 9
read-row-count = hay { $rows } filas y { $count } casillas, pero un sudoku tiene 9 filas de 9
read-row-length = la fila { $row } tiene { $count } casillas en vez de 9; escribe cada casilla vacía como un punto

read-digit-too-large = { $cell } contiene { $digit }, que no es un dígito de esta cuadrícula
read-twice-in-unit = { $unit } tiene dos veces el dígito { $digit }, en { $first } y { $second }
read-twice-in-cage = una jaula tiene dos veces el dígito { $digit }, en { $first } y { $second }
read-mark-sees-digit = { $cell } tiene la nota { $digit }, pero ve ese dígito en { $filled }; quita la nota
read-cell-without-marks = { $cell } no tiene dígito ni notas; pon notas en todas las casillas vacías, o en ninguna

read-sukaku-order =
    729 caracteres deberían ser un sukaku, pero algunos dígitos no están en su lugar; pon varios sudokus en
    líneas separadas
read-sukaku-count = hay { $count } lugares, pero un sukaku tiene 729, nueve por casilla
read-link-without-puzzle =
    este enlace no contiene ningún sudoku, y los enlaces nunca se visitan; copia la cuadrícula de la página
read-rounded-number =
    una hoja de cálculo ha redondeado este sudoku a un número; da formato de texto a su columna y vuelve a
    escribirlo
read-broken-beside-solution = el sudoku que acompaña a esta solución está dañado; necesita 81 casillas seguidas
read-saved-marks = no se puede leer una sección [PencilMarks]; quítala, o copia las notas como cuadrícula
read-state-lacks-digit = en [State] falta un dígito del [Puzzle] de arriba
read-library-stops-early =
    esta línea de biblioteca termina antes de tiempo; sus candidatos tachados deben acabar con dos puntos,
    en la misma línea
read-library-candidate =
    el candidato tachado `{ $text }` debería ser un dígito, una fila y una columna, cada uno del 1 al 9

read-json-invalid = esto no es JSON válido: { $cause }
read-json-too-long = este JSON supera el límite de { $megabytes } MB; pon una posición por línea
read-json-no-key = este objeto JSON no tiene "cells", "position", "puzzle", "grid" ni "board"
read-json-not-a-position = este JSON no es una posición; escribe 9 filas de 9 casillas, u 81 casillas, cada una del 0 al 9
read-json-row = la fila { $row } de este JSON debería tener 9 casillas, cada una del 0 al 9
read-json-in-key = en `{ $key }`, { $error }
read-json-givens = "givens" tiene un dígito que falta en "cells"
read-json-marks-without-cells = las notas en JSON necesitan "cells", con 81 caracteres, junto a "candidates"
read-json-candidates = "candidates" debería tener 81 cadenas de dígitos del 1 al 9
read-json-marks-in-filled-cell = "candidates" tiene notas para una casilla que está rellena en "cells"

read-regions-need-jigsaw = `regions:` es propio de un sudoku irregular; elige la variante `jigsaw`
read-cages-need-killer = `cages:` es propio de un sudoku killer; elige la variante `killer`
read-no-struck-section = esta cuadrícula no admite la sección `struck:`; usa una cuadrícula de candidatos o una línea de biblioteca
read-no-such-section = un { $variant } no tiene esa sección; revisa la variante
read-section-twice = `{ $keyword }` aparece dos veces; pon aquí una sola posición
read-variant-cell-count = hay { $count } casillas, y un { $variant } tiene { $expected }; escribe `.` por cada una vacía
read-unexpected-symbol = no se esperaba `{ $symbol }` como casilla { $number }; escribe un dígito, o `.` si está vacía
read-struck-word = `{ $word }` no es un candidato tachado; escríbelo como `r4c2<>7`
read-zero-as-symbol =
    aquí `0` podría ser una casilla vacía o un símbolo, como en 0 a F; escribe `.` para una casilla vacía y
    G para el símbolo
read-samurai-gap = hay un dígito en un hueco entre las cuadrículas; comprueba que cada fila tenga 21 casillas
read-samurai-disagrees =
    dos cuadrículas discrepan en { $cell }; escríbelas en este orden: superior izquierda, superior derecha,
    central, inferior izquierda, inferior derecha
read-jigsaw-count =
    un sudoku irregular son 81 casillas seguidas de 81 etiquetas de región, y aquí hay { $count } símbolos
    en total
read-region-size = la región `{ $label }` tiene { $count } casillas; cada región debe tener 9
read-cages-form = escribe cada jaula como `15=r1c12,r2c1`; o escribe un mapa de 81 etiquetas y luego `a=15` para cada una
read-coded-cages = una línea `3x3::k:` necesita 81 números separados por dos puntos
read-map-row = la fila { $row } del mapa tiene { $count } etiquetas; cada fila necesita 9
read-map-count = el mapa tiene { $count } etiquetas y necesita 81; o escribe cada jaula como `15=r1c12,r2c1`
read-label-without-sum = la jaula `{ $label }` del mapa no tiene suma; añádela, como en `{ $label }=15`
read-in-cage = en la jaula `{ $cage }`, { $why }
read-cage-not-in-map = el mapa no tiene ninguna jaula `{ $label }`
read-cage-without-sum = `{ $word }` no tiene suma; escribe un número entero
read-cages-overlap = { $cell } está en dos jaulas, { $cages }; las jaulas no pueden solaparse
read-cell-in-no-cage = { $cell } no está en ninguna jaula; añade la suya, o enumera las casillas sin jaula como `0=r1c12,r2c1`
read-cage-impossible = la jaula { $cage } es imposible: no hay { $count } dígitos distintos que sumen { $sum }
read-cages-total = las jaulas suman { $total }, y una cuadrícula completa suma { $expected }; revisa las sumas
