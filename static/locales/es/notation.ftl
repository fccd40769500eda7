### See ../en/notation.ftl for what each message and argument means.

notation-in-unit = { $pattern } en { $unit }
notation-search = búsqueda { $cell }
notation-loop = @
notation-no-place = sin { $digit } en { $unit }
notation-empty-cell = { $cell } vacía
notation-extra = adicional={ $cells }
notation-extras = adicionales={ $cells }
notation-subset = subconjunto={ $cells }
notation-locked-in = { $digit } confinado en { $units }
notation-locked = bloqueado
notation-doubly-linked = doble enlace
notation-links = enlaces={ $digits }
notation-stem = tallo={ $cell }
notation-templates =
    { $count ->
        [one] { $count } plantilla
       *[other] { $count } plantillas
    }
notation-cage = jaula { $total }={ $cells }
notation-innies =
    45 en { $units }: { $count ->
        [one] entrante
       *[other] entrantes
    } { $total }={ $cells }
notation-outies =
    45 en { $units }: { $count ->
        [one] saliente
       *[other] salientes
    } { $total }={ $cells }
