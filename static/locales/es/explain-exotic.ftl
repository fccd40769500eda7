### See ../en/explain-exotic.ftl for what each message and argument means.

exocet-chute =
    { $chute ->
       *[band] franja horizontal
        [stack] franja vertical
    }
exocet-base = La base { $base } ({ $cells }) contiene dos de los dígitos { $digits }.
exocet-cross-lines = { $lines } son las líneas transversales. Entre todas necesitan tres veces cada uno de esos dígitos.
exocet-no-place-outside = Fuera de la { exocet-chute } de la base, no tienen sitio para { $digits-el-nor }.
exocet-covers =
    Fuera de la { exocet-chute } de la base, solo pueden tener { $digits-el } en { $covers }:
    como mucho { $covers-count ->
        [one] una vez
       *[other] { $covers-count-word } veces
    }{ $digits-count ->
        [one] { "." }
       *[other] { " " }cada uno.
    }
exocet-targets =
    { $shares_cross_lines ->
        [yes] Le sirven las mismas transversales: cada dígito
       *[no] Así que cada dígito
    } está al menos una vez en una transversal dentro de la { exocet-chute }. Si está en la base, no está
    en ningún otro sitio de su { $chute ->
       *[band] fila
        [stack] columna
    } ni de su bloque, y las acompañantes { $companions } ({ $cells }) no pueden contenerlo. Solo quedan
    los objetivos, { $targets }.
exocet-targets-repeat-base =
    Sean cuales sean los dos dígitos de la base { $base }, { $p } y { $q } contienen los mismos, uno en cada casilla.
exocet-bases-differ =
    { $cells } contienen los dígitos de la base { $base } y ven las dos casillas de la base { $other }, así
    que las dos bases no comparten ningún dígito. Entre ambas contienen los cuatro: { $digits }.
exocet-digit-in-base =
    Toda pareja que aún quepa tanto en la base como en los objetivos incluye { $digit-el }, que por tanto
    está en la base.
exocet-foreign = Un objetivo solo puede contener un dígito de su base, así que { $result }.
exocet-scarce =
    En el resto de las transversales no cabe dos veces { $digit-el }. Si estuviera en la base,
    necesitaría los dos objetivos y no dejaría ninguno al otro dígito de la base, así que { $result }.
exocet-mirror =
    El dígito de { $cell } también está en la base, lo que lo obliga a ir en { $mirror-or }, en el tercer
    bloque. Ninguna de ellas puede contener { $digits-el-nor }, así que { $result }.
exocet-unwanted = Ninguno de los objetivos admite { $digit-el }, así que { $result }.
exocet-seen-in-base =
    { $digit-el } de la base está en { $cells-or }. Toda casilla que vea todos esos sitios lo pierde, así
    que { $result }.
exocet-seen-in-targets =
    { $digit-el } de los objetivos está en { $cells-or }. Toda casilla que vea todos esos sitios lo pierde,
    así que { $result }.
exocet-covers-used =
    Con { $digit-el } en una base y en uno solo de sus objetivos, las otras dos transversales agotan ese
    dígito en { $covers }, así que { $result }.
exocet-legend-base = casillas de la base
exocet-legend-cross-lines = líneas transversales
exocet-legend-base-digits = dígitos de la base, en ella y en los objetivos
exocet-legend-outside = dígitos de la base en las transversales, fuera de la { exocet-chute }
exocet-legend-covers = coberturas de los dígitos de la base
exocet-legend-companions = las acompañantes de { $p } y { $q }

fireworks-line = { $line } necesita { $digits-el }. Fuera { $unit-del }, solo pueden ir en { $wing }.
fireworks-hub =
    Si uno de esos dígitos no está ni en Y ni en Z, tanto la fila como la columna lo tienen dentro
    { $unit-del }. Un bloque solo lo contiene una vez, así que entonces está donde se cruzan, en { $hub }.
    Por tanto, cada uno de los dígitos { $digits } está en { $letter }, Y o Z.
fireworks-full = Esos { $size-word } dígitos llenan las { $size-word } casillas y no dejan sitio a ningún otro.
fireworks-full-so =
    Esos { $size-word } dígitos llenan las { $size-word } casillas y no dejan sitio a ningún otro, así que
    { $result }.
