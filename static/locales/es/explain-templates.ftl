### See ../en/explain-templates.ftl for what each message and argument means.

templates-legend-first =
    { $count ->
        [one] la única plantilla
       *[other] plantilla 1
    }
templates-legend-others = solo en otras plantillas
templates-legend-places = otros sitios para { $digit-el }
templates-legend-claimed = usada por todas las plantillas de su dígito
templates-definition =
    Una plantilla es una manera de completar de una vez { $digit-el } en toda la cuadrícula, de modo que
    aparezca exactamente una vez en cada unidad.
templates-count =
    { $count ->
        [one] una sola plantilla
       *[other] { $count-word } plantillas
    }
templates-allowed = Los candidatos permiten { templates-count } para { $digit-el }.

templates-first-claim =
    Otros dígitos también tienen plantillas, y algunas casillas ya están reservadas.
    { templates-allowed } { $count ->
        [one] Esa reserva
       *[other] Todas reservan
    } { $cells }, que ningún otro dígito puede usar.
templates-next-claim =
    Evitar las casillas reservadas hasta ahora deja { templates-count } para { $digit-el }.
    { $count ->
        [one] Esa reserva { $cells }.
       *[other] Todas reservan { $cells }.
    }
templates-left = Eso deja { templates-count } para { $digit-el }.

templates-banner-one = Plantilla { $number } de { $count }
templates-one =
    { $count ->
        [one] Pone { $digit-el } en { $cells }.
       *[other] La plantilla { $number } pone { $digit-el } en { $cells }.
    }
templates-unused =
    La solución debe seguir una plantilla, y ninguna usa { $victims-nor }. Así que se elimina { $digit-el }
    de { $victims-count ->
        [one] esa casilla
       *[other] esas casillas
    }.
templates-in-every-one =
    { $cells-count ->
        [one] { $cells } está en todas las plantillas, así que tiene que ser { $digit }.
       *[other] { $cells } están en todas las plantillas, así que tienen que ser { $digit }.
    }

templates-claimed-cells = Ninguna puede usar una casilla reservada, así que se elimina { $digit-el } de { $cells }.
templates-banner-try =
    { $cells-count ->
        [one] Supón que { $cells } es { $digit }
       *[other] Supón que { $cells } son { $digit }
    }
templates-try = Prueba { $digit-un } en { $cell }.
templates-forced = Entonces el único sitio que queda en { $unit } es { $cell }.
templates-no-place = Eso deja { $unit } sin sitio para { $digit-el }.
templates-every-place-fails = Eso deja { $unit } con { $cells }, y todas fallan.
templates-refuted = Así que ninguna plantilla usa { $cell }, y se elimina { $digit-el } de esa casilla.
templates-only-place-left =
    { $cells-count ->
        [one] { $cells } es ahora el único sitio para { $digit-el } en una unidad, así que tiene que ser { $digit }.
       *[other] { $cells } son ahora, cada una, el único sitio para { $digit-el } en una unidad, así que tienen que ser { $digit }.
    }
