### See ../en/explain-fish.ftl for what each message and argument means.

fish-kind-mixed = unidad
    .plural = unidades
    .gender = f
    .id = mixed

fish-legend-base = { $kind-plural } de la base: cada { $kind-uno } necesita { $digit-un }
fish-legend-cover = { $kind-plural } de la cobertura: en cada { $kind-uno } cabe { $digit-un }
fish-legend-body = sitios para { $digit-el } en la base
fish-legend-fins = aletas
fish-base-first = { $unit } necesita { $digit-un }, que solo puede ir en { $cells-or }.
fish-base-next = En { $unit }, debe ir en { $cells-or }.
fish-base-last = { fish-base-next } { $kind-estos-capital } { $size-word } { $kind-plural } son la base.
fish-second-cover = La misma base puede cubrirse de una segunda manera.
fish-cover = Todos estos sitios están en { $cover }, que forman la cobertura.
fish-cover-except = Salvo { $cells }, todos estos sitios están en { $cover }, que forman la cobertura.
fish-fins =
    { $fins-count ->
        [one] { $fins } sobresale de la cobertura, y se llama aleta.
       *[other] { $fins } sobresalen de la cobertura, y se llaman aletas.
    }
fish-endo-fin =
    { $fin } está en { $units }, así que { $digit-un } ahí serviría a más de una unidad de la base y
    alteraría la cuenta. Se trata como una aleta: una aleta interna.

fish-count =
    { $finned ->
        [yes] Entonces { $base_kind-ambos }
       *[no] { $base_kind-ambos }
    } { $size-word } { $base_kind-plural } de la base ponen { $size-word } veces { $digit-el } en
    { $cover_kind-ambos } { $size-word } { $cover_kind-plural } de la cobertura.
    { $cover_kind-ningun-capital } admite dos, así que cada { $cover_kind } de la cobertura recibe su
    { $digit } de la base.
fish-cannibal =
    { $cell } forma parte del pez, pero está en { $units }. { $digit-un-capital } ahí gastaría más de una
    unidad de la cobertura y no dejaría bastantes para el resto de la base, así que no es { $digit }. Esto
    se llama canibalismo.
fish-conclusion = Ninguna otra casilla de { $kind-los } de la cobertura puede ser { $digit }, así que { $result }.
fish-conclusion-with-cannibals =
    Fuera de la base, tampoco puede ser { $digit } ninguna casilla de { $kind-los } de la cobertura. Así
    que { $result }.
fish-conclusion-cannibals-only = Así que { $result }.

x-wing-banner = Supón que { $cell } es { $digit }
x-wing-diagonal =
    { $is_second ->
        [yes] Si, en cambio,
       *[no] Si
    } { $start } es { $digit }, { $blocked } no puede serlo, porque comparten { $cover }. Así que { $base }
    tiene su { $digit } en { $end }.
x-wing-either-way = En cualquier caso, { $cover } reciben su { $digit } de alguna de las cuatro esquinas.

finned-fish-banner-fin =
    { $fins-count ->
        [one] Supón que la aleta es { $digit }
       *[other] Supón que una aleta es { $digit }
    }
finned-fish-fin-shares-unit =
    Si { $fins-or } es { $digit }, { $victims } { $victims-count ->
        [one] no puede serlo, porque comparte
       *[other] no pueden serlo, porque comparten
    } { $unit } con { $fins-count ->
        [one] la aleta
       *[other] todas las aletas
    }.
finned-fish-fin-is-seen =
    Si { $fins-or } es { $digit }, { $victims } { $victims-count ->
        [one] no puede serlo, porque ve
       *[other] no pueden serlo, porque ven
    } { $fins-count ->
        [one] la aleta
       *[other] todas las aletas
    }.
finned-fish-banner-no-fin =
    { $fins-count ->
        [one] Supón que la aleta no es { $digit }
       *[other] Supón que ninguna aleta es { $digit }
    }
finned-fish-no-fin =
    Si, en cambio, { $fins-count ->
        [one] la aleta no es { $digit }
       *[other] ninguna aleta es { $digit }
    }, todos los sitios que quedan en la base están { $has_endo_fins ->
        [yes] en la cobertura, y en una sola unidad de la base
       *[no] en la cobertura
    }.
finned-fish-sashimi = En { $unit } solo queda { $cells }, y por eso este pez se llama sashimi.
finned-fish-outside-base =
    { $cells-count ->
        [one] { $cells } está en { $units }, pero fuera de la base, así que tampoco en este caso puede ser { $digit }.
       *[other] { $cells } están en { $units }, pero fuera de la base, así que tampoco en este caso pueden ser { $digit }.
    }
finned-fish-conclusion =
    Uno de los dos casos tiene que darse, y ninguno permite { $digit-el } en { $victims-nor }, así que se
    elimina de { $victims-count ->
        [one] esa casilla
       *[other] esas casillas
    }.
