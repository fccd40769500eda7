### See ../en/templates-paper.ftl for what each message and argument means.

template-exercise-number = Aufgabe { $number }
template-answer-number = Lösung { $number }
template-sheet-link = Arbeitsblatt drucken
template-sheet-name = Name
template-sheet-answers = Lösungen
template-sheet-others = Ein Gitter kann das Muster mehrmals enthalten. Jedes davon ist eine richtige Antwort.
template-sheet-also-right = Ebenfalls richtig: { $answers }
template-sheet-per-sheet = Anzahl
template-sheet-another = Andere Aufgaben
template-sheet-print = Drucken
template-sheet-no-script = Ein Löser in deinem Browser stellt die Aufgaben zusammen, deshalb braucht diese Seite JavaScript.
