### See ../en/scripts.ftl for what each message and argument means.

script-list = { $others }, { $last }
script-list-separator = { ", " }

script-load-failed = Das ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
script-load-cut-short = Die Verbindung ist beim Laden abgebrochen. Lade die Seite neu, um es noch einmal zu versuchen.
script-engine-not-started = Der Löser ließ sich in diesem Browser nicht starten.
script-engine-not-loaded = Der Löser ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
script-engine-failed = Der Löser ist an dieser Stellung gescheitert. In deinem Gitter geht nichts verloren.
script-working = Einen Moment … Du kannst weitermachen, das beendet die Suche.

script-search = Suchen
script-search-box = Diese Website durchsuchen
script-search-close = Schließen
script-search-prompt = Gib eine Technik, einen Begriff oder beliebige Wörter ein.
script-search-not-loaded = Der Suchindex ließ sich nicht laden.
script-search-found =
    { $count ->
        [0] Nichts gefunden.
       *[other] { $count } Treffer.
    }
script-search-first = Die ersten { $shown } von { $count }.
script-search-kind =
    { $kind ->
        [technique] Technik
        [term] Begriff
       *[page] Seite
    }
script-search-alias = { script-search-kind }, auch { $alias } genannt
script-definition-link = Im Glossar
script-catalogue-count = { $shown } von { $count } werden angezeigt.
script-catalogue-matches = Ähnlichste Namen zuerst
script-catalogue-graded = „{ $level }“ in der gestuften Reihenfolge
script-catalogue-ungraded = Nicht in der gestuften Reihenfolge
script-catalogue-common = In mindestens 10 % der Rätsel genutzt
script-catalogue-occasional = In 1 % bis 10 % der Rätsel genutzt
script-catalogue-rare = In unter 1 % der Rätsel genutzt
script-catalogue-unused = In der Erhebung nicht genutzt

script-example-start = Schritt für Schritt
script-example-next = Weiter
script-example-finish = Fertig
script-example-back = Zurück
script-example-apply = Anwenden
script-example-undo = Rückgängig
script-example-all-candidates = Alle Kandidaten
script-example-open = Im Löser öffnen
script-example-board = Gitter { $number }
script-example-readings = Lesart dieses Schritts
script-example-reading = Als { $technique } lesen
script-example-reading-part = Als { $technique } lesen, { $number } von { $count }
script-example-frame = { $number } von { $count }.
script-example-unlocked = Angewendet: { $effects }. Das ermöglicht den nächsten Schritt ({ $technique }): { $next }.
script-example-continued = Angewendet: { $effects }. Der nächste Schritt des Lösers ({ $technique }): { $next }.
script-example-solved = Angewendet: { $effects }. Damit ist das Rätsel gelöst.
script-example-stuck = Angewendet: { $effects }. Der Löser findet keinen weiteren Schritt.
script-example-returned = Zurück bei der Stellung des Beispiels.
script-example-not-found = Der Löser in deinem Browser findet diesen Schritt nicht. Lade die Seite neu und versuche es noch einmal.
script-example-end = Ende
script-example-moved =
    { $count ->
        [one] Nach { $count } Schritt
       *[other] Nach { $count } Schritten
    }
script-example-other-reading = Derselbe Schritt, anders gelesen

script-enlarge = Vergrößern
script-enlarged = Vergrößertes Gitter
script-enlarged-pane = Das Gitter. Pfeiltasten verschieben es, Escape schließt es.
script-enlarged-smaller = Kleiner
script-enlarged-larger = Größer
script-enlarged-close = Schließen

script-exercise-begin = Im Gitter antworten
script-exercise-remove = Streichen
script-exercise-place = Setzen
script-exercise-check = Prüfen
script-exercise-how-to-place = Wähle eine Zelle und dann die Ziffer, die dorthin gehört. Drücke danach „Prüfen“.
script-exercise-how-to-remove = Wähle eine Zelle und dann die Ziffer, die dort entfällt. Hast du alle markiert, drücke „Prüfen“.
script-exercise-keypad = Ziffern
script-exercise-board = Das Gitter der Aufgabe. Pfeiltasten wählen die Zelle, eine Ziffer markiert, die Leertaste wechselt zwischen Streichen und Setzen, die Eingabetaste prüft.
script-marking-choose-empty = Wähle zuerst eine leere Zelle.
script-marking-clash = { $cell } kann nicht { $digit } sein: Die Ziffer steht schon in derselben Zeile, derselben Spalte oder demselben Block.

script-board-zoom-in = Größer
script-board-zoom-out = Kleiner
script-board-erase = Löschen

script-spoken-mode = Modus { $mode }
script-spoken-cell = { $cell }: { $contents }
script-spoken-given = Vorgabe { $digit }
script-spoken-empty = leer
script-spoken-centre = leer, Mittelnotizen { $centre }
script-spoken-corner = leer, Ecknotizen { $corner }
script-spoken-both = leer, Mittelnotizen { $centre }, Ecknotizen { $corner }
script-spoken-candidates = Kandidaten { $candidates }
script-spoken-removed = { $digit } gestrichen
script-spoken-placed = { $digit } gesetzt
