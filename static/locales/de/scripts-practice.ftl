### See ../en/scripts-practice.ftl for what each message and argument means.

script-practice-bare-family = { family-name-singles }

script-practice-task =
    Gesucht: { $technique }. Markiere jede Streichung mit Zelle und Ziffer und drücke „Antwort“. Greift
    die Technik hier nicht, drücke „Nichts da“.
script-practice-task-bare =
    Gesucht: { $technique }. Tippe die Zelle an, dann die Ziffer. Gibt es hier nichts, drücke „Nichts da“.
script-practice-no-candidate = Wähle eine Zelle mit dem Kandidaten { $digit }.
script-practice-no-answer = Noch ist nichts markiert. Wähle eine Zelle und dann die Ziffer zum Streichen oder Setzen.
script-practice-verdict =
    { $verdict ->
        [right] Richtig.
        [incomplete] Unvollständig.
        [unsupported] Stimmt, aber nicht durch diese Technik.
       *[wrong] Falsch.
    }
script-practice-hint = { $technique }. { $hint }
script-practice-answer = Die Antwort ist { $effects }.
script-practice-none = Die Antwort ist „Nichts da“: Die Technik { $technique } greift in diesem Gitter nicht.
script-practice-tally = { $right } von { $tried } auf Anhieb richtig

script-practice-not-loaded = Die Übungen ließen sich nicht laden. Prüfe deine Verbindung und drücke „Weiter“.
script-practice-no-board = Diese Website hat für diese Übung kein Gitter.
script-practice-no-such-drill = Zu dieser Technik gibt es keine Übung. Wähle eine aus dem Menü.

script-run-lesson-status =
    { $left ->
        [0] { $lesson } · Übungen erledigt
       *[other] { $lesson } · noch { $left } zu finden
    }
script-run-not-counted = Es gab nichts zu finden. Drücke „Weiter“ für ein neues Gitter.
script-run-drills-done = Die Übungen sind erledigt. Wende die Technik jetzt in einem ganzen Rätsel an.
script-run-lesson-done = Diese Lektion ist erledigt.
script-run-puzzle = Rätsel lösen
script-run-lesson = Weiter: { $title }
script-run-course = Zurück zum Kurs
script-run-test-status =
    { $left ->
        [0] Test: { $stage } · beendet
       *[other] Test: { $stage } · noch { $left }, je ein Versuch
    }
script-run-test-done =
    { $count ->
        [0] Du beherrschst diese Etappe, alle ihre Lektionen gelten als erledigt.
       *[other] Der Test ist zu Ende. Noch zu lernen: { $lessons }.
    }
script-run-review = Wiederholung
script-run-review-status =
    { $left ->
        [0] { $course } · beendet
       *[other] { $course } · noch { $left } zu finden
    }
script-run-review-done = Die Wiederholung ist zu Ende. Was nicht geklappt hat, kommt als Erstes wieder.
script-run-review-empty = Noch gibt es nichts zu wiederholen. Eine Technik erscheint hier, sobald ihre Übungen erledigt sind.
