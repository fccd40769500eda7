### See ../en/clashes.ftl for what each message and argument means.

clash-repeat = { $first } y { $second } se ven, así que no pueden ser { $digit } a la vez.
clash-mark = La nota { $digit } de { $cell } choca con el dígito { $digit } de { $other }.
clash-region-size =
    { $count ->
        [one] La región de { $cell } tiene { $count } casilla y necesita { $size }.
       *[other] La región de { $cell } tiene { $count } casillas y necesita { $size }.
    }
clash-region-split = La región de { $cell } está partida en varios trozos.
clash-cage-split = La jaula de { $cell } está partida en varios trozos.
clash-cage-sum =
    { $count ->
        [one] La jaula de { $cell } es una sola casilla y no puede sumar { $sum }.
       *[other] En la jaula de { $cell } no hay { $count } dígitos distintos que sumen { $sum }.
    }
clash-cage-givens = La jaula de { $cell } no puede sumar { $sum } si contiene { $digits }.
clash-cages-total = Las jaulas suman { $total }, pero una cuadrícula completa suma { $expected }. Revisa las sumas.
