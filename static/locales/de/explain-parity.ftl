### See ../en/explain-parity.ftl for what each message and argument means.

guardians-legend-loop = die Schleife
guardians-legend-guardians =
    { $count ->
        [one] der einzige Wächter
       *[other] Wächter: mindestens einer ist wahr
    }
guardians-legend-unguarded = die einzigen beiden Plätze der Einheit für { $digit-den }
guardians-legend-guarded = die Einheit enthält auch einen Wächter
guardians-unit = { $unit-acc }
guardians-loop =
    Folge { $digit-dem } durch { $cells } und zurück zum Anfang. Das ist eine Schleife aus { $size-word }
    Zellen, der Reihe nach verbunden durch { $units }.
guardians-named =
    { $guardians-count ->
        [one] Diese Einheiten haben nur einen weiteren Platz für { $digit-den }: { $guardians } in { $units-dat }. Er heißt Wächter.
       *[other] Die einzigen weiteren Plätze für { $digit-den } in diesen Einheiten sind { $guardians }. Sie heißen Wächter.
    }
guardians-banner =
    { $guardians-count ->
        [one] Annahme: { $guardians } ist nicht { $digit }
       *[other] Annahme: Kein Wächter ist { $digit }
    }
guardians-alternate =
    Wäre kein Wächter wahr, hätte jede der Einheiten { $digit-den } in genau einem von zwei Nachbarn auf
    der Schleife. Rund um die Schleife wären die Zellen also abwechselnd { $digit } und nicht
    { $digit }.
guardians-impossible =
    { $size-word } ist aber eine ungerade Zahl. Ist { $first } { $digit-ein }, dann auch { $last }, und
    die Ziffer steht zweimal in { $unit-dat }. Ist { $first } { $digit-kein }, dann auch { $last }
    nicht, und die Ziffer fehlt dort.
guardians-conclusion =
    { $guardians-count ->
        [one] Der Wächter ist also wahr: { $result-capital }.
        [2] Mindestens ein Wächter ist somit { $digit }. Eine Zelle, die beide sieht, kann es nicht auch sein, also { $result-inv }.
       *[other] Mindestens ein Wächter ist somit { $digit }. Eine Zelle, die sie alle sieht, kann es nicht auch sein, also { $result-inv }.
    }

reverse-bug-legend-placed = jede Zelle, in der { $digits-or } steht
reverse-bug-legend-units = Einheiten mit { $partner } und ohne { $digit }
reverse-bug-placed = Betrachte nur zwei Ziffern. { $digit-der-capital } steht in { $own }, { $partner-der } in { $others }.
reverse-bug-exceptions =
    Fast jede Einheit hat beide oder keine. Die einzigen Ausnahmen sind { $units }: Dort steht
    { $partner-der }, aber { $digit-der } fehlt. Diese Einheiten treffen sich in { $cell }.
reverse-bug-banner = Annahme: { $cell } ist { $digit }
reverse-bug-both-or-neither =
    Mit { $digit-einem } in A hätte jede Einheit entweder schon beide Ziffern, { $digits }, oder sie
    bräuchte noch beide.
reverse-bug-exchange =
    Löse das Rätsel zu Ende und vertausche dann { $digits } in allen Zellen, die du eben gefüllt hast.
    Eine Einheit, die beide brauchte, bekäme weiterhin beide, und keine Vorgabe änderte sich. Das wäre
    eine zweite Lösung.
reverse-bug-conclusion = Dieser Schritt setzt voraus, dass das Rätsel genau eine Lösung hat, also { $result-inv }.

symmetry-legend-fixed =
    { $motion ->
        [half-turn] die Mitte, die an ihrem Platz bleibt
       *[other] die Spiegelachse, deren Zellen an ihrem Platz bleiben
    }
symmetry-legend-example = eine Vorgabe und die Vorgabe, auf der sie landet
symmetry-motion =
    { $motion ->
        [half-turn] Drehe das Gitter um 180 Grad um seine Mitte.
       *[falling] Spiegle das Gitter an der Diagonale von r1c1 nach r9c9.
        [rising] Spiegle das Gitter an der Diagonale von r9c1 nach r1c9.
    } Jede Vorgabe landet auf einer Vorgabe.
symmetry-pair = { $digits-first } mit { $digits-last }
symmetry-partners =
    { $digit-der } in { $a } landet auf { $partner-dem } in { $b }, und jede vorgegebene { $digit } landet
    auf { $partner-einem }. So bilden die Ziffern Paare: { $swaps }. { $kept-count ->
        [one] Nur { $kept-der } ist ihr eigener Partner.
       *[other] { $kept-der-capital } sind jeweils ihr eigener Partner.
    }
symmetry-solution =
    { $motion ->
        [half-turn] Dreht
       *[other] Spiegelt
    } man das Gitter und ersetzt jede Ziffer durch ihren Partner, entsteht also wieder dasselbe Rätsel.
    Aus der Lösung wird dabei wieder eine Lösung. Dieser Schritt setzt voraus, dass es nur eine gibt, also hat
    die Lösung dieselbe Symmetrie wie die Vorgaben.
symmetry-fixed =
    { $motion ->
        [half-turn] Die Mitte landet
       *[other] Jede Zelle der Diagonale landet
    } auf sich selbst und muss daher eine Ziffer enthalten, die ihr eigener Partner ist: { $kept-or }.
    Also { $result-inv }.
symmetry-copied =
    Was falsch ist, hat ein falsches Abbild. Das Abbild von { $victim-dat } ist { $gone }, und dieser
    Kandidat ist schon ausgeschlossen. { $count ->
        [one] Also { $result-inv }.
       *[other] Dasselbe gilt für jeden hier durchgestrichenen Kandidaten, also { $result-inv }.
    }
