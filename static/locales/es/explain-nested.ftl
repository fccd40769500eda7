### See ../en/explain-nested.ftl for what each message and argument means.

nested-plan =
    Hay que demostrar que { $start } no puede ser { $premise-digit }. { $count ->
        [one] Para ello hace falta un resultado menor, llamado lema, que se demuestra primero.
       *[other] Para ello hacen falta { $count-word } resultados menores, llamados lemas, que se demuestran primero.
    }
nested-main = Ahora, la red principal. Vuelve al tablero real y supón que { nested-premise-true }.
nested-premise-true = { $premise-cell } es { $premise-digit }
nested-premise-false = { $premise-cell } no es { $premise-digit }

nested-lemma-banner = Lema { $number }: supón que { nested-premise-true }
nested-lemma =
    { $conditions-count ->
        [0] Lema { $number }: { nested-premise-false }.
            Para demostrarlo, supón que { nested-premise-true }.
        [one] Lema { $number }: si { $conditions }, entonces { nested-premise-false }.
            Para demostrarlo, supón que la condición se cumple y que, aun así, { nested-premise-true }.
       *[other] Lema { $number }: si { $conditions-series }, entonces { nested-premise-false }.
            Para demostrarlo, supón que las condiciones se cumplen y que, aun así, { nested-premise-true }.
    }
nested-lemma-proved = Queda demostrado el lema { $number }.
nested-by-lemma =
    { $conditions-count ->
        [0] Por el lema { $number }, { nested-premise-false }.
       *[other] Se aplica el lema { $number }, ya que { $conditions-series }.
            Así que { nested-premise-false }.
    }
nested-condition-digit = { $cells-or } es { $digit }
nested-condition-pair = { $cells } contienen la pareja { $digits }

nested-naked-pair = { $causes-series }. Así que { $cells } son una pareja desnuda: contienen { $digits }.
nested-hidden-pair =
    { $causes-series }. Así que { $cells } son una pareja oculta: los únicos sitios { $unit-del } para
    { $digits-el }.

nested-places-taken-by-pair =
    { $cells-count ->
        [one] { $cells } está ocupada por la pareja { $digits }
       *[other] { $cells } están ocupadas por la pareja { $digits }
    }
nested-cell-is-in-pair = es { $digits-or }

nested-legend-denied = descartado por un lema
