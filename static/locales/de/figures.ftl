### See ../en/figures.ftl for what each message and argument means.

figure-singles =
    { $placements-count ->
        [one] Es folgt ein Einer: { $placements }.
       *[other] Es folgen { $placements-count-word } Einer: { $placements }.
    }
figure-told = { $technique }:
figure-told-result = { $result-capital }.

figure-reference = Abbildung { $number }
figure-number = Abbildung { $number }.

alt-lettered = Zelle { $letter } ist { $cell }.
alt-link =
    { $is_strong ->
        [yes] Eine starke Verbindung verknüpft { $from } mit { $to-dat }.
       *[no] Eine schwache Verbindung verknüpft { $from } mit { $to-dat }.
    }
legend-noted = markiert

alt-schematic = Ein Muster für eine beliebige Ziffer, in einem leeren Gitter.
alt-schematic-on-digit = Ein Muster für die Ziffer { $digit }, in einem leeren Gitter.
alt-schematic-pattern = Das Muster liegt in { $cells }.
alt-schematic-fins =
    { $cells-count ->
        [one] Seine Flosse ist { $cells }.
       *[other] Seine Flossen sind { $cells }.
    }
alt-schematic-units = Die Ziffer hat in { $units-dat } keinen anderen Platz.
alt-schematic-absent = Die Ziffer kann nicht in { $cells-or } stehen.
alt-schematic-removed = Also entfällt sie in { $cells }.
legend-schematic-fin = Flosse
legend-schematic-absent = hier kann die Ziffer nicht stehen
legend-schematic-blank = spielt keine Rolle

walkthrough-title = Ein Rätsel von Anfang bis Ende
walkthrough-summary =
    { $steps ->
        [one] Ein einziger Schritt löst dieses Rätsel: { $technique }.
       *[other] Dieses Rätsel braucht { $steps } Schritte, und seine schwerste Technik heißt „{ $technique }“.
    }
walkthrough-summary-solved = Dieses Rätsel ist schon gelöst.
walkthrough-step = Schritt { $number }: { $technique }
walkthrough-solution = Die Lösung
