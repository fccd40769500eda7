### See ../en/explain-more-wings.ftl for what each message and argument means.

short-wing-legend-unit = una unidad con solo dos sitios para su dígito
short-wing-cell = { $cell } tiene solo dos candidatos, { $digits }.
short-wing-end-loses =
    Así que { $cell } es { $own } o, si no, ve { $digit-el } de { $other }. En cualquier caso, { $result }.
short-wing-other-end-loses =
    Del mismo modo, { $cell } es { $own } o, si no, ve { $digit-el } de { $other }, así que { $result }.
m-ring-closes = { $last } ve a A, así que no pueden ser { $digit } a la vez. Eso cierra la cadena en un anillo.

crossed-pair-legend-box = el bloque con { $digits-el } solo en una cruz
crossed-pair-legend-lines = las líneas de la cruz
crossed-pair-legend-empty = el rectángulo vacío: aquí no hay { $digits-nor }
crossed-pair-legend-case = aún posible si A es { $digit }
crossed-pair-box =
    En { $block }, todos los sitios para { $digits-el-or } están en una cruz formada por la línea de A,
    { $row }, y la línea de B, { $column }.
crossed-pair-down =
    Si A es { $digit }, { $block } debe tener su { $digit } en { $column }. Así que B no es { $digit }, y
    tiene que ser { $other }.
crossed-pair-across = Entonces { $other-el } de B solo le deja { $block-al } { $row } para su { $other }.
crossed-pair-line =
    En ambos casos, { $line } tiene uno de los dígitos { $digits } en { $letter } y el otro en { $block },
    así que { $result }.
crossed-pair-corners =
    En ambos casos, A y B se reparten { $digits-el }. Una casilla que vea las dos no puede ser ninguno de
    ellos, así que { $result }.

bridge-legend-unit = { $unit-kind-el } cuyos sitios para { $digit-el } están todos marcados

ring-legend-ends = cada uno de estos dígitos está en el pivote o en su pinza
ring-link =
    A y B no pueden ser { $z } a la vez: { $unit } tiene su { $z } o bien en { $near-or }, a la vista de A,
    o bien en { $far-or }, a la vista de B.
ring-case = Si P es { $digit }, { $letter } es { $z }. Así que { $other } no es { $z }, y tiene que ser { $rest }.
ring-case-z = Si P es { $z }, A es { $x } y B es { $y }.
ring-case-unit = Eso deja { $unit } con su { $z } en { $places-or }.

als-w-wing-legend-candidates = los candidatos de los conjuntos y de su enlace
als-w-wing-link =
    { $unit } tiene su { $digit } o bien en { $near-or }, a la vista de cada { $digit } de A, o bien en
    { $far-or }, a la vista de cada { $digit } de B.
als-w-wing-across = { $digit-el } de A descarta { $near }, así que { $unit } tiene su { $digit } en { $far-or }.
als-w-wing-takes = Eso deja a B sin { $digit }.

alc-legend-parts = el cruce (C) y sus compañeras en cada unidad
alc-legend-outside = sitios para { $digits } en A y B
alc-legend-crossing = exactamente uno de estos es verdadero
alc-legend-first = { $unit-kind-el } que A comparte con el cruce
alc-legend-second = { $unit-kind-el } cuyos sitios para { $digits } están todos marcados
alc-crossing = C ({ $cells }) es la zona donde { $first } cruza { $second }.
alc-at-most-one =
    En { $unit }, A ({ $cells }) solo tiene { $digits }. Si C tomara dos de esos dígitos, A se quedaría
    { $cells-count ->
        [one] sin candidatos
       *[other] con menos dígitos que casillas
    }. Así que C contiene uno como mucho.
alc-at-least-one =
    { $unit } todavía necesita { $digits-el }. Fuera de C solo pueden ir en B ({ $cells }), donde
    { $cells-count ->
        [one] cabe uno
       *[other] caben { $cells-count-word }
    } de ellos. Así que C contiene al menos uno.
alc-exactly-one =
    Por tanto, C contiene exactamente uno de los dígitos { $digits }, y { $size ->
        [one] el otro debe estar tanto en A como en B
       *[other] los otros { $size-word } deben llenar tanto A como B
    }.
alc-clears-unit = { $unit } tiene { $digits-el } en A y C, así que { $result }.
alc-clears-cells = En B no cabe ningún otro dígito, así que { $result }.

aligned-triplet-legend = los candidatos del trío
aligned-triplet-legend-candidates = candidatos que el trío no debe agotar
aligned-triplet-legend-excluders = una casilla que ve todo el trío
aligned-triplet-choice = { $cell } es { $digits-or }
aligned-triplet-cells = Considera tres casillas a la vez: { $choices-semicolons }.
aligned-triplet-excluders =
    { $choices-count ->
        [one] Hay una casilla que ve a las tres, y debe conservar un candidato: { $choices }.
       *[other]
            Hay { $choices-count-word } casillas que ven a las tres, y cada una debe conservar un candidato:
            { $choices-semicolons }.
    }
aligned-triplet-banner = Supón que { $own } es { $digit } y { $other } es { $choice }
aligned-triplet-pair-empties = Si { $own } es { $digit }, { $other } no puede ser { $choice }: eso vaciaría { $letter }.
aligned-triplet-case = Si { $own } es { $digit } y { $other } es { $choice }, no queda nada para { $last }.
aligned-triplet-repeats = { $digit-un } chocaría con { $letter }.
aligned-triplet-empties = { $digit-un } vaciaría { $letter }.
aligned-triplet-conclusion =
    Así que, si { $own } es { $digit }, fallan todas las opciones de { $other }, y se elimina { $digit-el }
    de { $cell }.
near-miss-not-emptied = Así que el trío puede tomar sus otros candidatos sin vaciarla.
near-miss-ways-untried = Eso da más formas de rellenar el trío, y no todas fallan.
