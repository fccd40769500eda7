### See ../en/diagram.ftl for what each message and argument means.

diagram-board = Un tablero de { $variant }
alt-step = { $name }: { $result }.
alt-step-on-digit = { $name } con el dígito { $digit }: { $result }.
alt-near-miss = Un caso engañoso de «{ $name }». No es cierto que { $result-subj }.
alt-near-miss-on-digit = Un caso engañoso de «{ $name }» con el dígito { $digit }. No es cierto que { $result-subj }.
alt-answer = { $name }. Tu respuesta: { $result }.
alt-board = { $name }, con { $filled } de sus { $all } casillas rellenas.
alt-marked = Marcado: { $things }.
alt-cube-face = { $name }.
alt-frame-supposing = { $supposition }. { $reason }

legend-pattern = el patrón
legend-end = uno de estos es verdadero
legend-extra = candidato adicional
legend-colour = un color
legend-opposite-colour = el color opuesto
legend-second-colour = un color del segundo racimo
legend-second-opposite-colour = su color opuesto
legend-spoiler = lo que rompe el patrón
legend-removed = eliminado
legend-placed = colocado
legend-other-candidate = otro candidato
legend-ruled-out = descartado
legend-strong-link = enlace fuerte: al menos uno es verdadero
legend-weak-link = enlace débil: como mucho uno es verdadero
legend-forces = implica
legend-sees = ve
legend-base = unidad de la base
legend-cover = unidad de la cobertura
legend-set = un conjunto de casillas
legend-group = un grupo, verdadero si lo es algún miembro
legend-narrow-cell = casilla estrecha: sin mostrar candidatos
legend-blank-cell = casilla en blanco: sin mostrar candidatos
legend-many-cells = { $cells-count } casillas

legend-chosen-to-remove = elegido para eliminar
legend-chosen-to-place = elegido para colocar

legend-rightly-removed = bien eliminado
legend-rightly-placed = bien colocado
legend-tempting-to-remove = es tentador eliminarlo, pero no está demostrado
legend-tempting-to-place = es tentador colocarlo, pero no está demostrado
legend-at-first-sight = A primera vista:

legend-true = verdadero
legend-false = falso

truths-label = Verdades y enlaces
truths-truth-count =
    { $truth_count ->
        [one] { $truth_count-word-f } verdad
       *[other] { $truth_count-word } verdades
    }
truths-link-count =
    { $link_count ->
        [one] { $link_count-word } enlace
       *[other] { $link_count-word } enlaces
    }
truths-heading = { truths-truth-count }, { truths-link-count }: rango { $rank }
truths-name = { $technique } como { truths-truth-count } y { truths-link-count }
truths-listed = Verdades: { $truths }. Enlaces: { $links }.
truths-cell = la casilla { $cell }
truths-digit-in-unit = { $digit-el } en { $unit }
truths-extras = los candidatos adicionales
truths-rank-0 =
    Con tantos enlaces como verdades, las verdades agotan todos los enlaces, así que cualquier otro
    candidato de un enlace es falso.
truths-higher-rank =
    Con { $rank-word } { $rank ->
        [one] enlace
       *[other] enlaces
    } de sobra, es falso todo candidato ajeno a las verdades que esté en { $needed-word } enlaces a la vez.
truths-legend-candidate = un candidato de una verdad
truths-legend-truth-line = verdad: al menos uno de la línea es verdadero
truths-legend-link-line = enlace: como mucho uno de la línea es verdadero
truths-legend-truth-area = una casilla o un bloque como verdad
truths-legend-link-area = una casilla o un bloque como enlace
truths-legend-extras = uno de sus candidatos adicionales es verdadero

cube-label =
    { $face ->
       *[row-column] Filas por columnas
        [row-digit] Filas por dígitos
        [column-digit] Columnas por dígitos
    }
cube-heading =
    { $face ->
       *[row-column] Vert.: filas · Horiz.: columnas · Dentro: dígitos
        [row-digit] Vert.: filas · Horiz.: dígitos · Dentro: columnas
        [column-digit] Vert.: columnas · Horiz.: dígitos · Dentro: filas
    }
cube-name =
    { $face ->
       *[row-digit] { $technique }, con las filas en vertical y los dígitos en horizontal
        [column-digit] { $technique }, con las columnas en vertical y los dígitos en horizontal
    }
cube-squares =
    { $face ->
       *[row-column] Cada cuadro es una casilla, y muestra los dígitos que puede contener.
        [row-digit] Cada cuadro es un dígito en una fila, y muestra las columnas en las que puede ir.
        [column-digit] Cada cuadro es un dígito en una columna, y muestra las filas en las que puede ir.
    }
cube-squares-one-digit = Cada cuadro es una casilla. De los dígitos que puede contener, solo se dibuja { $digit-el }.
cube-pattern = Aquí el paso es { $pattern }.
cube-fish =
    { $size ->
        [2] un X-Wing
        [3] un pez espada
       *[4] una medusa
    }
cube-hidden-subset =
    { $size ->
        [2] una pareja oculta
        [3] un trío oculto
       *[4] un cuarteto oculto
    }
cube-naked-subset =
    { $size ->
        [2] una pareja desnuda
        [3] un trío desnudo
       *[4] un cuarteto desnudo
    }
cube-pattern-with-fact = Aquí el paso es { $pattern }: para { $slice }, { $bases } solo disponen de { $covers }.
cube-rows =
    { $numbers-count ->
        [one] la fila { $numbers }
       *[other] las filas { $numbers }
    }
cube-columns =
    { $numbers-count ->
        [one] la columna { $numbers }
       *[other] las columnas { $numbers }
    }
cube-digits =
    { $digits-count ->
        [one] el dígito { $digits }
       *[other] los dígitos { $digits }
    }
cube-legend-pattern = el patrón del primer tablero, girado
cube-legend-lines = dónde está el patrón
