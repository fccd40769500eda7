### See ../en/near-miss.ftl for what each message and argument means.

near-miss-technique =
    { $id ->
       *[other] { $name-un }
        [almost-locked-candidates] un caso de { $name-lower }
        [fireworks] un caso de { $name-lower }
        [pointing] un caso de { $name-lower }
        [twinned-xy-chains] un caso de { $name-lower }
        [law-of-leftovers] { $name-el }
        [rule-of-45] { $name-el }
        [brute-force] { $name-lower }
    }

near-miss-verdict = Parece { $technique }, pero no lo es
near-miss-verdict-too-far = { $name }: un patrón real, llevado demasiado lejos
near-miss-verdict-tridagon = Un Tridagon real, con un guardián pasado por alto

near-miss-opening =
    { $cells-count ->
        [one] { $cells } parece { $technique }, lo que sugiere que { $result }.
       *[other] El patrón de { $cells } parece { $technique }, y sugiere que { $result }.
    }
near-miss-opening-real = El patrón de { $cells } sí es { $technique }. Es tentador concluir que { $result }.
near-miss-opening-bug =
    Todas las casillas vacías salvo { $cells } tienen dos candidatos, lo que sugiere { $technique }, y que
    { $result }.
near-miss-opening-tridagon = Las doce casillas de { $boxes } forman { $technique }, lo que sugiere que { $result }.
near-miss-closing = En la solución { $truth }, así que la jugada estropearía el sudoku.

near-miss-another-digit = Pero { $cell } también puede ser { $digit }.
near-miss-another-place = Pero { $unit } tiene otro sitio para { $digit-el }, en { $cell }.
near-miss-another-way-out = Pero { $cell } también puede ser { $digit }, que es otra salida del patrón prohibido.
near-miss-overlooks = Pero eso pasa por alto { $spoiler }.

near-miss-two-places = Así que quedan dos sitios, y cualquiera podría ser el bueno.
near-miss-outside-intersection =
    Esa casilla está fuera { $cover-del }, así que { $unit-kind-el } no necesita usar { $cover } para ese
    dígito.
near-miss-spare-cell =
    Son { $cell_count-word } casillas para { $digit_count-word } dígitos, así que una de ellas queda libre
    para otra cosa.
near-miss-outside-cover =
    Esa casilla está fuera { $cover-del }, así que { $unit-kind-el } no tiene por qué poner su { $digit } en la cobertura.
near-miss-another-fin = Es una aleta más, y { $victim } no la ve.
near-miss-link-not-strong =
    Así que su { $digit } no tiene por qué estar en { $places-or }: el enlace entre ellas no es fuerte.
near-miss-not-confined = Así que su { $digit } no tiene por qué estar en { $places-or }, en contra de lo que supone el patrón.

near-miss-cell-allows = En esa casilla, el patrón solo admite { $digits-el }.
near-miss-two-digits = Así que quedan dos dígitos, y cualquiera podría ser el bueno.
near-miss-cell-link-not-strong =
    Con tres candidatos, perder uno no fuerza otro: el enlace dentro de la casilla no es fuerte.
near-miss-pivot = Es el pivote y, si es { $digit }, ninguna pinza tiene por qué ser { $target }.
near-miss-pincer = Una pinza debe tener solo dos candidatos: con tres, perder uno no la convierte en { $target }.
near-miss-no-petal = Cada candidato del tallo necesita un pétalo, y ese no lo tiene.
near-miss-unseen-by-victim = Es un sitio más para { $victim-digit-el }, y { $victim-cell } no lo ve.
near-miss-wing-unrestricted =
    No ve { $digit-el } de { $other }, así que ese dígito no está restringido: el ala puede usarlo dos veces.
near-miss-sets-unrestricted =
    No ve { $digit-el } de { $other }, así que ese dígito no está restringido: pueden usarlo los dos
    conjuntos.
near-miss-in-both-groups =
    No ve { $digit-el } de { $other }, así que ese dígito está en los dos grupos, y cada uno puede usarlo
    una vez.
near-miss-petal-unseen = No ve { $digit-el } de { $other }, así que el tallo no puede quitarle ese dígito a ese pétalo.
near-miss-digits-for-cells =
    { $cells-count ->
        [one] { $digits-count-word } dígitos para { $cells-count-word-f } casilla
       *[other] { $digits-count-word } dígitos para { $cells-count-word } casillas
    }
