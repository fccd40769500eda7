### See ../en/explain-colouring.ftl for what each message and argument means.

colouring-colour-word =
    { $colour ->
       *[solid] macizo
        [hollow] hueco
    }
colouring-colour =
    { $cluster ->
       *[only] el color { colouring-colour-word }
        [first] el color { colouring-colour-word } del primer racimo
        [second] el color { colouring-colour-word } del segundo racimo
    }
colouring-legend-colour =
    { $cluster ->
       *[only] color { colouring-colour-word }
        [first] { colouring-colour-word }, primer racimo
        [second] { colouring-colour-word }, segundo racimo
    }

colouring-start =
    Cuando una unidad tiene solo dos sitios para { $digit-el }, uno es verdadero y el otro falso. Da
    colores opuestos, macizo y hueco, a los dos miembros de cada una de esas parejas. Empieza marcando { $start } con el macizo.
colouring-start-medusa =
    Cuando una unidad tiene solo dos sitios para un dígito, o una casilla solo dos candidatos, uno es
    verdadero y el otro falso. Da colores opuestos, macizo y hueco, a los dos miembros de cada una de esas parejas. Empieza marcando
    { $start } con el macizo.
colouring-start-second =
    Un segundo racimo del dígito { $digit } no está unido al primero, así que necesita dos colores
    propios. Marca { $start } con el macizo.
colouring-link-in-unit =
    { $unit } solo admite { $to-digit-un } en { $from-cell } o en { $to-cell }, así que { $name } lleva el
    color { colouring-colour-word }.
colouring-link-in-cell =
    { $from-cell } solo puede ser { $from-digit } { $to-digit-sound ->
        [o] u
       *[other] o
    } { $to-digit }, así que su { $to-digit } lleva el color { colouring-colour-word }.
colouring-links = A continuación, { $paired } llevan el color { colouring-colour-word }.
colouring-paired-in-unit = { $name } (pareja de { $from-cell } en { $unit })
colouring-paired-in-cell = { $name } (pareja { $from-digit-del } de su casilla)
colouring-alternates =
    { $cluster ->
        [only] Los colores
       *[other] Dentro de este racimo, los colores
    } se alternan en cada enlace, así que o todos los candidatos macizos son verdaderos y los huecos
    falsos, o al revés.

colouring-clash-in-cell =
    En { $a-cell }, { $a-digit-el } y { $b-digit-el } llevan el mismo color, el { $colour }. Si ese color
    fuera verdadero, la casilla tendría dos dígitos.
colouring-clash-in-unit =
    { $names } llevan el mismo color, el { $colour }. Si ese color fuera verdadero, { $unit } tendría dos
    veces { $digit-el }.

colouring-banner = Supón que { $colour } es verdadero
colouring-emptied = Si { $colour } fuera verdadero, { $cell } perdería { $losses }, y se quedaría sin candidatos.
colouring-loss = su { $source-digit } a causa de { $source-cell }
colouring-first-case = Si { $colour } es verdadero, { $clauses-statements }.
colouring-second-case = Si, en cambio, { $colour } es verdadero, { $clauses-statements }.
colouring-rules-out = { $source-cell } es { $source-digit }, lo que descarta { $lost }
colouring-either-way = Uno de estos dos colores es verdadero, así que en cualquier caso { $result }.
colouring-bridge =
    { $a } y { $b } comparten { $unit }, así que { $a_colour } y { $b_colour } no pueden ser verdaderos a
    la vez. Al menos uno de sus opuestos tiene que serlo.
colouring-pincer-solid =
    Si { $colour } fuera verdadero, { $from } descartaría { $to } en { $unit }, y con ello { $seen }.
colouring-pincer-hollow =
    { $from } también descartaría { $to } en { $unit }, y con ello el color hueco. Pero uno de los colores
    de ese racimo tiene que ser verdadero.
colouring-false = Así que { $colour } es falso por entero: { $result }.
colouring-true = Por tanto, { $colour } es verdadero: { $result }.

colouring-legend-link = exactamente un extremo es verdadero
colouring-legend-clash = mismo color, pero no pueden ser ambos verdaderos
colouring-legend-emptied = la casilla que un color dejaría vacía

colouring-wrap = choque de color
colouring-trap = trampa de color
colouring-medusa-rule = regla { $number }
colouring-multi-type = tipo { $number }
