### See ../en/explain-killer.ftl for what each message and argument means.

cage-legend = la jaula
cage-legend-used = candidatos que pueden contribuir a la suma
cage-role-combinations = { $sums-or }
cage-total =
    { $cage-count ->
        [one] La jaula de { $cage } suma { $total }.
       *[other] La jaula de { $cage } suma { $total }, sin repetir ningún dígito.
    }
cage-rest = Descontando lo que ya hay en { $filled }, la suma que falta en { $cells } es { $rest }.
cage-last-cell = Así que { $result }.
cage-combinations-listed =
    { $sums-count ->
        [one] Con los candidatos de estas casillas, la única forma de sumar { $rest } es { $sums }.
       *[other] Con los candidatos de estas casillas, las únicas formas de sumar { $rest } son { $sums }.
    }
cage-combinations-counted = Los candidatos de estas casillas pueden sumar { $rest } de { $count-word-f } formas.
cage-digits-absent = Ningún otro dígito interviene en la suma, así que { $result }.
cage-digits-misplaced =
    Un dígito también necesita que el resto de su combinación quepa en las demás casillas. Donde no cabe,
    el dígito sobra: { $result }.

cage-locked-legend = uno de estos es { $digit-el } de la jaula
cage-locked-banner = Supón que la jaula no tiene { $digit-ningun }
cage-locked-needed = La suma no sale sin { $digit-el }, que debe ir en { $cells-or }.
cage-locked-conclusion = Una casilla que vea todos esos sitios no puede ser { $digit }, así que { $result }.

rule-of-45-legend-units = suma { $total }
rule-of-45-legend-cages = jaulas que suman { $total }
rule-of-45-legend-innies =
    { $cells-count ->
        [one] la casilla entrante
       *[other] las casillas entrantes
    }
rule-of-45-legend-outies =
    { $cells-count ->
        [one] la casilla saliente
       *[other] las casillas salientes
    }
rule-of-45-units =
    { $units-count ->
        [one] { $units } contiene los dígitos del 1 al 9, que suman 45.
       *[other] { $units } contienen los dígitos del 1 al 9, una vez por unidad, así que suman { $units-count } × 45 = { $total }.
    }
rule-of-45-inner-cages = Las jaulas que están por entero en esa zona suman { $sum }.
rule-of-45-covering-cages = Las jaulas que cubren esa zona suman { $sum }.
rule-of-45-innies =
    La cubren toda salvo { $cells }, así que { $cells-count ->
        [one] la casilla entrante vale
       *[other] las casillas entrantes suman
    } { $larger } − { $smaller } = { $total }.
rule-of-45-outies =
    Sobresalen de ella en { $cells }, así que { $cells-count ->
        [one] la casilla saliente vale
       *[other] las casillas salientes suman
    } { $larger } − { $smaller } = { $total }.
