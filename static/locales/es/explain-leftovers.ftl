### See ../en/explain-leftovers.ftl for what each message and argument means.

leftovers-legend = sobrantes, que contienen los mismos dígitos
leftovers-legend-regions = las regiones comparadas
leftovers-legend-source = todo lo que cabe en las casillas vacías de A
leftovers-legend-owed = { $digit-el } que B también debe tener
leftovers-legend-places = una de estas es { $digit-un }

leftovers-sides = { $lines } contienen { $lines-count-word } veces cada dígito, igual que { $regions }.
leftovers-of-lines =
    Esas { $lines-first-kind-plural } tienen { $cells } fuera de esas regiones: es el sobrante { $letter }.
leftovers-of-regions =
    Esas regiones tienen { $cells } fuera de esas { $lines-first-kind-plural }: es el sobrante { $letter }.
leftovers-law = Comparten todas las demás casillas, así que A y B contienen los mismos dígitos.

leftovers-absent = Ninguna casilla de A puede ser { $digits-nor }.
leftovers-matched = B ya tiene { $digits-el } tantas veces como A, y A no tiene sitio para más.
leftovers-barred = B debe coincidir con A, así que { $result }.

leftovers-owed =
    { $had ->
        [0] A tiene { $digit-el } en { $cells }, así que B también necesita { $digit-un }.
        [1] A tiene { $digit-el } en { $cells }, y B solo lo tiene una vez, así que necesita otro.
       *[other] A tiene { $digit-el } en { $cells }, y B solo lo tiene { $had-word } veces, así que necesita otro.
    }
leftovers-placed = B solo tiene un sitio para él, así que { $result }.
leftovers-locked =
    Debe ir en { $cells-or }. Una casilla que las vea todas no puede ser { $digit }, así que { $result }.
