### See ../en/explain-parity.ftl for what each message and argument means.

guardians-legend-loop = el bucle
guardians-legend-guardians =
    { $count ->
        [one] el único guardián
       *[other] guardianes: al menos uno es verdadero
    }
guardians-legend-unguarded = los dos únicos sitios de la unidad para { $digit-el }
guardians-legend-guarded = la unidad también contiene un guardián
guardians-unit = { $unit }
guardians-loop =
    Sigue { $digit-el } por las casillas { $cells }, y vuelve a la primera. Forman un bucle de { $size-word } casillas,
    unidas sucesivamente por { $units }.
guardians-named =
    { $guardians-count ->
        [one] Esas unidades solo tienen un sitio más para { $digit-el }: { $guardians }, en { $units }. Se llama guardián.
       *[other] En esas unidades, los únicos sitios restantes para { $digit-el } son { $guardians }. Se llaman guardianes.
    }
guardians-banner =
    { $guardians-count ->
        [one] Supón que { $guardians } no es { $digit }
       *[other] Supón que ningún guardián es { $digit }
    }
guardians-alternate =
    Si ningún guardián fuera { $digit }, cada unidad tendría su { $digit } en una, y solo una, de dos
    casillas vecinas del bucle. Así que, a lo
    largo del bucle, una casilla sería { $digit }, la siguiente no, y así sucesivamente.
guardians-impossible =
    Pero { $size-word } es un número impar. Si { $first } es { $digit }, también lo es { $last }, y { $unit } tiene
    dos. Si no lo es, tampoco lo es { $last }, y { $unit } no tiene ninguno.
guardians-conclusion =
    { $guardians-count ->
        [one] Así que el guardián es verdadero: { $result }.
        [2] Por tanto, al menos un guardián es { $digit }. Una casilla que vea los dos no puede serlo también, así que { $result }.
       *[other] Por tanto, al menos un guardián es { $digit }. Una casilla que los vea todos no puede serlo también, así que { $result }.
    }

reverse-bug-legend-placed = todas las casillas rellenas con { $digits-or }
reverse-bug-legend-units = unidades con { $partner } y sin { $digit }
reverse-bug-placed = Fíjate solo en dos dígitos. { $digit-el-capital } ya está en { $own }, y { $partner-el } en { $others }.
reverse-bug-exceptions =
    Casi todas las unidades tienen los dos o ninguno. Las únicas excepciones son { $units }, que tienen
    { $partner-el } pero no { $digit-el }. Se cruzan en { $cell }.
reverse-bug-banner = Supón que { $cell } es { $digit }
reverse-bug-both-or-neither =
    Con { $digit-un } en A, cada unidad tendría ya { $digits-el }, o seguiría necesitando los dos.
reverse-bug-exchange =
    Termina el sudoku e intercambia { $digits-el } en todas las casillas que acabas de rellenar. Una unidad
    que necesitaba los dos seguiría recibiendo los dos, y ningún número dado cambiaría. Sería una segunda
    solución.
reverse-bug-conclusion = Este paso supone que el sudoku tiene exactamente una solución, así que { $result }.

symmetry-legend-fixed =
    { $motion ->
        [half-turn] el centro, que no se mueve
       *[other] el eje del espejo, cuyas casillas no se mueven
    }
symmetry-legend-example = un número dado, y aquel sobre el que cae
symmetry-motion =
    { $motion ->
        [half-turn] Gira la cuadrícula media vuelta sobre su centro.
       *[falling] Refleja la cuadrícula en la diagonal de r1c1 a r9c9.
        [rising] Refleja la cuadrícula en la diagonal de r9c1 a r1c9.
    } Cada número dado cae sobre un número dado.
symmetry-pair = { $digits-first } con { $digits-last }
symmetry-partners =
    { $digit-el } de { $a } cae sobre { $partner-el } de { $b }, y cada { $digit } dado cae sobre
    { $partner-un }. Los dígitos se emparejan así: { $swaps }. { $kept-count ->
        [one] Solo { $kept-el } es su propia pareja.
       *[other] { $kept-el-capital } son su propia pareja.
    }
symmetry-solution =
    Así que, al { $motion ->
        [half-turn] girar
       *[other] reflejar
    } la cuadrícula y cambiar cada dígito por su pareja, sale el mismo sudoku. Si se hace lo mismo con la
    solución, sale también una solución. Este paso supone que solo hay una, de modo que la solución tiene la misma simetría que los
    números dados.
symmetry-fixed =
    { $motion ->
        [half-turn] El centro cae sobre sí mismo
       *[other] Cada casilla de la diagonal cae sobre sí misma
    }, de modo que debe contener un dígito que sea su propia pareja: { $kept-or }. Así que { $result }.
symmetry-copied =
    Lo que es falso tiene una imagen falsa. La imagen { $victim-del } es { $gone }, un candidato ya
    descartado. { $count ->
        [one] Así que { $result }.
       *[other] Lo mismo vale para cada candidato tachado aquí, así que { $result }.
    }
