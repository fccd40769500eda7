### See ../en/scripts-paper.ftl for what each message and argument means.

script-sheet-title = { sheet-title }
script-sheet-exercise = { template-exercise-number }
script-sheet-answer = { template-answer-number }
script-sheet-places = { template-exercise-places }
script-sheet-removes = { template-exercise-removes }
script-sheet-working = Preparando los ejercicios…
script-sheet-none = Esta dirección no indica ningún ejercicio. Abre una lección y sigue su enlace a la hoja de ejercicios.
