### See ../en/explain-chains.ftl for what each message and argument means.

chain-node-true =
    { $cells-count ->
        [one] { $cells } es { $digits-or }
       *[other] una de las casillas { $cells } es { $digits-or }
    }
chain-node-false =
    { $cells-count ->
        [one] { $cells } no es { $digits-nor }
        [2] ni { $cells-first } ni { $cells-last } son { $digits-nor }
       *[other] ninguna de las casillas { $cells } es { $digits-nor }
    }

chain-digit-in-cells =
    { $cells-count ->
        [one] { $digit-el } de { $cells }
       *[other] los candidatos { $digit } de { $cells }
    }
chain-set = el conjunto { $letter }
chain-set-unlettered = el conjunto

chain-of-bivalue-cells =
    Cada una de las { $length-word } casillas de esta cadena tiene solo dos candidatos, ve a la siguiente
    y comparte uno con ella.
chain-of-one-digit =
    { $is_loop ->
        [yes] Este bucle
       *[no] Esta cadena
    } sigue solo el dígito { $digit }, a través de { $length-word } unidades que tienen únicamente dos
    sitios para él.
chain-of-one-digit-in-groups =
    Este bucle sigue solo el dígito { $digit }, a través de unidades en las que sus sitios se dividen en
    dos partes.
chain-of-strong-links =
    { $is_loop ->
        [yes] Este bucle
       *[no] Esta cadena
    } tiene { $length ->
        [one] un enlace fuerte
       *[other] { $length-word } enlaces fuertes
    }. Un enlace fuerte es una disyuntiva: si un lado es falso, el otro es verdadero.
chain-almost-locked =
    El conjunto { $letter } ({ $cells }) está casi bloqueado: { $cells-count-word-f } casillas
    { $unit-del } con { $digits-count-word } candidatos, { $digits }. Si pierde uno, debe usar todos los
    demás.
chain-rectangle =
    Este paso supone que el sudoku tiene una sola solución. Si { $cells } solo contuvieran { $digits },
    esos dígitos podrían intercambiarse y darían una segunda. Por tanto, al menos uno de estos candidatos
    adicionales es verdadero: { $extras }.
chain-groups =
    { $groups-count ->
        [one] { $groups } actúan como un grupo: da igual cuál de ellos sea el verdadero.
       *[other]
            Algunos candidatos actúan como grupos, en los que da igual cuál sea el verdadero:
            { $groups-semicolons }.
    }

chain-banner-true = Supón que { chain-node-true }
chain-banner-false = Supón que { chain-node-false }
chain-first-case = Si { chain-node-true }, eso descarta { $victims }.
chain-suppose-false = Supón que { chain-node-false }.
chain-suppose-false-instead = Supón, en cambio, que { chain-node-false }.
chain-suppose-true-instead = Supón, en cambio, que { chain-node-true }.

chain-weak-in-cell = Entonces { chain-node-false }, porque es { $taken-or }.
    .closing = Pero entonces { chain-node-false }, porque es { $taken-or }.
chain-weak-in-unit = Entonces { chain-node-false }, { chain-sharing-unit }.
    .closing = Pero entonces { chain-node-false }, { chain-sharing-unit }.
chain-sharing-unit =
    { $cells-count ->
        [one] porque comparte { $unit } con { $source }
       *[other] porque comparten { $unit } con { $source }
    }
chain-weak-in-sight = Entonces { chain-node-false }, por estar a la vista de { $source }.
    .closing = Pero entonces { chain-node-false }, por estar a la vista de { $source }.

chain-strong-in-cell = Así, en { $cells-or } solo queda { $digits-el-or }.
chain-strong-in-unit =
    { $cells-count ->
        [one] Eso deja { $cells } como único sitio para { $digits-el } en { $unit }.
       *[other] Eso deja { $cells } como únicos sitios para { $digits-el } en { $unit }.
    }
chain-strong-in-unit-spelt-out =
    Eso deja { $cells } como { $cells-count ->
        [one] único sitio
       *[other] únicos sitios
    } para { $digits-el } en { $unit }, así que { chain-node-true }.
chain-strong-in-set = Así que { $set } debe usar { $rest-every }, y su { $digits-or } está en { $cells-or }.
chain-strong-set-to-cell =
    Así que { $set } debe usar { $rest-every }. Eso quita { $taken-el } de { $cells-or } y deja
    { $digits-el-or }.
chain-strong-cell-to-set =
    Así que { $cell } es { $others-or } y, sea cual sea, { $set } pierde ese dígito. Debe usar todos los
    demás, de modo que su { $digits-or } está en { $cells-or }.
chain-strong-in-rectangle = El rectángulo sigue necesitando un dígito adicional, así que { chain-node-true }.
chain-strong-deadly-rectangle =
    Eso deja solo { $digits } en el rectángulo, algo imposible si hay una sola solución.

chain-same-ends =
    En cualquier caso, al menos una de las casillas { $ends } es { $digit-or }. Una casilla que
    { $ends-count ->
        [2] vea las dos
       *[other] las vea todas
    } no puede ser { $digit-nor }, así que { $result }.
chain-either-end =
    O bien { $first_cells-count ->
        [one] { $first_cells }
       *[other] una de las casillas { $first_cells }
    } es { $first_digits-or }, o bien { $last_cells-count ->
        [one] { $last_cells }
       *[other] una de las casillas { $last_cells }
    } es { $last_digits-or }.
chain-ruled-out-by-both = Un candidato descartado por ambos no puede ser verdadero, así que { $result }.
chain-end-loses =
    { $cell } es { $own } o, si no, ve { $digit-el } de { $other }, así que se elimina { $digit-el } de
    { $cell }.
chain-other-end-loses =
    Del mismo modo, { $cell } es { $own } o, si no, ve { $digit-el } de { $other }, así que se elimina
    { $digit-el } de { $cell }.
chain-supposition-wrong = Por tanto, la suposición era falsa, y { chain-node-true }.
chain-supposition-contradicted = Eso contradice la suposición, así que { chain-node-true }.
chain-whichever-of-group = Sea cual sea, { $result }.

chain-loop-start = Supón que { chain-node-true }, y recorre el bucle desde ahí.
chain-loop-contradiction = La suposición se contradice, así que { $result }.
chain-loop-backwards =
    Entonces { chain-node-false }, y los mismos enlaces recorren el bucle al revés, con lo verdadero y lo
    falso intercambiados.
chain-loop-weak-link = En ambos casos { chain-node-true }, así que { $result }.
chain-loop-set = En ambos casos { $set } debe usar su { $digit }, así que { $result }.
chain-loop-set-or-cell = En ambos casos { $set } o { $cell } debe usar su { $digit }, así que { $result }.

chain-legend-nodes =
    { $is_loop ->
        [yes] candidatos del bucle
       *[no] candidatos de la cadena
    }
chain-legend-strong = enlace fuerte: al menos un lado es verdadero
chain-legend-weak = enlace débil: como mucho un lado es verdadero
chain-legend-ends = los extremos: al menos uno es verdadero
chain-legend-proved = tiene que ser verdadero
chain-legend-set = un conjunto casi bloqueado
chain-legend-rectangle = el rectángulo
chain-legend-extras = los candidatos adicionales del rectángulo
chain-legend-first-case = verdadero en el primer caso
chain-legend-second-case = verdadero en el segundo caso
chain-legend-cleared-unit = una unidad que el bucle despeja
chain-legend-places = sitios para { $digits }
chain-legend-not-both = no pueden ser { $digit } a la vez
chain-legend-at-least-one = al menos una de estas es { $digit }
