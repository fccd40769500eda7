### See ../en/scripts.ftl for what each message and argument means.

script-list = { $others }, { $last }
script-list-separator = { ", " }

script-load-failed = No se ha podido cargar. Comprueba la conexión e inténtalo de nuevo.
script-load-cut-short = La conexión se cortó durante la carga. Recarga la página para intentarlo de nuevo.
script-engine-not-started = No se ha podido iniciar el solucionador en este navegador.
script-engine-not-loaded = No se ha podido cargar el solucionador. Comprueba la conexión e inténtalo de nuevo.
script-engine-failed = El solucionador ha fallado en esta posición. No se ha perdido nada de tu tablero.
script-working = Calculando… Puedes continuar; si lo haces, la búsqueda se detiene.

script-search = Buscar
script-search-box = Buscar en este sitio
script-search-close = Cerrar
script-search-prompt = Escribe una técnica, un término o cualquier palabra.
script-search-not-loaded = No se ha podido cargar el índice de búsqueda.
script-search-found =
    { $count ->
        [0] No se ha encontrado nada.
        [one] { $count } resultado.
       *[other] { $count } resultados.
    }
script-search-first = Los primeros { $shown } de { $count }.
script-search-kind =
    { $kind ->
        [technique] técnica
        [term] término
       *[page] página
    }
script-search-alias = { script-search-kind }, también con el nombre { $alias }
script-definition-link = En el glosario
script-catalogue-count = Se muestran { $shown } de { $count }.
script-catalogue-matches = Primero los nombres más parecidos
script-catalogue-graded = { $level } en el orden graduado
script-catalogue-ungraded = Fuera del orden graduado
script-catalogue-common = Se usan al menos en el 10 % de los sudokus
script-catalogue-occasional = Se usan en el 1–10 % de los sudokus
script-catalogue-rare = Se usan en menos del 1 % de los sudokus
script-catalogue-unused = No se usaron en el estudio

script-example-start = Paso a paso
script-example-next = Siguiente
script-example-finish = Terminar
script-example-back = Atrás
script-example-apply = Aplicar
script-example-undo = Deshacer
script-example-all-candidates = Todos los candidatos
script-example-open = Abrir en el solucionador
script-example-board = Tablero { $number }
script-example-readings = Lectura de este paso
script-example-reading = Leer como { $technique }
script-example-reading-part = Leer como { $technique }, { $number } de { $count }
script-example-frame = { $number } de { $count }.
script-example-unlocked = Aplicado: { $effects }. Eso permite este paso ({ $technique }): { $next }.
script-example-continued = Aplicado: { $effects }. El siguiente paso del solucionador es este ({ $technique }): { $next }.
script-example-solved = Aplicado: { $effects }. Eso resuelve el sudoku.
script-example-stuck = Aplicado: { $effects }. El solucionador no encuentra más pasos.
script-example-returned = De vuelta en la posición del ejemplo.
script-example-not-found = El solucionador de tu navegador no encuentra este paso. Recarga la página e inténtalo de nuevo.
script-example-end = Fin
script-example-moved =
    { $count ->
        [one] Tras { $count } paso
       *[other] Tras { $count } pasos
    }
script-example-other-reading = El mismo paso, leído de otra manera

script-enlarge = Ampliar
script-enlarged = Tablero ampliado
script-enlarged-pane = El tablero. Las flechas lo desplazan, y Escape lo cierra.
script-enlarged-smaller = Reducir
script-enlarged-larger = Aumentar
script-enlarged-close = Cerrar

script-exercise-begin = Responder en el tablero
script-exercise-remove = Quitar
script-exercise-place = Poner
script-exercise-check = Revisar
script-exercise-how-to-place = Elige una casilla y luego el dígito que va en ella. Después pulsa «Revisar».
script-exercise-how-to-remove = Elige una casilla y luego el dígito que hay que quitarle. Cuando los hayas marcado todos, pulsa «Revisar».
script-exercise-keypad = Dígitos
script-exercise-board = El tablero del ejercicio. Las flechas mueven, un dígito marca, Espacio alterna entre Quitar y Poner, e Intro revisa.
script-marking-choose-empty = Elige antes una casilla vacía.
script-marking-clash = { $cell } no puede ser { $digit }: su fila, su columna o su bloque ya tiene ese dígito.

script-board-zoom-in = Acercar
script-board-zoom-out = Alejar
script-board-erase = Borrar

script-spoken-mode = Modo { $mode }
script-spoken-cell = { $cell }: { $contents }
script-spoken-given = número dado { $digit }
script-spoken-empty = vacía
script-spoken-centre = vacía, notas centrales { $centre }
script-spoken-corner = vacía, notas de esquina { $corner }
script-spoken-both = vacía, notas centrales { $centre }, notas de esquina { $corner }
script-spoken-candidates = candidatos { $candidates }
script-spoken-removed = { $digit } eliminado
script-spoken-placed = { $digit } colocado
