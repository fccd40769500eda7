### See ../en/explain-sets.ftl for what each message and argument means.

sets-legend-candidates = los candidatos de los conjuntos
sets-legend-weak-link = el dígito no puede estar en los dos extremos
sets-banner-cell = Supón que { $cell } es { $digit }

sets-legend-ends =
    { $digits-count ->
        [one] al menos una de estas es { $digits }
       *[other] para cada dígito, al menos uno de estos es verdadero
    }
sets-ends-likewise = Por el mismo razonamiento, hay { $digit-un } en { $places-or }.
sets-ends-conclusion =
    Ninguna casilla que { $places-count ->
        [1] la vea
        [2] vea las dos
       *[other] las vea todas
    } puede ser también { $digit }, así que se elimina { $digit-el } de { $victims }.

wing-legend-cells = el pivote (P) y sus pinzas
wing-legend-links = los dígitos que unen el pivote a sus pinzas
wing-cells =
    El pivote, { $pivot }, tiene que ser { $pivot_digits-or }. Ve dos pinzas: { $first }, que es
    { $first_digits-or }, y { $second }, que es { $second_digits-or }.
wing-pincer =
    Si P es { $digit }, entonces { $letter }, que comparte { $unit } con P, no puede ser { $digit } y tiene
    que ser { $z }.
xy-wing-ends = En cualquier caso, hay { $digit-un } en { $places-or }.
xyz-wing-pivot = La única otra opción es que el propio P sea { $z }.
xyz-wing-ends = En los tres casos hay { $digit-un } en { $places-or }.

bent-wing-legend-cells = { $size-word } casillas con { $size-word } dígitos
bent-wing-legend-restricted = dígitos que el ala solo puede usar una vez
bent-wing-legend-used-up = donde se agota un dígito
bent-wing-cells = Las { $size-word } casillas { $cells } solo tienen en total { $size-word } candidatos: { $digits }.
bent-wing-once-in-unit = Solo pueden usar { $digit-el } una vez, porque sus sitios, { $places }, comparten { $unit }.
bent-wing-once-by-sight = Solo pueden usar { $digit-el } una vez, porque sus sitios, { $places }, se ven entre sí.
bent-wing-banner = Supón que ninguna de las { $size-word } casillas es { $z }
bent-wing-too-few =
    Sin { $z-el }, son { $count-word } dígitos, usados como mucho una vez cada uno, para { $size-word }
    casillas. Una casilla quedaría vacía.
bent-wing-ends = Así que hay { $digit-un } en { $places-or }.
bent-wing-locked-ends =
    Ningún dígito puede repetirse, así que las { $size-word } casillas usan los { $size-word }, y hay
    { $digit-un } en { $places-or }.

als-legend = un conjunto casi bloqueado: un dígito más que casillas
als-description =
    { $cells-count ->
        [one] { $letter } ({ $cells }) es una casilla con dos candidatos, { $digits }.
       *[other]
            { $letter } ({ $cells }) consta de { $cells-count-word } casillas { $unit-del } con
            { $digits-count-word } dígitos en total: { $digits }.
    }
als-definition = Eso es un conjunto casi bloqueado: si pierde un dígito, debe usar todos los demás.
als-overlap = El solapamiento en { $cells } no importa: cada conjunto se cuenta por separado.
als-must-use-rest =
    { $rest-count ->
        [one] { $letter } tiene que ser { $rest }
       *[other] { $letter } debe usar { $rest-every }
    }

als-chain-banner = Supón que { $letter } no tiene { $digit-ningun }
als-chain-start = Si { $letter } no tiene { $digit-ningun }, { als-must-use-rest }.
als-chain-link-in-unit =
    Cada { $digit } de { $from } y de { $to } está en { $unit }, así que { $digit-el } de { $from } deja a
    { $to } sin ese dígito.
als-chain-link-by-sight =
    Cada { $digit } de { $from } ve cada { $digit } de { $to }, así que { $digit-el } de { $from } deja a
    { $to } sin ese dígito.
als-chain-locked = Entonces { als-must-use-rest }.
als-chain-ends =
    Así que, si { $first } no tiene { $digit-ningun }, { $last } sí: hay { $digit-un } en { $places-or }.

als-double-legend = dígitos que solo puede usar un conjunto
als-double-banner = Supón que A usa { $digit-el }
als-double-link-in-unit =
    Cada { $digit } de A y de B está en { $unit }, así que, si A usa ese dígito, B no puede. Solo uno de los
    conjuntos puede usarlo.
als-double-link-by-sight =
    Cada { $digit } de A ve cada { $digit } de B, así que, si A usa ese dígito, B no puede. Solo uno de los
    conjuntos puede usarlo.
als-double-locked =
    Ningún conjunto puede prescindir a la vez { $digits-del }, así que cada uno toma uno y pierde el otro.
    Al perder un dígito, cada uno debe usar todos los demás.
als-double-shared-digit =
    Uno de los dos conjuntos usa { $digit-el }, en { $places-or }, así que se elimina de { $victims }, donde
    chocaría.
als-double-own-digit =
    { $letter } usa { $digit-el }, en { $places-or }, así que se elimina de { $victims }, donde chocaría.

death-blossom-legend-stem = los candidatos del tallo
death-blossom-stem =
    El tallo, { $stem }, tiene que ser { $digits-or }. Cada opción le quita un dígito a un conjunto de
    casillas, su pétalo.
death-blossom-petal = S ve cada { $digit } de { $letter }, así que, si S es { $digit }, { als-must-use-rest }.
death-blossom-ends =
    Sea lo que sea el tallo, algún pétalo usa { $digit-el }, así que hay { $digit-un } en { $places-or }.

sue-de-coq-legend-sets = el cruce (C) y sus compañeras en cada unidad
sue-de-coq-legend-units = las dos unidades que se cruzan
sue-de-coq-legend-side = dígitos usados una vez en { $unit }
sue-de-coq-legend-crossing = dígitos usados una vez en el cruce
sue-de-coq-crossing =
    C ({ $cells }) está donde { $line } cruza { $block }. Sus { $cells-count-word } casillas tienen
    { $digits-count-word } candidatos: { $digits }.
sue-de-coq-side =
    { $letter } ({ $cells }) solo tiene { $digits }. { $letter } y C están en { $unit }, así que entre los
    dos solo pueden usar una vez cada uno de esos dígitos.
sue-de-coq-crossing-only = Solo C tiene { $digits-el }, y tampoco puede repetir un dígito.
sue-de-coq-count = Son solo { $size-word } dígitos para { $size-word } casillas, así que se usan todos.
sue-de-coq-count-twice =
    Contando { $digits-el } una vez para A y otra para B, son solo { $size-word } dígitos para
    { $size-word } casillas, así que se usan todos.
sue-de-coq-conclusion = { $unit } tiene { $digits-el } en { $letter } y C, así que { $result }.

aligned-pair-legend = los candidatos de la pareja
aligned-pair-cells =
    { $first } tiene que ser { $first_digits-or }, y { $second } tiene que ser { $second_digits-or }.
    Algunas combinaciones son imposibles.
aligned-pair-same-digit = Si { $own } es { $digit }, { $other } no puede ser { $choice }: comparten { $unit }.
aligned-pair-empties-set =
    Si { $own } es { $digit }, { $other } no puede ser { $choice }: entre las dos le quitarían
    { $digits-el } a { $letter }, que se quedaría { $size ->
        [one] sin candidatos
       *[other] con menos dígitos que casillas
    }.
aligned-pair-conclusion = No queda nada para { $other }, así que se elimina { $digit-el } de { $cell }.
