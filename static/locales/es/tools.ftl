### See ../en/tools.ftl for what each message and argument means.

drawn-empty = Elige el primer candidato: una casilla y luego su dígito.
drawn-start = La cadena empieza en { $node }.
drawn-weak = El enlace débil se cumple.
drawn-strong = El enlace fuerte se cumple.
drawn-strong-cell = El enlace fuerte se cumple: { $cell } no tiene otro candidato.
drawn-strong-unit = El enlace fuerte se cumple: { $unit } no tiene otro sitio para { $digit-el }.
drawn-strong-set = El enlace fuerte se cumple: { $cells } son un conjunto casi bloqueado.
drawn-next-strong = Si { $node } es falso, ¿qué debe ser verdadero?
drawn-next-weak = Aún no se elimina nada. Si { $node } es verdadero, ¿qué debe ser falso?
drawn-can-close = Elige otra vez { $node } para cerrar un bucle.
drawn-result = { $technique }: { $result }.
drawn-result-also = { $technique } (también { $others }): { $result }.
drawn-idle-loop = Todos los enlaces del bucle se cumplen, pero no elimina nada.
drawn-not-on-variant = El solucionador no puede demostrar lo que elimina esta cadena en un { $variant }.
drawn-not-proved = El solucionador no puede demostrar que esta cadena elimine algo.

drawn-not-a-candidate = { $candidate-digit } no es candidato en { $candidate-cell }.
drawn-not-a-group = Un grupo es un solo dígito, en casillas que comparten una unidad.
drawn-not-strong = Eso no es un enlace fuerte: { $why }.
drawn-unrelated = Eso no es un enlace fuerte: no comparten casilla ni dígito.
drawn-not-weak = Eso no es un enlace débil: { $why }.
drawn-repeated = La cadena ya usa { $node }.
drawn-loop-is-closed = El bucle está cerrado, así que no se puede añadir nada más.
drawn-refused = La cadena no se cumple: { $why }.

drawn-legend-node = en la cadena
drawn-legend-end = un extremo
drawn-legend-mistake = no enlaza

why-true = Nada lo descarta: en la solución, { $candidate-cell } es { $candidate-digit }.
why-given = En { $cell } viene dado el dígito { $given }.
why-seen = { $candidate-cell } no puede ser { $candidate-digit }, porque { $unit } ya tiene ese dígito, en { $other }.
why-not-loaded = El sudoku venía con notas, y en ellas falta { $candidate-digit-el } de { $candidate-cell }.
why-proved =
    { $count ->
        [one] Esta es la razón por la que { $candidate-cell } no es { $candidate-digit }.
       *[other] Hacen falta { $count-word } pasos para demostrar que { $candidate-cell } no es { $candidate-digit }.
    }
why-displaced =
    { $count ->
        [one] { $candidate-cell } no es { $candidate-digit }, porque { $placed-cell } tiene que ser { $placed-digit }.
       *[other] { $candidate-cell } no es { $candidate-digit }, porque { $placed-cell } tiene que ser { $placed-digit }, como muestran estos { $count-word } pasos.
    }
why-deep =
    { $candidate-cell } no es { $candidate-digit }, pero el solucionador aún no encuentra una razón corta.
    Vuelve a preguntar cuando la cuadrícula esté más llena.

singles-filled =
    { $count ->
        [0] No hay ningún único que colocar.
        [one] Se ha colocado un único.
       *[other] Se han colocado { $count } únicos.
    }

order-stuck = Ninguna técnica de este sitio se aplica aquí, así que el dígito se encuentra mediante búsqueda.
order-unfinished =
    Las técnicas de este sitio no bastan para este sudoku: en el paso { $number }, un dígito se encuentra
    mediante búsqueda.

request-chain-too-long = una cadena puede tener como mucho { $limit } nodos
request-unreadable-line = línea { $line }: { $why }
