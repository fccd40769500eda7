### See ../en/paper.ftl for what each message and argument means.

site-answer-link = Siehe Lösung { $number }
sheet-untitled = Arbeitsblatt
sheet-title = Arbeitsblatt: { $subject }
sheet-title-mixed = Arbeitsblatt: gemischte Techniken

book-contents = Inhalt
book-answers = Lösungen
book-answer = Lösung { $number }: { $chapter }
book-licence = Lizenz
book-stage = { template-course-stage }
book-track = { template-course-track }
book-page = (S. { $number })
