### See ../en/scripts-solver.ftl for what each message and argument means.

script-solver-board = Sudoku-Gitter. Pfeiltasten wählen die Zelle, Zifferntasten tragen ein, die Leertaste wechselt den Modus, H gibt einen Tipp.
script-solver-keypad = Ziffern
script-solver-messages = Meldungen
script-solver-modes = Was eine Ziffer einträgt
script-solver-digit = Ziffer
script-solver-corner = Ecke
script-solver-centre = Mitte
script-solver-undo = Zurück
script-solver-redo = Vor
script-solver-tools = Hilfen
script-solver-paste = Import
script-solver-games = Spiele
script-solver-check = Prüfen

script-solver-steps = Schritte
script-solver-scan = Absuchen
script-solver-auto = Kandidaten eintragen
script-solver-trust = Meine Mittelnotizen sind meine Kandidaten
script-solver-correct = Vorgaben korrigieren
script-solver-again = Neu beginnen
script-solver-share = Teilen und exportieren
script-solver-copy-link = Link kopieren
script-solver-save-svg = Als SVG speichern
script-solver-copy-block = Als Codeblock kopieren
script-solver-open-in = In { $program } öffnen
script-solver-open-mistaken = Dein Gitter enthält einen Fehler, deshalb öffnen diese Links das Rätsel ohne deine Einträge.

script-setup = Ein neues Rätsel oder dein eigenes
script-setup-variant = Gitter
script-setup-level = Schwierigkeit
script-setup-new = Neues Rätsel
script-setup-paste = Oder tippe dein eigenes ab oder füge es ein
script-setup-paste-help = Zeile für Zeile, mit einem Punkt oder einer 0 für jede leere Zelle; oder ein Link zu dieser Seite
script-setup-load = Laden
script-setup-blank = Im Gitter eingeben
script-grid-classic = Standard
script-grid-x = X-Sudoku
script-grid-jigsaw = Chaos
script-grid-killer = Killer
script-grid-16x16 = 16×16
script-grid-samurai = Samurai

script-enter-givens = Vorgaben
script-enter-cages = Käfige
script-enter-regions = Regionen
script-enter-new = Neues Rätsel…
script-enter-cancel = Abbrechen
script-enter-start = Loslegen
script-solver-enter-givens = Trage die Vorgaben ein und drücke dann „Loslegen“.
script-enter-correct-prompt = Korrigiere die Vorgaben und drücke dann „Loslegen“. Deine Ziffern und Notizen bleiben erhalten.
script-enter-corrected = Das Rätsel ist korrigiert. Drücke „Prüfen“, falls der Fehler dich in die Irre geführt hat.
script-enter-cages-prompt = Ziehe über die Zellen eines Käfigs oder tippe sie an, und gib dann seine Summe ein.
script-enter-regions-prompt = Ziehe über die neun Zellen einer Region oder tippe sie an.
script-enter-cage-cells =
    { $count ->
        [one] { $count } Zelle gewählt. Füge weitere hinzu oder gib die Summe ein.
       *[other] { $count } Zellen gewählt. Füge weitere hinzu oder gib die Summe ein.
    }
script-enter-region-cells = Gewählte Zellen: { $count }. Eine Region hat { $size }. Tippe eine Zelle an, um sie hinzuzufügen oder zu entfernen.
script-enter-cage-picked = Gib eine neue Summe ein, ändere die Form durch Antippen oder drücke „Löschen“.
script-enter-region-picked = Ändere die Form dieser Region durch Antippen oder drücke „Löschen“.
script-enter-covered = Das Gitter ist abgedeckt. Trage etwaige Ziffern unter „Vorgaben“ ein und drücke „Loslegen“.
script-enter-uncaged =
    Zellen ohne Käfig: { $count }, zuerst { $cell }. Ist das Rätsel so gemeint, drücke noch einmal „Loslegen“.
script-enter-loose =
    { $variant ->
        [killer] Ein Killer-Sudoku braucht Käfige. Ziehe über die Zellen eines Käfigs und gib seine Summe ein.
       *[jigsaw] Jede Zelle braucht eine Region. Zellen ohne Region: { $count }, zuerst { $cell }.
    }

script-games = Deine Spiele
script-games-none = Jedes Rätsel, das du öffnest, wird hier in diesem Browser aufbewahrt.
script-games-rated = { $grid }, { $level }
script-games-lesson = { $grid }, aus einer Lektion
script-games-draft = Wird eingegeben · { $when }
script-games-solved = Gelöst · { $when }
script-games-left =
    { $count ->
        [one] Noch { $count } Zelle · { $when }
       *[other] Noch { $count } Zellen · { $when }
    }
