### See ../en/templates-course.ftl for what each message and argument means.

template-course-start = Kurs beginnen
template-course-see-all = Alle Lektionen
template-course-stage = Etappe { $number }: { $title }
template-course-track = Nebenweg: { $title }
template-course-tracks = Nebenwege
template-course-tracks-about = Keine Etappe baut auf ihnen auf. Nimm die, die dich interessieren.
template-course-after = Am besten nach der Lektion { $lesson }.

template-lesson-number = Lektion { $number } von { $count }
template-lesson-your-turn = Du bist dran
template-lesson-carry-on = So geht es weiter
template-lesson-last =
    { $main ->
        [true] Das war die letzte Lektion
       *[false] Hier endet dieser Nebenweg
    }
template-lesson-drills = An ein paar Gittern üben
template-lesson-puzzle = Ein ganzes Rätsel damit lösen
template-lesson-next = Nächste Lektion: { $title }
template-lesson-back = Zurück zum Kurs
template-lesson-navigation = Weitere Lektionen
template-lesson-previous = Zurück: { $title }

template-catalogue-order-graded = Nach Stufen
