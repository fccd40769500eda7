### See ../en/scripts-course.ftl for what each message and argument means.

script-course-start = Beginnen: { $title }
script-course-continue = Weiter: { $title }
script-course-continue-drills = Weiter: Übungen zu „{ $title }“
script-course-continue-puzzle = Weiter: Rätsel zu „{ $title }“
script-course-side-tracks = Weiter: die Nebenwege
script-course-review =
    { $count ->
        [one] 1 Technik wiederholen
       *[other] { $count } Techniken wiederholen
    }

script-course-count = { $done } von { $count } Lektionen erledigt
script-course-finished = Du hast jede Lektion des Hauptkurses erledigt.
script-course-review-hours =
    { $hours ->
        [one] Deine nächste Wiederholung ist innerhalb einer Stunde fällig.
       *[other] Deine nächste Wiederholung ist in { $hours } Stunden fällig.
    }
script-course-review-days =
    { $days ->
        [one] Deine nächste Wiederholung ist in einem Tag fällig.
       *[other] Deine nächste Wiederholung ist in { $days } Tagen fällig.
    }
script-course-review-early = Jetzt wiederholen
script-course-here = Du bist hier
script-course-puzzle-left = Rätsel offen
script-course-tested = Im Test bestanden
script-course-test =
    { $count ->
        [one] Kennst du das schon? Mach einen kurzen Test
       *[other] Kennst du diese schon? Mach einen kurzen Test
    }
script-course-not-loaded = Dein Fortschritt lässt sich gerade nicht anzeigen. Prüfe deine Verbindung und lade die Seite neu.

script-lesson-exercise = Löse die Aufgabe dieser Seite
script-lesson-done = Erledigt
script-lesson-drills-left =
    { $left ->
        [one] Noch 1 Übung
       *[other] Noch { $left } Übungen
    }
script-lesson-tested = Du hast diese Lektion im Test ihrer Etappe bestanden.

script-course-storage =
    { $trouble ->
        [damaged]
            Der Fortschritt in diesem Browser war beschädigt, und vielleicht fehlt etwas. Hast du ihn in
            einer Datei gespeichert, kannst du sie unten auf der Kursseite laden.
        [later]
            Eine neuere Fassung dieser Anleitung hat deinen Fortschritt gespeichert, und diese Fassung
            kann ihn nicht lesen. Er bleibt erhalten, aber was du jetzt tust, kommt nicht hinzu. Lade die
            Seite neu.
       *[blocked]
            Dieser Browser lässt die Anleitung nichts speichern. Dein Fortschritt geht also verloren,
            wenn du die Seite verlässt.
    }
script-course-file = Fortschritt sichern
script-course-file-about =
    Dein Fortschritt liegt nur in diesem Browser. Speichere ihn in einer Datei, um eine Kopie zu haben
    oder ihn auf ein anderes Gerät mitzunehmen. Das Laden einer Datei ergänzt, was du hier erledigt hast,
    und nimmt nichts weg.
script-course-save = In Datei speichern
script-course-load = Datei laden
script-course-file-result =
    { $result ->
        [loaded] Der Fortschritt aus { $name } wurde zu deinem hinzugefügt.
        [nothing] Du hast schon den ganzen Fortschritt aus { $name }, es hat sich also nichts geändert.
        [damaged] { $name } ist beschädigt, es hat sich also nichts geändert. Versuche eine andere Kopie.
        [later] { $name } stammt aus einer neueren Fassung dieser Anleitung, es hat sich also nichts geändert.
       *[other] { $name } ist keine Fortschrittsdatei, es hat sich also nichts geändert. Wähle eine, die mit „In Datei speichern“ erstellt wurde.
    }
