### See ../en/paper.ftl for what each message and argument means.

site-answer-link = Ver la respuesta { $number }
sheet-untitled = Hoja de ejercicios
sheet-title = Hoja de ejercicios: { $subject }
sheet-title-mixed = Hoja de ejercicios: técnicas variadas

book-contents = Índice
book-answers = Respuestas
book-answer = Respuesta { $number }: { $chapter }
book-licence = Licencia
book-stage = { template-course-stage }
book-track = { template-course-track }
book-page = (pág. { $number })
