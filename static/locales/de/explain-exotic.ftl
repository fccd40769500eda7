### See ../en/explain-exotic.ftl for what each message and argument means.

exocet-chute =
    { $chute ->
       *[band] Querstreifen
        [stack] Längsstreifen
    }
exocet-base = Basis { $base } ({ $cells }) enthält zwei der Ziffern { $digits }.
exocet-cross-lines = { $lines } sind die Kreuzlinien. Zusammen brauchen sie jede dieser Ziffern dreimal.
exocet-no-place-outside = Außerhalb des { exocet-chute }s der Basis haben sie keinen Platz für { $digits-or }.
exocet-covers =
    Außerhalb des { exocet-chute }s der Basis können sie { $digits-den } nur in { $covers-dat }
    haben, also { $digits-count ->
        [one] höchstens
       *[other] jeweils höchstens
    } { $covers-count ->
        [one] einmal
       *[other] { $covers-count-word }mal
    }.
exocet-targets =
    { $shares_cross_lines ->
        [yes] Hier gelten dieselben Kreuzlinien: Jede Ziffer steht
       *[no] Also steht jede Ziffer
    } mindestens einmal innerhalb des { exocet-chute }s auf einer Kreuzlinie. Steht sie in der Basis,
    kommt sie in deren { $chute ->
       *[band] Zeile
        [stack] Spalte
    } und Block sonst nicht vor, und die Begleiter { $companions } ({ $cells }) können sie nicht
    aufnehmen. Es bleiben die Zielzellen { $targets }.
exocet-targets-repeat-base =
    Welche zwei Ziffern Basis { $base } auch enthält: { $p } und { $q } enthalten dieselben beiden, je eine.
exocet-bases-differ =
    { $cells } enthalten die Ziffern von Basis { $base } und sehen beide Zellen von Basis { $other }. Die
    beiden Basen haben also keine Ziffer gemeinsam und enthalten zusammen alle vier: { $digits }.
exocet-digit-in-base =
    Jedes Paar, das in die Basis und zugleich in die Zielzellen passt, enthält { $digit-den }. Sie steht
    also in der Basis.
exocet-foreign = Eine Zielzelle kann nur eine Ziffer ihrer Basis enthalten, also { $result-inv }.
exocet-scarce =
    Anderswo auf den Kreuzlinien passt { $digit-der } weniger als zweimal. Stünde sie in der Basis,
    bräuchte sie beide Zielzellen und ließe der anderen Basisziffer keine, also { $result-inv }.
exocet-mirror =
    Die Ziffer von { $cell } steht auch in der Basis und muss deshalb im dritten Block in { $mirror-or } stehen. Keine dieser Zellen kann { $digits-or } enthalten, also { $result-inv }.
exocet-unwanted = Keine der Zielzellen kann { $digit-den } aufnehmen, also { $result-inv }.
exocet-seen-in-base =
    In der Basis steht { $digit-der } in { $cells-or }. Jede Zelle, die all diese Plätze sieht, verliert
    sie, also { $result-inv }.
exocet-seen-in-targets =
    In den Zielzellen steht { $digit-der } in { $cells-or }. Jede Zelle, die all diese Plätze sieht,
    verliert sie, also { $result-inv }.
exocet-covers-used =
    Steht { $digit-der } in einer Basis und in nur einer ihrer Zielzellen, liegt sie in { $covers-dat }
    auf den beiden anderen Kreuzlinien, also { $result-inv }.
exocet-legend-base = Basiszellen
exocet-legend-cross-lines = Kreuzlinien
exocet-legend-base-digits = Basisziffern in der Basis und den Zielzellen
exocet-legend-outside = Basisziffern auf den Kreuzlinien außerhalb des { exocet-chute }s
exocet-legend-covers = Deckeinheiten der Basisziffern
exocet-legend-companions = die Begleiter von { $p } und { $q }

fireworks-line = { $line } braucht { $digits-den }. Außerhalb von { $unit-dat } passen sie dort nur in { $wing }.
fireworks-hub =
    Steht eine dieser Ziffern weder in Y noch in Z, steht sie sowohl für die Zeile als auch für die Spalte
    in { $unit-dat }.
    Ein Block enthält sie nur einmal, sie steht dann also am Kreuzungspunkt, in { $hub }. Jede der
    Ziffern { $digits } steht somit in { $letter }, Y oder Z.
fireworks-full = Diese { $size-word } Ziffern füllen die { $size-word } Zellen und lassen für andere keinen Platz.
fireworks-full-so =
    Diese { $size-word } Ziffern füllen die { $size-word } Zellen und lassen für andere keinen Platz, also
    { $result-inv }.
