### See ../en/explain-forcing.ftl for what each message and argument means.

forcing-premise =
    { $holds ->
       *[yes] { $premise-cell } es { $premise-digit }
        [no] { $premise-cell } no es { $premise-digit }
    }
forcing-fact = { $digit-el } de { $cells-or }

forcing-cases-of-candidate = O bien { forcing-premise }, o bien no lo es. Sigue los dos casos.
forcing-cases-of-cell = { $cell } tiene que ser { $digits-or }. Sigue los casos uno por uno.
forcing-cases-of-unit = { $unit } debe tener su { $digit } en { $cells-or }. Sigue los casos uno por uno.
forcing-rectangle-banner = Supón que las esquinas solo contienen { $digits }
forcing-rectangle-deadly =
    Si { $cells } solo contuvieran { $digits }, los dos dígitos podrían intercambiarse, y el sudoku
    tendría dos soluciones.
forcing-cases-of-rectangle =
    Este paso supone que solo tiene una, así que es verdadero algún otro candidato de esas casillas:
    { $extras-or }. Sigue los casos uno por uno.

kraken-banner =
    { $fins-count ->
        [one] Supón que la aleta no es { $digit }
       *[other] Supón que ninguna aleta es { $digit }
    }
kraken-no-fin = { kraken-banner }.
kraken-fish-case =
    En este caso, { $digit-el } no puede ir en { $cells-nor }. De lo contrario, { $fins-count ->
        [one] la aleta
       *[other] una aleta
    } es { $digit }, y para eso hace falta una cadena.
kraken-cases =
    De lo contrario, { $fins-count ->
        [one] la aleta
       *[other] una aleta
    } es { $digit }. En cualquier caso, { $cells-or } es { $digit }. Sigue los casos uno por uno.
kraken-legend-fins = aletas
kraken-legend-supposed = supuestos uno por uno

forcing-banner = Supón que { forcing-premise }
forcing-suppose = Supón que { forcing-premise }.
forcing-suppose-at-start = Empieza en { $start } y supón que { forcing-premise }.
forcing-suppose-first = Supón primero que { forcing-premise }.
forcing-suppose-now = Supón ahora que { forcing-premise }.
forcing-suppose-again = Ahora empieza de nuevo y supón que { forcing-premise }.
forcing-suppose-lastly = Por último, supón que { forcing-premise }.

forcing-unit =
    { $causes-series }. { $cells-count ->
        [0] Eso deja { $unit } sin sitio para { $digit-el }, lo cual es imposible.
        [one] Así que el único sitio para { $digit-el } en { $unit } es { $cells }.
       *[other] { forcing-unit-group }
    }
forcing-unit-group = Así que { $digit-el } { $unit-del } está en { $cells-or }.
forcing-places-see =
    { $cells-count ->
        [one] { $cells } ve { $fact }
       *[other] { $cells } ven { $fact }
    }
forcing-place-taken = { $cells } está ocupada por { $digit-el }

forcing-cell-forced = { $cell } { $causes }, así que tiene que ser { $digit }.
forcing-cell-emptied = { $cell } { $causes }. Eso la deja sin ningún dígito, lo cual es imposible.
forcing-cell-is-not = no es { $digit }
forcing-cell-is-already = ya es { $digit }
forcing-cell-sees = ve { $facts }

forcing-same-outcome = Desde aquí sigue como en el caso en que { forcing-premise }, hasta { $fact }.
forcing-same-contradiction = Desde aquí sigue como en el caso en que { forcing-premise }, hasta la misma contradicción.
forcing-outcome = En este caso, { $clauses-statements }.
forcing-outcome-in-cell = { $cell } no es { $digits-nor }
forcing-outcome-in-sight =
    { $cells-count ->
        [one] { $cells } ve { $fact }, así que no es { $digit }
       *[other] { $cells } ven { $fact }, así que no son { $digit }
    }

forcing-cases-agree =
    { $cases ->
        [2] Al menos uno de los casos se cumple, y los dos coinciden, así que { $result }.
       *[other] Al menos uno de los casos se cumple, y los { $cases-word } coinciden, así que { $result }.
    }
forcing-premise-wrong = La suposición de que { forcing-premise } era falsa, así que { $result }.

forcing-legend-cell = la casilla cuyos candidatos se prueban
forcing-legend-unit = { $unit-kind-el } que necesita { $digit-el }
forcing-legend-rectangle = el rectángulo
forcing-legend-pair = los dos dígitos del rectángulo
forcing-legend-extras = candidatos adicionales, supuestos uno por uno
forcing-legend-supposed = supuesto
forcing-legend-forced =
    { $cases ->
        [one] forzado
       *[other] forzado en uno de los casos
    }
forcing-legend-ruled-out = descartado por el camino
forcing-legend-leads-to = lleva a
forcing-legend-case = si { forcing-premise }
forcing-legend-empty-cell = la casilla que se queda sin dígito
forcing-legend-no-place = { $unit-kind-el } que se queda sin { $digit }

forcing-role-premises = { $premises-or }
forcing-role-empty-cell = { $cell } se queda sin dígito
forcing-role-no-place = { $unit } no tiene sitio para { $digit-el }
