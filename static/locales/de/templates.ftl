### See ../en/templates.ftl for what each message and argument means.

template-skip = Zum Text springen
template-site-navigation = Website
template-editions = Andere Sprachen
template-search = Suchen
template-page-contents = Auf dieser Seite
template-neighbours = Vorherige und nächste Seite
template-previous = Zurück
template-next = Weiter
template-footer = Jeder hier gezeigte Schritt wurde von einem Löser gefunden und von einem separaten Prüfprogramm bewiesen.
template-list-separator = { ", " }

template-percent = { $number } %
template-percent-tiny = unter 0,01 %
template-decimal-point = ,
template-thousands-separator = .

template-home-contents = Inhalt
template-home-techniques = Die Techniken nach Familien
template-section-pages = In diesem Abschnitt
template-offline-title = Keine Verbindung
template-offline =
    Diese Seite ist nicht auf deinem Gerät gespeichert. Lade sie neu, sobald du wieder online bist, oder
    öffne { $home }. Seiten, die du schon gelesen hast, funktionieren weiterhin.
template-not-found = Unter dieser Adresse gibt es keine Seite.
template-not-found-start = Öffne { $home }.
template-not-found-start-or-look = Öffne { $home } oder { $catalogue }.
template-not-found-home = die Startseite
template-not-found-catalogue = die Liste der Techniken

template-level = Schwierigkeit
template-family = Familie
template-technique = Technik

# Names an order by its id, as in "in der Reihenfolge …".
template-order-name =
    { $order ->
        [guide] dieser Anleitung
        [hodoku] von HoDoKu
        [graded] nach Stufen
       *[other] „{ $order }“
    }

template-technique-catalogue = Techniken
template-technique-aliases = Auch genannt
template-technique-requires = Vorwissen
template-technique-assumes = Setzt voraus
template-technique-assumes-unique = Dass das Rätsel genau eine Lösung hat
template-technique-assumes-rules = Nur die Regeln
template-technique-numbers = In Zahlen
template-technique-needed = Genutzt in
template-technique-share = { $percent } der Rätsel in der Reihenfolge { template-order-name } ({ $puzzles } von { $total })
template-technique-unused = keinem von { $total } Rätseln in der Reihenfolge { template-order-name }
template-technique-preempted = Vorher greift
template-technique-score = Punkte
template-technique-score-each = { $score } je Anwendung
template-technique-se-rating = Sudoku Explainer
template-technique-relations = Verwandte Techniken
template-technique-practise = Üben
template-technique-try = Am eigenen Rätsel ausprobieren

template-figure-credit = Quelle: { $credit }
template-figure-near-miss = Trugbild
template-figure-needed = Nötig: der nächste Schritt des Lösers
template-figure-asked-for = Eigens gesucht: Der Löser würde zuerst einen anderen Schritt gehen
template-figure-readings = Andere Lesarten desselben Schritts: { $techniques }.
template-figure-position = Diese Stellung als Text
template-figure-pattern = Dieses Muster als Text
template-exercise = Aufgabe
template-exercise-places = Gesucht: { $technique }. Welche Ziffer wird gesetzt, und wo?
template-exercise-removes = Gesucht: { $technique }. Welche Kandidaten entfallen?
template-exercise-answer = Lösung zeigen

template-catalogue-filters = Techniken filtern
template-catalogue-name = Name
template-catalogue-any-level = Alle
template-catalogue-any-family = Alle
template-catalogue-order = Reihenfolge
template-catalogue-order-learning = Lernweg
template-catalogue-order-frequency = Häufigste zuerst
template-catalogue-aliases = Auch: { $aliases }
template-catalogue-share = { $percent } der Rätsel

template-glossary-letters = Begriffe von A bis Z
template-glossary-topics = Begriffe nach Thema
template-glossary-aliases = auch { $aliases }
template-glossary-lesson = Mit Beispielen lernen: { $lesson }.
template-glossary-related = Siehe auch { $terms }.
template-glossary-used =
    { $count ->
        [one] Auf { $count } Seite verwendet
       *[other] Auf { $count } Seiten verwendet
    }

template-map = Karte der Techniken
template-map-key =
    Eine durchgezogene Linie führt nach rechts zu einem Sonderfall oder zu einem Rahmen mit mehreren.
    Eine gestrichelte Linie führt zu Gegenstücken. Endet ein Name auf …, stehen seine Sonderfälle an
    anderer Stelle der Karte.
template-survey-levels = Rätsel je Schwierigkeit in der Reihenfolge { template-order-name }
template-survey-levels-caption = Schwierigkeit von { $total } zufälligen Rätseln in der Reihenfolge { template-order-name }
template-survey-share = Anteil
template-survey-techniques = Rätsel, die die jeweilige Technik nutzen
template-survey-techniques-caption =
    Der Anteil von { $total } zufälligen Rätseln (Startwert { $seed }), die die jeweilige Technik nutzen
template-survey-order = Reihenfolge { template-order-name }
template-survey-preempted = Vorher greift: { $techniques }
template-variants = Wo welche Technik gilt
template-variants-yes = ja
template-variants-no = nein

template-board = { $board }. Pfeiltasten wählen eine Zelle; tippe eine Ziffer, um sie zu markieren.
template-board-keypad = Ziffern
template-board-hint = Tipp

template-solver-no-script =
    Der Löser läuft in deinem Browser, deshalb braucht diese Seite JavaScript. Die Erklärungen und
    Diagramme der übrigen Anleitung kommen ohne aus.

template-practice-no-script =
    Deine Antworten prüft ein Löser, der in deinem Browser läuft, deshalb braucht diese Seite JavaScript.
template-practice-no-drills = Diese Website hat keine Übungen.
template-practice-drill = Üben
template-practice-mixed-drills = Gemischte Übungen
template-practice-mixed = Gemischt: { $level }
template-practice-board = Übungsgitter
template-practice-modes = Was eine Ziffer bewirkt
template-practice-remove = Streichen
template-practice-place = Setzen
template-practice-answer = Antwort
template-practice-none = Nichts da
template-practice-next = Weiter