fireworks-other-hub =
    Cada dígito llena solo una de las casillas, y { $digits-el } tienen la suya fuera de { $letter }, así
    que { $result }.
fireworks-box =
    Las casillas Y y Z no pueden contener el mismo dígito, porque otro se quedaría sin casilla. Por tanto, la fila o la
    columna tiene cada uno de los dígitos { $digits } dentro { $unit-del }, así que { $result }.
fireworks-legend-lines = líneas que necesitan los dígitos
fireworks-legend-in-box = los sitios de los dígitos dentro del bloque
fireworks-legend-cells = cada dígito está en una de estas

twinned-chains-cells =
    Las seis casillas donde { $rows } cruzan { $columns } solo tienen seis dígitos en total: { $digits }.
sk-loop-cells =
    Las casillas rellenas { $pivots } son las esquinas de un rectángulo. En el bloque de cada esquina, toma
    las casillas vacías de su fila y de su columna. Estas { $size-word } casillas forman un bucle.
multi-sector-cells =
    Toma las { $size-word } casillas vacías donde { $rows } cruzan { $columns }, y cuenta de dónde pueden
    recibir sus dígitos.
slots-first =
    Una unidad contiene cada dígito una sola vez, así que { $unit } puede dar a estas casillas
    { $digits-count ->
        [one] { $digits-un } como mucho. Digamos que tiene un cupo.
       *[other] { $digits-el }, como mucho una vez cada uno. Digamos que tiene { $digits-count-word } cupos.
    }
slots-next =
    { $digits-count ->
        [one] { $unit } tiene un cupo para { $digits-el }, y ya van { $total-word }.
       *[other] { $unit } tiene cupos para { $digits-el }, y ya van { $total-word }.
    }
slots-all-used =
    Todos los candidatos de las casillas están en alguno de esos cupos. Con { $size-word } casillas que
    llenar y solo { $size-word } cupos, cada cupo lo gasta una de las casillas.
slots-used =
    { $digits-count ->
        [one] { $digits-el } { $unit-del } está en { $cells-or }, así que { $result }.
       *[other] { $digits-el } { $unit-del } solo pueden ir en { $cells-or }, así que { $result }.
    }
slots-overlap =
    { $candidate } gastaría a la vez los cupos { $units-del } y no dejaría bastantes para las demás
    casillas, así que { $result }.
slots-legend-counted = contado por su { $unit-kind }
slots-legend-used = unidades cuyos cupos se gastan en estas casillas
slots-role-links = { $links-semicolons }
slots-in-unit = { $digits } en { $unit }

tridagon-cells =
    En cada uno de { $boxes }, tres casillas están en una diagonal, que puede salir por un borde del
    bloque y entrar por el opuesto.
tridagon-banner = Supón que las doce casillas solo contienen { $digits }
tridagon-directions =
    Supón que solo contienen { $digits }. Entonces cada bloque tiene los tres. Leídos de forma cíclica, van
    hacia delante ({ $digits-commas }) o hacia atrás ({ $backwards-commas }).
tridagon-neighbours =
    Dos bloques que estén uno junto al otro deben ir en el mismo sentido al leerlos de arriba abajo, o una fila
    repetiría un dígito. Dos bloques que estén uno sobre otro deben ir en el mismo sentido al leerlos de
    izquierda a derecha, o lo repetiría una columna.
tridagon-falling = En { $boxes } la diagonal baja hacia la derecha, así que las dos lecturas coinciden.
tridagon-rising = En { $boxes } la diagonal sube hacia la derecha, así que las dos lecturas son opuestas.
tridagon-impossible =
    Al dar la vuelta a los cuatro bloques, el sentido se invierte { $reversals ->
        [one] una vez
       *[other] { $reversals-word } veces
    }, y vuelve convertido en su contrario. Eso es imposible.
tridagon-guardians = Así que es verdadero algún otro candidato de las doce casillas, un guardián: { $guardians-or }.
tridagon-guardians-in-one-cell =
    { $guardians-count ->
        [one] Ese candidato ocupa su casilla, así que { $result }.
       *[other] Sea cual sea, ocupa esa casilla, así que { $result }.
    }
tridagon-guardians-apart = Un candidato que choque con todos los guardianes es falso, así que { $result }.
tridagon-legend-cells = las doce casillas
tridagon-legend-digits = los tres dígitos
tridagon-legend-guardians = guardianes
