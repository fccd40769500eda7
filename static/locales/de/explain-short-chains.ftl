### See ../en/explain-short-chains.ftl for what each message and argument means.

two-links-first = In { $unit-dat } passt { $digit-der } nur in zwei Zellen: { $from } und { $to }.
two-links-second = Auch { $unit } hat nur zwei Plätze für { $digit-den }: { $from } und { $to }.
two-links-legend-strong = eine dieser beiden ist { $digit }
two-links-sees-both = Eine Zelle, die beide sieht, kann nicht { $digit } sein, also { $result-inv }.

skyscraper-base =
    B und C, der Sockel, liegen beide in { $unit-dat } und können nicht beide { $digit } sein. Die
    anderen beiden Zellen, A und D, sind das Dach.
skyscraper-conclusion = So oder so ist mindestens eine der Dachzellen A und D { $digit-ein }. { two-links-sees-both }
skyscraper-legend-line = { $unit-kind-ein } mit nur zwei Plätzen für { $digit-den }
skyscraper-legend-base = der Sockel: höchstens eine ist { $digit }
skyscraper-legend-roof = das Dach: mindestens eine ist { $digit }

kite-knot =
    Diese beiden Schnüre sind in { $unit-dat } verknotet, wo B und C nicht beide { $digit } sein können.
    Ihre losen Enden sind A und D.
kite-conclusion = So oder so ist mindestens eines der Enden A und D { $digit-ein }. { two-links-sees-both }
kite-legend-string = eine Schnur: nur zwei Plätze für { $digit-den }
kite-legend-knot = der Knoten: höchstens eine ist { $digit }
kite-legend-tips = die Enden: mindestens eines ist { $digit }

turbot-joint =
    B und C liegen beide in { $unit-dat } und können nicht beide { $digit } sein. Das verbindet die
    beiden Paare zu einer Kette von A nach D.
turbot-conclusion = So oder so ist mindestens eines der Enden A und D { $digit-ein }. { two-links-sees-both }
turbot-legend-unit = eine Einheit mit nur zwei Plätzen für { $digit-den }
turbot-legend-joint = das Gelenk: höchstens eine ist { $digit }
turbot-legend-ends = die Enden: mindestens eines ist { $digit }

empty-rectangle-cross =
    In { $unit-dat } liegt jeder Platz für { $digit-den } auf einem Kreuz aus { $entry-dat } und
    { $exit-dat }. Die vier Zellen abseits des Kreuzes enthalten { $digit-keinen } und bilden das leere Rechteck.
empty-rectangle-pair =
    In { $unit-dat } passt { $digit-der } nur in zwei Zellen: { $a } und { $b }. B liegt in
    { $entry-dat }, in einer Linie mit einem Arm des Kreuzes.
empty-rectangle-conclusion =
    Entweder ist A { $digit-ein }, oder { $unit } hat { $digit-den } in { $exit-dat }. { $victims } sieht diese Ziffer in beiden Fällen, also { $result-inv }.
empty-rectangle-legend-strong = eine der beiden Seiten hat { $digit-den }
empty-rectangle-legend-unit = eine Einheit, deren Plätze für { $digit-den } alle markiert sind
empty-rectangle-legend-empty = das leere Rechteck: hier passt { $digit-kein }

pair-wings = { $a } und { $b } haben dieselben beiden Kandidaten, { $digits }.
pair-conclusion = So oder so ist mindestens eine der Zellen A und B { $digit-ein }. { two-links-sees-both }
pair-legend-strong = eine der beiden Seiten ist wahr
pair-legend-weak = nicht beide wahr
pair-legend-ends = { $digits }, je eine pro Zelle

w-wing-link =
    In { $unit-dat } passt { $digit-der } nur in zwei Zellen: { $c } sieht A, und { $d } sieht B.
w-wing-legend-unit = { $unit-kind-der } mit nur zwei Plätzen für { $digit-den }

chute-pair-box =
    A und B liegen in { $lines-dat }, die beide durch { $unit-acc } laufen. In den übrigen drei Zellen
    dieses Blocks, { $cells }, steht keine { $digits-or }, weder als Ziffer noch als Kandidat.
chute-pair-banner = Annahme: A und B sind beide { $digit }
chute-pair-both = Wären A und B beide { $digit }, hätte { $unit } keinen Platz mehr für { $digit-den }.
chute-pair-conclusion =
    A und B sind also verschieden und enthalten zusammen { $digits }. Eine Zelle, die beide sieht, kann
    keine davon sein, also { $result-inv }.
chute-pair-legend-box = der dritte Block des Streifens
chute-pair-legend-unseen = drei Zellen ohne { $digits-or }

remote-pair-cells =
    { $cells-count-word } Zellen haben nur die Kandidaten { $digits }: { $cells }. Jede sieht die
    nächste, Nachbarn müssen also verschieden sein.
remote-pair-banner = Annahme: { $cell } ist { $digit }
remote-pair-case = Ist { $cell } { $digit-ein }, dann gilt: { $rest }.
remote-pair-cell-is = { $cell } ist { $digit }
remote-pair-conclusion =
    So oder so sind die Enden A und { $last } verschieden und enthalten zusammen { $digits }. Eine Zelle,
    die beide sieht, kann keine davon sein, also { $result-inv }.
remote-pair-legend-cells = Zellen mit nur { $digits }
remote-pair-legend-strong = die Zelle ist das eine oder das andere
remote-pair-legend-weak = diese Zellen sehen einander