near-miss-digit-unused = Son { $count }, así que uno de los dígitos quedará sin usar.
near-miss-one-too-many = Son { $count }: sobra uno.
near-miss-not-almost-locked = Son { $count }, así que su conjunto no está casi bloqueado.

near-miss-too-far = Pero no llega tan lejos.
near-miss-unseen =
    Pero { $victim-cell } no ve { $cells-nor }, así que { $victim-digit-un } en { $cells-count ->
        [one] esa casilla
       *[other] una de ellas
    } no descartaría ese candidato.
near-miss-loop-broken =
    Pero los enlaces dejan de alternarse en { $cells }, así que el bucle no es continuo, y sus enlaces
    débiles no despejan nada.
near-miss-loop-misses = Pero ningún enlace débil del bucle descarta { $victim } desde sus dos extremos.
near-miss-even-steps =
    Pero las casillas a las que ve { $victim-cell } ({ $seen }) distan entre sí un número par de pasos, así que contienen
    el mismo dígito y solo descartan ese.
near-miss-other-digit-at-end =
    Pero cualquiera de los extremos puede ser el verdadero: { $ends-or }. Al ser otro dígito en otra
    casilla, { $end } no descarta { $victim }.
near-miss-coloured-itself =
    { $colour ->
       *[solid] Pero { $victim } lleva el color macizo, y nada demuestra que ese color sea falso.
        [hollow] Pero { $victim } lleva el color hueco, y nada demuestra que ese color sea falso.
    }
near-miss-colour =
    { $colour ->
       *[solid] color macizo
        [hollow] color hueco
    }
near-miss-colour-misses =
    { $cluster ->
       *[only]
            Pero { $victim } solo se elimina si lo descartan los dos colores, y ningún candidato del
            { near-miss-colour } lo hace.
        [first]
            Pero { $victim } solo se elimina si lo descartan los dos colores opuestos al puente, y ningún
            candidato del { near-miss-colour } del primer racimo lo hace.
        [second]
            Pero { $victim } solo se elimina si lo descartan los dos colores opuestos al puente, y ningún
            candidato del { near-miss-colour } del segundo racimo lo hace.
    }
near-miss-proves-only = El patrón solo demuestra que { $result }.

near-miss-given-corner =
    { $givens-count ->
        [one] Pero { $givens } es un número dado.
       *[other] Pero { $givens } son números dados.
    } Un número dado no puede intercambiarse, así que este rectángulo no amenaza con una segunda solución.
near-miss-endo-fin =
    { $fins-count ->
        [one] Pero { $fins } está en más de una unidad de la base.
       *[other] Pero { $fins } están, cada una, en más de una unidad de la base.
    }
near-miss-endo-fin-why =
    { $digit-un } ahí serviría a todas esas unidades a la vez, así que la base no tiene por qué aportar { $size-word } veces
    ese dígito, y una unidad de la cobertura puede recibir el suyo en otro sitio.
near-miss-filled-cell =
    Pero, aunque { $unseen } no tienen el candidato { $digit }, { $cell } ya es { $digit }. Ese bloque no
    necesita otro, así que las dos casillas de la pareja pueden ser { $digit }.
near-miss-unswappable =
    { $units-count ->
        [one] Pero en { $units } solo hay una esquina.
       *[other] Pero en { $units } solo hay una esquina por unidad.
    } Intercambiar { $digits-el } cambiaría ahí los dígitos, así que no da una segunda solución.
near-miss-false-bug =
    Pero, sin { $extra }, cada candidato tendría que aparecer exactamente dos veces en cada una de sus
    unidades, y { $digit-el } aparece { $times-word } veces en { $unit }.

near-miss-legend-spoiler = el candidato que lo estropea
near-miss-legend-out-of-sight = no descarta el candidato tentador
near-miss-legend-given = un número dado
near-miss-legend-endo-fin = una aleta interna, contada dos veces
near-miss-legend-pair = la pareja
near-miss-legend-unseen = las tres casillas que ninguna de las dos ve
near-miss-legend-placed-digit = el dígito que lo estropea
near-miss-legend-corners = las esquinas
near-miss-legend-rectangle-digits = los dígitos del rectángulo
near-miss-legend-one-corner = una unidad con una sola esquina
near-miss-legend-miscounted-unit = una unidad donde falla la cuenta
near-miss-legend-too-many = más de dos en una unidad
