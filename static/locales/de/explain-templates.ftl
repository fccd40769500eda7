### See ../en/explain-templates.ftl for what each message and argument means.

templates-legend-first =
    { $count ->
        [one] die einzige Schablone
       *[other] Schablone 1
    }
templates-legend-others = nur in anderen Schablonen
templates-legend-places = andere Plätze für { $digit-den }
templates-legend-claimed = von jeder Schablone ihrer Ziffer belegt
templates-definition =
    Eine Schablone ist eine Möglichkeit, { $digit-den } überall zugleich zu setzen, wo sie noch fehlt,
    sodass jede Einheit sie genau einmal enthält.
templates-count =
    { $count ->
        [one] nur eine Schablone
       *[other] { $count-word } Schablonen
    }
templates-allowed = Die Kandidaten erlauben { templates-count } für { $digit-den }.

templates-first-claim =
    Auch andere Ziffern haben Schablonen, und manche Zellen sind schon vergeben. { templates-allowed }
    { $count ->
        [one] Sie belegt
       *[other] Sie alle belegen
    } { $cells }, und dort kann dann keine andere Ziffer stehen.
templates-next-claim =
    Ohne die bisher belegten Zellen gibt es { templates-count } für { $digit-den }.
    { $count ->
        [one] Sie belegt { $cells }.
       *[other] Sie alle belegen { $cells }.
    }
templates-left = Damit gibt es { templates-count } für { $digit-den }.

templates-banner-one = Schablone { $number } von { $count }
templates-one =
    { $count ->
        [one] Sie setzt { $digit-den } in { $cells }.
       *[other] Schablone { $number } setzt { $digit-den } in { $cells }.
    }
templates-unused =
    Die Lösung muss einer Schablone folgen, und keine nutzt { $victims-or }. Also entfällt { $digit-der }
    in { $victims-count ->
        [one] dieser Zelle
       *[other] diesen Zellen
    }.
templates-in-every-one =
    { $cells-count ->
        [one] { $cells } kommt in jeder Schablone vor und muss also { $digit } sein.
       *[other] { $cells } kommen in jeder Schablone vor und müssen also { $digit } sein.
    }

templates-claimed-cells = Keine darf eine belegte Zelle nutzen, also entfällt { $digit-der } in { $cells }.
templates-banner-try =
    { $cells-count ->
        [one] Annahme: { $cells } ist { $digit }
       *[other] Annahme: { $cells } sind { $digit }
    }
templates-try = Probiere { $digit-einen } in { $cell }.
templates-forced = In { $unit-dat } bleibt dann nur { $cell }.
templates-no-place = Damit bleibt in { $unit-dat } kein Platz für { $digit-den }.
templates-every-place-fails = Damit bleiben in { $unit-dat } nur { $cells }, und jede dieser Zellen scheitert.
templates-refuted = Keine Schablone nutzt also { $cell }, und { $digit-der } entfällt dort.
templates-only-place-left =
    { $cells-count ->
        [one] { $cells } ist jetzt in einer Einheit der einzige Platz für { $digit-den } und muss also { $digit } sein.
       *[other] { $cells } sind jetzt jeweils in einer Einheit der einzige Platz für { $digit-den } und müssen also { $digit } sein.
    }
