### See ../en/chain-links.ftl for what each message and argument means.

verify-link-fails = el enlace { $number }, `{ $link }`, no se cumple: { $why }
verify-closing-link-fails = el enlace débil que cierra el bucle no se cumple: { $why }
verify-no-link = la cadena no tiene ningún enlace; une dos nodos con `=`
verify-not-alternating =
    el enlace { $number }, `{ $link }`, es el segundo enlace { $is_weak ->
        [yes] débil
       *[no] fuerte
    } seguido; los enlaces fuertes y débiles deben alternarse
verify-weak-end =
    una cadena debe empezar y terminar con un enlace fuerte (`=`), salvo que vuelva a su primer nodo
verify-loop-from-group =
    un bucle con dos enlaces débiles en su primer nodo debe partir de un solo candidato; omite ese nodo
    para eliminar varios
verify-needs-uniqueness =
    la cadena usa un rectángulo único, que exige un sudoku con una sola solución y tener activadas las
    técnicas de unicidad

verify-conclusion-absent =
    la conclusión trata { $absent-digit-del } de { $absent-cell }, pero ahí no es candidato
verify-does-not-follow = todos los enlaces se cumplen, pero { $claimed } no se deduce; la cadena da { $proved }
verify-loop-removes-nothing =
    todos los enlaces se cumplen, pero el bucle no elimina nada: ningún candidato queda descartado por
    los dos lados de un enlace débil
verify-chain-removes-nothing =
    todos los enlaces se cumplen, pero la cadena no elimina nada: ningún candidato queda descartado por
    sus dos extremos

link-not-a-candidate = { $digit } no es candidato en { $cells-nor }

link-weak-same-candidate = { $candidate } está en los dos lados
link-weak-out-of-sight = { $first } y { $second } pueden ser verdaderos a la vez, porque sus casillas no se ven
link-weak-unrelated = { $first } y { $second } pueden ser verdaderos a la vez, porque no comparten casilla ni dígito

link-same-sides = sus dos lados son iguales
link-cell-has-others = { $cell } también puede ser { $others-or }
link-no-shared-unit = { $cells } no comparten ninguna unidad
link-unit-has-others = en { $unit }, { $digit-el } también puede ir en { $others-or }

link-digits-differ = sus dígitos son distintos, y { $why }
link-set-cell-filled = { $cell } ya está rellena
link-set-no-shared-unit = { $cells } no comparten ninguna unidad, así que no son un conjunto casi bloqueado
link-set-wrong-size =
    { $cells } no son un conjunto casi bloqueado: tienen los candidatos { $digits }, y { $cells-count }
    casillas necesitan exactamente { $needed }
link-leaves-out = deja fuera { $candidate }
link-set-wrong-sides =
    un lado debe reunir todas las posiciones de un dígito en el conjunto, y el otro debe ser un candidato
    de fuera
link-set-leaves-others = con el conjunto bloqueado, { $cell } todavía puede ser { $digit }

link-rectangle-misplaced =
    un rectángulo solo puede terminar una cadena o etiquetar un enlace, como en `=[(27)UR:r12c14]=`
link-rectangle-sides-differ =
    `-[UR]-` une dos lados con la misma pareja, como en `(5=27)r12c1 -[UR]- (27=5)r12c4`
link-rectangle-wrong-shape =
    un rectángulo único tiene dos dígitos y cuatro casillas en dos filas, dos columnas y dos bloques
link-rectangle-has-given = { $cell } es un número dado, así que los dígitos del rectángulo no podrían intercambiarse
link-rectangle-not-extra = { $candidate } no es un candidato adicional del rectángulo
link-rectangle-has-others = el rectángulo también podría evitarse con { $others-or }
