### See ../en/explain-uniqueness.ftl for what each message and argument means.

deadly-kinds-classic = fila, columna y bloque
deadly-kinds-x = fila, columna, bloque y diagonal
deadly-kinds-jigsaw = fila, columna y región
deadly-kinds-killer = fila, columna, bloque y jaula

deadly-legend-cells =
    { $shape ->
       *[rectangle] las esquinas del rectángulo
        [extended] las casillas del rectángulo
        [pattern] las casillas del patrón
    }
deadly-legend-digits = dígitos que podrían intercambiarse
deadly-legend-extras =
    { $count ->
        [one] la única salida
       *[other] candidatos adicionales: al menos uno es verdadero
    }
deadly-extent = { $count-word } { $kind-plural }
deadly-extra = { $digits-or } en { $cells-or }
deadly-must-escape =
    Este paso supone que el sudoku tiene exactamente una solución, así que { $shape ->
        [rectangle] alguna esquina
       *[other] alguna casilla
    } debe tomar un candidato adicional: { $extras-alternatives }.

rectangle-corners = { $cells } son las esquinas de un rectángulo que ocupa solo { $extent }.
rectangle-floor =
    { $cells-count ->
        [one] { $cells } no tiene más candidatos que { $digits }.
       *[other] { $cells } no tienen más candidatos que { $digits }.
    }
rectangle-solved = { $cells } están resueltas, pero ninguna era un número dado.
rectangle-banner-filled = Supón que las esquinas solo contienen { $digits }
rectangle-filled =
    Si las cuatro esquinas acabaran siendo { $digits-or }, los dígitos se alternarían: { $is_fixed ->
        [yes] { $arrangement-clauses }
       *[no] por ejemplo, { $arrangement-clauses }
    }.
rectangle-banner-swapped = Supón que { $digits-el } se intercambian
rectangle-swapped =
    Al intercambiar los dos dígitos, cada { $kinds } seguiría teniendo los mismos que antes. Ningún número
    dado cambiaría, así que sería una segunda solución.
rectangle-missing-candidate =
    Da igual que una esquina ya haya perdido uno de los dos candidatos: el intercambio no incumple ninguna
    regla.

extended-rectangle-cells =
    { $cells } forman un rectángulo de seis casillas que ocupa solo { $extent }. Cada una tiene al menos
    dos de los candidatos { $digits }.
extended-rectangle-banner-filled = Supón que las seis casillas solo contienen { $digits }
extended-rectangle-filled =
    Si no se colocara nada más en ellas, cada lado largo, en { $sides }, contendría { $digits } en algún
    orden.
extended-rectangle-banner-swapped = Supón que los lados largos se intercambian
extended-rectangle-swapped =
    Al intercambiar los dos lados largos, casilla por casilla, cada { $kinds } seguiría teniendo los mismos
    dígitos que antes. Sería una segunda solución.

bug-lite-legend-loop = el bucle: las vecinas son distintas
bug-lite-pairs = Fíjate en una pareja de candidatos en cada una de estas { $size-word } casillas: { $pairs-semicolons }.
bug-lite-banner-filled = Supón que cada casilla toma un dígito de su pareja
bug-lite-filled = Contando solo esas parejas, cada dígito aparece exactamente dos veces, o ninguna, en cada { $kinds }.
bug-lite-banner-swapped = Supón que cada casilla cambia a su otro dígito
bug-lite-swapped =
    Así que, si las casillas se rellenaran con sus parejas, cada una podría cambiar a su otro dígito. Cada
    unidad conservaría los mismos dígitos, y habría una segunda solución.

escape-one-cell =
    Solo { $cell } puede romper { $shape ->
        [pattern] el patrón
       *[other] el rectángulo
    }. Tiene que ser { $digits-or }, así que { $result }.
escape-one-digit =
    Esté donde esté { $digit-el }, una casilla que { $cells-count ->
        [2] vea las dos
       *[other] las vea todas
    } no puede ser también { $digit }, así que { $result }.

escape-subset-legend = el resto del subconjunto desnudo
escape-subset-as-one-cell =
    { $count ->
        [2] Esas dos casillas
       *[other] Todas esas casillas
    } están en { $units }, así que ahí actúan como una sola casilla con los candidatos { $digits }.
escape-subset-count =
    Con { $cells }, son { $digits-count-word } casillas con solo { $digits-count-word } dígitos en total:
    { $digits }. Hay que usarlos todos.
escape-subset-conclusion = No queda ninguno para el resto { $units-del }, así que { $result }.

escape-confined-legend-unit =
    { $shape ->
        [pattern] aquí { $digit-el } solo cabe en las casillas recuadradas
       *[other] aquí { $digit-el } solo cabe en el rectángulo
    }
