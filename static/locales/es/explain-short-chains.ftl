### See ../en/explain-short-chains.ftl for what each message and argument means.

two-links-first = En { $unit }, { $digit-el } solo puede ir en dos casillas: { $from } y { $to }.
two-links-second = { $unit } también tiene solo dos sitios para { $digit-el }: { $from } y { $to }.
two-links-legend-strong = una de estas dos es { $digit }
two-links-sees-both = Una casilla que vea las dos no puede ser { $digit }, así que { $result }.

skyscraper-base =
    B y C, la base, están en { $unit }, así que no pueden ser { $digit } a la vez. Las otras dos casillas,
    A y D, son el tejado.
skyscraper-conclusion =
    En cualquier caso, al menos una de las casillas del tejado, A o D, es { $digit }. { two-links-sees-both }
skyscraper-legend-line = { $unit-kind-un } con solo dos sitios para { $digit-el }
skyscraper-legend-base = la base: como mucho una es { $digit }
skyscraper-legend-roof = el tejado: al menos una es { $digit }

kite-knot =
    Estos dos hilos se anudan en { $unit }, donde B y C no pueden ser { $digit } a la vez. Sus puntas
    sueltas son A y D.
kite-conclusion = En cualquier caso, al menos una de las puntas, A o D, es { $digit }. { two-links-sees-both }
kite-legend-string = un hilo: solo dos sitios para { $digit-el }
kite-legend-knot = el nudo: como mucho una es { $digit }
kite-legend-tips = las puntas: al menos una es { $digit }

turbot-joint =
    B y C comparten { $unit }, así que no pueden ser { $digit } a la vez. Eso une las dos parejas en una
    cadena de A a D.
turbot-conclusion = En cualquier caso, al menos uno de los extremos, A o D, es { $digit }. { two-links-sees-both }
turbot-legend-unit = una unidad con solo dos sitios para { $digit-el }
turbot-legend-joint = la unión: como mucho una es { $digit }
turbot-legend-ends = los extremos: al menos uno es { $digit }

empty-rectangle-cross =
    En { $unit }, todos los sitios para { $digit-el } están en una cruz formada por { $entry } y { $exit }.
    Las cuatro casillas de fuera de la cruz, sin { $digit }, son el rectángulo vacío.
empty-rectangle-pair =
    En { $unit }, { $digit-el } solo puede ir en dos casillas: { $a } y { $b }. B está en { $entry },
    alineada con un brazo de la cruz.
empty-rectangle-conclusion =
    O bien A es { $digit }, o bien { $unit } tiene su { $digit } en { $exit }. { $victims } ve ese dígito en
    ambos casos, así que { $result }.
empty-rectangle-legend-strong = uno de los dos lados tiene { $digit-el }
empty-rectangle-legend-unit = una unidad cuyos sitios para { $digit-el } están todos marcados
empty-rectangle-legend-empty = el rectángulo vacío: aquí no hay { $digit-ningun }

pair-wings = { $a } y { $b } tienen los mismos dos candidatos, { $digits }.
pair-conclusion = En cualquier caso, al menos una de las casillas A y B es { $digit }. { two-links-sees-both }
pair-legend-strong = uno de los dos lados es verdadero
pair-legend-weak = no son ambos verdaderos
pair-legend-ends = { $digits }, uno en cada una

w-wing-link = En { $unit }, { $digit-el } solo puede ir en dos casillas: { $c }, que ve a A, y { $d }, que ve a B.
w-wing-legend-unit = { $unit-kind-el } con solo dos sitios para { $digit-el }

chute-pair-box =
    A y B están en { $lines }, que atraviesan { $unit }. Las otras tres casillas de ese bloque, { $cells },
    no tienen { $digits-nor }, ni como dígito ni como candidato.
chute-pair-banner = Supón que tanto A como B son { $digit }
chute-pair-both = Si tanto A como B fueran { $digit }, { $unit } se quedaría sin sitio para { $digit-el }.
chute-pair-conclusion =
    Así que A y B son distintas: se reparten { $digits-el }. Una casilla que vea las dos no puede ser
    ninguno de ellos, así que { $result }.
chute-pair-legend-box = el tercer bloque de la franja
chute-pair-legend-unseen = tres casillas sin { $digits-nor }

remote-pair-cells =
    { $cells-count-word } casillas tienen solo los candidatos { $digits }: { $cells }. Cada una ve a la
    siguiente, así que las vecinas deben ser distintas.
remote-pair-banner = Supón que { $cell } es { $digit }
remote-pair-case = Si { $cell } es { $digit }, entonces { $rest }.
remote-pair-cell-is = { $cell } es { $digit }
remote-pair-conclusion =
    En cualquier caso, los extremos A y { $last } son distintos: se reparten { $digits-el }. Una casilla
    que vea los dos no puede ser ninguno de esos dígitos, así que { $result }.
remote-pair-legend-cells = casillas con solo { $digits }
remote-pair-legend-strong = la casilla es uno u otro
remote-pair-legend-weak = estas casillas se ven
