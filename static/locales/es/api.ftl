### See ../en/api.ftl for what each message and argument means.

hint-digits =
    { $digits-count ->
        [one] Fíjate en el dígito { $digits }.
       *[other] Intervienen los dígitos { $digits }.
    }
hint-many-digits = Intervienen muchos dígitos, y el resultado afecta { $digits-al }.
hint-units = Busca en { $units }.
hint-cells =
    { $cells-count ->
        [one] La casilla es { $cells }.
       *[other] El patrón está en { $cells }.
    }
hint-many-cells = El patrón está en las { $cells-count } casillas sombreadas.

verdict-right = { $technique }: { $effects }.
verdict-none-here = La técnica «{ $technique }» no se aplica en este tablero.
verdict-none-found = La búsqueda no encontró ningún caso de «{ $technique }» en este tablero, aunque no pudo probarlos todos.
verdict-overlooked = La técnica «{ $technique }» se aplica al menos una vez en este tablero.
verdict-incomplete =
    { $count ->
        [one] Lo que has marcado se deduce, pero el mismo patrón da { $count } marca más.
       *[other] Lo que has marcado se deduce, pero el mismo patrón da { $count } marcas más.
    }
verdict-wrong-removal = En la solución, { $candidate-cell } es { $candidate-digit }.
verdict-wrong-placement = En la solución, { $candidate-cell } no es { $candidate-digit }.
verdict-unsupported = Aquí la técnica «{ $technique }» no da { $mark }.
verdict-not-found = La búsqueda no encontró ningún caso de «{ $technique }» que dé { $mark }, aunque no pudo probarlos todos.
verdict-other-technique = Sí se deduce con la técnica «{ $technique }».

verdict-only-removes = Aquí el patrón elimina candidatos; no rellena ninguna casilla.
verdict-only-places = Aquí el patrón rellena una casilla, así que usa «Poner».
verdict-other-cell = El patrón rellena otra casilla.
verdict-digits-remain = El patrón no descarta { $digits-el-nor } en { $cell }.
verdict-in-pattern = Ese candidato forma parte del patrón, que permite que sea verdadero.
verdict-other-digit = El patrón de este tablero no elimina { $digit-ningun }.
verdict-unseen = { $cell } no ve { $candidate }, que podría ser el verdadero.
verdict-outside = { $cell } queda fuera { $units-del }, donde actúa el patrón.
verdict-still-possible = El patrón todavía puede completarse con { $digit-el } en { $cell }.

request-unknown-variant = no hay ningún tipo de cuadrícula llamado `{ $id }`
request-unknown-technique = no existe la técnica `{ $id }`
request-unknown-level = no existe el nivel `{ $level }`
request-needs-shape = un { $variant } tiene su propia forma, así que pégalo como texto
request-play-does-not-fit = los dígitos y las notas no corresponden a esta cuadrícula
request-answer-off-board = la respuesta marca un candidato que no está en el tablero
request-no-such-step = aquí no existe ese paso
request-not-on-variant = «{ $technique }» no se ofrece en el { $variant }: { $reason }
request-malformed = petición incorrecta: { $detail }
request-failed = el solucionador no puede dar este paso: { $detail }

request-no-puzzle = no ha salido ningún sudoku que puedan resolver las técnicas de este sitio; prueba con otro nivel