escape-confined-legend-link = uno de los dos extremos es { $digit }
escape-confined = En { $unit }, { $digit-el } solo puede ir en { $cells-or }.
escape-confined-conclusion =
    Una de las dos casillas es { $digit }, de modo que la otra debe tomar un candidato adicional. Eso no
    deja sitio en ninguna para { $removed-el-nor }, así que { $result }.
escape-confined-conclusion-own-extras =
    Una de las dos casillas es { $digit }, de modo que la otra debe tomar un candidato adicional. Cada una
    es, por tanto, { $digit } o uno de sus propios candidatos adicionales, así que { $result }.
escape-x-wing-diagonals =
    En { $units }, { $digit-el } debe ir en esquinas opuestas: o bien { $floor }, o bien { $roof }.
escape-x-wing-banner = Supón que { $roof } son { $digit }
escape-x-wing-filled =
    Con { $digit-el } en { $roof }, las casillas { $floor } serían { $other }, y ninguna esquina tomaría un
    candidato adicional.
escape-x-wing-conclusion =
    Ese es el rectángulo con dos soluciones, así que { $result }. { $digit-el-capital } debe ir en
    { $floor }.
hidden-rectangle-banner = Supón que { $cell } es { $other }
hidden-rectangle-neighbours =
    Si { $cell } fuera { $other }, esas dos unidades tendrían que llevar su { $digit } en { $neighbours }.
hidden-rectangle-opposite = Entonces { $cell } sería { $other }, y ninguna esquina tomaría un candidato adicional.
hidden-rectangle-conclusion = Ese es el rectángulo con dos soluciones, así que { $result }.

bug-legend-units = unidades en las que { $digit-el } aparece tres veces
bug-legend-places = los otros dos candidatos { $digit } de cada unidad
bug-legend-extra = el candidato que sobra
bug-one-cell = Todas las casillas vacías tienen exactamente dos candidatos, salvo { $cell }, que tiene tres: { $digits }.
bug-count-row =
    Cuenta esos tres en { $row }, incluida A. { $others-el-capital } aparecen dos veces cada uno, pero
    { $digit-el } aparece tres veces: en { $places }.
bug-count-others =
    { $digit-el } también aparece tres veces en { $units-commas } y en { $last }. Son las únicas
    excepciones: por lo demás, cada { $kinds } tiene exactamente dos sitios para cada dígito que le falta.
bug-banner = Supón que { $cell } no es { $digit }
bug-definition =
    Sin { $digit-el } de A, no habría excepciones: dos candidatos en cada casilla vacía, y dos sitios para
    cada dígito que falta en cada unidad. Una cuadrícula así se llama BUG.
bug-second-solution =
    Si un BUG tuviera solución, podrías cambiar cada una de estas casillas a su otro candidato. Cada dígito
    pasaría a su otro sitio en cada unidad, y habría una segunda solución. Así que un BUG no tiene
    solución o tiene varias, nunca una sola.
bug-conclusion =
    Este paso supone que el sudoku tiene exactamente una solución, de modo que la cuadrícula no puede
    convertirse en un BUG. Solo { $digit-el } de A lo impide, así que { $result }.

bug-n-legend-cells = las casillas con más de dos candidatos
bug-n-cells =
    Todas las casillas vacías tienen exactamente dos candidatos, salvo { $cells }. Al contar cada dígito en
    cada unidad se ve cuáles son los candidatos adicionales: { $extras }.
bug-n-banner = Supón que ningún candidato adicional es verdadero
bug-n-definition =
    Sin ellos, cada casilla vacía tendría dos candidatos, y cada { $kinds } tendría dos sitios para cada
    dígito que le falta. Una cuadrícula así se llama BUG.

oddagon-legend-digits = los dos dígitos que no pueden llenar el bucle
oddagon-loop =
    { $cells } forman un bucle de { $size-word } casillas: cada una ve a la siguiente, y la última ve a la
    primera. Todas tienen los candidatos { $digits }.
oddagon-banner = Supón que el bucle solo contiene { $digits }
oddagon-alternate =
    Si el bucle no contuviera nada más, los dos dígitos se turnarían, porque las vecinas deben ser
    distintas. Pongamos que { $first } es { $digit }. Entonces la siguiente es { $other }, la siguiente { $digit }, y así por todo el bucle.
oddagon-impossible =
    { $size-word } es un número impar, así que { $last } también sería { $digit }. Pero ve a { $first }.
    Si se empieza por { $other-el }, ocurre lo mismo.
oddagon-must-escape = Así que alguna casilla del bucle debe tomar un candidato adicional: { $extras-alternatives }.
