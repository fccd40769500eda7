### See ../en/scripts-tools.ftl for what each message and argument means.

script-tools-light = Licht
script-tools-light-digit = Licht { $digit }
script-tools-pairs = Paare
script-tools-colour = Farbe
script-tools-chain = Kette
script-tools-why = Warum?
script-tools-singles = Einer
script-tools-clear = Leeren
script-tools-colour-cell = Zelle
script-tools-chain-group = Gruppe
script-tools-chain-explain = Erklären
script-tools-chain-apply = Nutzen
script-tools-chain-eureka = Eureka kopieren
script-tools-chain-block = Code kopieren

script-tools-light-prompt = Drücke eine Ziffer, um ihre Kandidaten hervorzuheben.
script-tools-light-on =
    { $pairs ->
        [yes] Die hervorgehobenen Zellen haben zwei Kandidaten, und einer davon ist { $digit }.
       *[no] In den hervorgehobenen Zellen ist { $digit } möglich. Drücke eine andere Ziffer, um zu wechseln.
    }
script-tools-pairs-on = Die hervorgehobenen Zellen haben zwei Kandidaten.

script-tools-colour-prompt = Wähle eine Farbe und eine Zelle. Eine Ziffer färbt diesen Kandidaten, „Zelle“ die ganze Zelle.
script-tools-not-a-candidate = { $digit } ist in { $cell } kein Kandidat.
script-tools-colour-name =
    { $colour ->
       *[disc] Blaue Scheibe
        [ring] Gelber Ring
        [hexagon] Grünes Sechseck
        [hollow-hexagon] Hohles rosa Sechseck
    }
script-tools-spoken-cell = Zelle: { $colour }.
script-tools-spoken-candidate = { $digit }: { $colour }.

script-tools-chain-failed = { $why } Wähle einen anderen.
script-tools-chain-group-prompt = Wähle einen Kandidaten, der mit dem letzten eine Gruppe bildet.
script-tools-chain-untrusted = { $prompt } Für deine eigenen Notizen setze unten den Haken bei „{ script-solver-trust }“.

script-tools-why-prompt = Wähle eine Zelle und dann die Ziffer, an der du zweifelst.
script-tools-why-step = Schritt { $number }, { $technique }. { $reason }

script-tools-limit = Tipps nur mit dem, was ich gelernt habe
script-tools-limit-lesson = Nichts von dem, was du gelernt hast, greift hier. Für den nächsten Schritt brauchst du die Lektion { $lesson }.
script-tools-limit-anyway = Trotzdem ein Tipp