fireworks-other-hub =
    Jede Ziffer füllt nur eine der Zellen, und { $digits-der } sind schon außerhalb von { $letter } untergebracht, also
    { $result-inv }.
fireworks-box =
    Y und Z können nicht dieselbe Ziffer enthalten, sonst bliebe eine andere ohne Zelle. Die Zeile oder
    die Spalte hat daher jede der Ziffern { $digits } in { $unit-dat }, also { $result-inv }.
fireworks-legend-lines = Linien, denen die Ziffern fehlen
fireworks-legend-in-box = die Plätze der Ziffern im Block
fireworks-legend-cells = jede Ziffer steht in einer dieser Zellen

twinned-chains-cells =
    Die sechs Zellen, in denen sich { $rows } und { $columns } kreuzen, haben zusammen nur sechs Ziffern:
    { $digits }.
sk-loop-cells =
    Die gefüllten Zellen { $pivots } sind die Ecken eines Rechtecks. Nimm im Block jeder Ecke die leeren
    Zellen ihrer Zeile und Spalte. Diese { $size-word } Zellen bilden eine Schleife.
multi-sector-cells =
    Nimm die { $size-word } leeren Zellen, in denen sich { $rows } und { $columns } kreuzen, und zähle,
    woher sie ihre Ziffern bekommen können.
slots-first =
    Eine Einheit enthält jede Ziffer nur einmal. { $unit-capital } kann diesen Zellen also { $digits-count ->
        [one] höchstens { $digits-einen } liefern. Das zählt als ein Beitrag.
       *[other] { $digits-den } höchstens je einmal liefern. Das zählt als { $digits-count-word } Beiträge.
    }
slots-next = { $unit } kann { $digits-den } beitragen, macht zusammen { $total-word }.
slots-all-used =
    Jeder Kandidat der Zellen gehört zu einem dieser Beiträge. Für { $size-word } Zellen gibt es nur
    { $size-word } Beiträge, also wird jeder von einer der Zellen verbraucht.
slots-used =
    { $digits-count ->
        [one] In { $unit-dat } steht { $digits-der } in { $cells-or }, also { $result-inv }.
       *[other] In { $unit-dat } verteilen sich { $digits-der } auf { $cells }, also { $result-inv }.
    }
slots-overlap =
    { $candidate } würde die Beiträge von { $units-dat } zugleich verbrauchen und den anderen Zellen zu
    wenige lassen, also { $result-inv }.
slots-legend-counted = { $unit-kind-im } gezählt
slots-legend-used = Einheiten, deren Beiträge die Zellen verbrauchen
slots-role-links = { $links-semicolons }
slots-in-unit = { $digits } in { $unit-dat }

tridagon-cells =
    In { $boxes-dat } liegen jeweils drei Zellen auf einer Diagonale, die am Rand des Blocks auf der Gegenseite weitergehen darf.
tridagon-banner = Annahme: Die zwölf Zellen enthalten nur { $digits }
tridagon-directions =
    Angenommen, sie enthalten nur { $digits }. Dann hat jeder Block alle drei. Im Kreis gelesen laufen
    sie entweder vorwärts ({ $digits-commas }) oder rückwärts ({ $backwards-commas }).
tridagon-neighbours =
    Zwei Blöcke nebeneinander müssen von oben nach unten gelesen gleich laufen, sonst stünde eine Ziffer
    doppelt in einer Zeile. Zwei Blöcke übereinander müssen von links nach rechts gelesen gleich laufen,
    sonst stünde eine doppelt in einer Spalte.
tridagon-falling = In { $boxes-dat } fällt die Diagonale nach rechts, beide Reihenfolgen stimmen also überein.
tridagon-rising = In { $boxes-dat } steigt die Diagonale nach rechts, die Reihenfolgen sind also entgegengesetzt.
tridagon-impossible =
    Auf dem Weg durch die vier Blöcke kehrt sich die Richtung { $reversals ->
        [one] einmal
       *[other] { $reversals-word }mal
    } um und kommt als ihr eigenes Gegenteil zurück. Das ist unmöglich.
tridagon-guardians = Also ist ein anderer Kandidat der zwölf Zellen wahr, ein Wächter: { $guardians-or }.
tridagon-guardians-in-one-cell =
    { $guardians-count ->
        [one] Er füllt seine Zelle, also { $result-inv }.
       *[other] Welcher es auch ist, er füllt diese Zelle, also { $result-inv }.
    }
tridagon-guardians-apart = Ein Kandidat, der jedem Wächter widerspricht, ist falsch, also { $result-inv }.
tridagon-legend-cells = die zwölf Zellen
tridagon-legend-digits = die drei Ziffern
tridagon-legend-guardians = Wächter
