### See ../en/templates-paper.ftl for what each message and argument means.

template-exercise-number = Ejercicio { $number }
template-answer-number = Respuesta { $number }
template-sheet-link = Imprimir una hoja de ejercicios
template-sheet-name = Nombre
template-sheet-answers = Respuestas
template-sheet-others = Un tablero puede contener el patrón más de una vez. Cualquiera de ellos es una respuesta correcta.
template-sheet-also-right = También es correcto: { $answers }
template-sheet-per-sheet = Cuántos
template-sheet-another = Otros ejercicios
template-sheet-print = Imprimir
template-sheet-no-script = Los ejercicios los prepara un solucionador en tu navegador, así que esta página necesita JavaScript.