script-games-remove = Entfernen
script-games-removed = Das Spiel ist entfernt.
script-games-restore = Zurückholen
script-games-damaged = Dieses Spiel ist beschädigt und lässt sich nicht öffnen.
script-games-unsaved =
    { $outcome ->
        [no-history] Der Speicher ist fast voll, deshalb wird dieses Spiel ohne seinen Verlauf aufbewahrt. Entferne ein altes Spiel, um Platz zu schaffen.
        [full] Der Speicher ist voll, deshalb steht dieses Spiel nur in der Adresse der Seite. Setze ein Lesezeichen oder entferne ein altes Spiel.
       *[blocked] Dieser Browser sperrt den Speicher, deshalb steht dieses Spiel nur in der Adresse der Seite. Setze ein Lesezeichen, um zurückzukommen.
    }

script-solver-find = In deinem eigenen Rätsel suchen: { $technique }
script-solver-reading = Wird gelesen …
script-solver-making = Rätsel wird erzeugt …
script-solver-made = Ein neues Rätsel der Schwierigkeit „{ $level }“.
script-solver-made-other = Ein Rätsel der Schwierigkeit „{ $asked }“ fand sich nicht rechtzeitig. Dieses hat die Schwierigkeit „{ $level }“.
script-solver-damaged-link = Die Ziffern und Notizen in diesem Link sind beschädigt, deshalb wurde nur das Rätsel geladen.
script-solver-damaged-draft = Das Rätsel in diesem Link ist beschädigt.
script-solver-found = Du hattest dieses Rätsel schon begonnen. Hier ist dein Spiel.
script-solver-started-again = Ein frisches Gitter. Dein früherer Versuch steht unter „Deine Spiele“.
script-solver-lesson = Löse dieses Rätsel, um die Lektion abzuschließen. Notizen bekommst du mit „Kandidaten eintragen“ unter den Tasten.
script-solver-given-cell = Diese Zelle ist vorgegeben. Hast du dich vertippt, wähle unten „Vorgaben korrigieren“.
script-solver-choose-cell = Wähle zuerst eine Zelle.
script-solver-copied = Kopiert.
script-solver-not-copied = Dieser Browser hat das Kopieren nicht zugelassen. Markiere stattdessen den Text unten.

script-check-solved = Gelöst: Jede Ziffer stimmt.
script-check-next-lesson = Nächste Lektion: { $title }
script-check-right = Bisher kein Fehler.
script-check-wrong =
    { $count ->
        [one] Die Ziffer in { $cells } ist falsch.
       *[other] Die Ziffern in { $cells } sind falsch.
    }
script-check-lost = In den Mittelnotizen von { $cells } fehlt die richtige Ziffer.
script-clash-more =
    { $count ->
        [one] { $clash } Es gibt noch { $count } weiteren Konflikt.
       *[other] { $clash } Es gibt noch { $count } weitere Konflikte.
    }

script-hint = Tipp
script-hint-more = Mehr
script-hint-show = Zeigen
script-hint-apply = Anwenden
script-hint-branch = Ab hier spielen
script-hint-close = Tipp schließen
script-hint-none = Keine Technik des Lösers greift hier.
script-hint-technique = Technik: { $technique }. { $hint }
script-hint-step = { $technique }. { $note }
script-hint-applied = Angewendet: { $effects }.
script-hint-applied-marked = Angewendet: { $effects }. Zellen ohne Notizen haben jetzt ihre Kandidaten, und Tipps gehen von deinen Mittelnotizen aus.

script-steps-prompt = Wähle einen Schritt, um ihn anzusehen. Dein eigenes Gitter bleibt, wie es ist.
script-steps-summary =
    { $count ->
        [one] { $level }: { $score } Punkte in { $count } Schritt.
       *[other] { $level }: { $score } Punkte in { $count } Schritten.
    }
script-steps-crux = Der Knackpunkt ist { $step }.
script-steps-crux-link = Schritt { $number }, { $technique }
script-steps-shown = Schritt { $number } von { $count }; dein Gitter ist unverändert.
script-steps-item = { $number }. { $technique }
script-steps-item-crux = { $number }. { $technique } (Knackpunkt)
script-steps-effects = { $first } und { $count } weitere
script-scan-prompt = Wähle eine Technik, um sie im Gitter zu sehen.
script-scan-none = Hier greift keine Technik.
script-scan-summary = Techniken, die jetzt greifen: { $count }.
script-seek-absent =
    Die Technik { $technique } greift auf dem Weg des Lösers durch dieses Rätsel nie. „Absuchen“ zeigt,
    was jetzt greift.
script-seek-moved = Das ist eine spätere Stelle im Rätsel; schließe die Ansicht, um zu deinem Gitter zurückzukehren.
script-seek-needed = Das ist auch der nächste Schritt des Lösers.
script-seek-not-needed = Der Löser würde zuerst einen anderen Schritt gehen.
