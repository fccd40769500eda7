### See ../en/scripts-solver.ftl for what each message and argument means.

script-solver-board = Tablero de sudoku. Las flechas mueven, los dígitos escriben, Espacio cambia de modo y H da una pista.
script-solver-keypad = Dígitos
script-solver-messages = Mensajes
script-solver-modes = Qué escribe un dígito
script-solver-digit = Dígito
script-solver-corner = Esquina
script-solver-centre = Centro
script-solver-undo = Atrás
script-solver-redo = Rehacer
script-solver-tools = Útiles
script-solver-paste = Pegar
script-solver-games = Juegos
script-solver-check = Revisar

script-solver-steps = Pasos
script-solver-scan = Explorar
script-solver-auto = Anotar candidatos
script-solver-trust = Mis notas centrales son mis candidatos
script-solver-correct = Corregir los números dados
script-solver-again = Empezar de nuevo
script-solver-share = Compartir y exportar
script-solver-copy-link = Copiar el enlace
script-solver-save-svg = Guardar como SVG
script-solver-copy-block = Copiar como código
script-solver-open-in = Abrir en { $program }
script-solver-open-mistaken = Tu tablero tiene un error, así que estos enlaces abren el sudoku sin tus avances.

script-setup = Un sudoku nuevo, o el tuyo
script-setup-variant = Cuadrícula
script-setup-level = Nivel
script-setup-new = Sudoku nuevo
script-setup-paste = O escribe o pega el tuyo
script-setup-paste-help = Fila a fila, con un punto o un 0 por cada casilla vacía; o un enlace a esta página
script-setup-load = Cargar
script-setup-blank = Escribirlo en el tablero
script-grid-classic = Clásico
script-grid-x = Sudoku X
script-grid-jigsaw = Irregular
script-grid-killer = Killer
script-grid-16x16 = 16×16
script-grid-samurai = Samurái

script-enter-givens = Fijos
script-enter-cages = Jaulas
script-enter-regions = Regiones
script-enter-new = Sudoku nuevo…
script-enter-cancel = Cancelar
script-enter-start = Empezar
script-solver-enter-givens = Escribe los números dados y pulsa «Empezar».
script-enter-correct-prompt = Corrige los números dados y pulsa «Empezar». Tus dígitos y tus notas se conservan.
script-enter-corrected = El sudoku está corregido. Pulsa «Revisar», por si el error te despistó.
script-enter-cages-prompt = Arrastra sobre las casillas de una jaula, o tócalas, y escribe su suma.
script-enter-regions-prompt = Arrastra sobre las nueve casillas de una región, o tócalas.
script-enter-cage-cells =
    { $count ->
        [one] { $count } casilla elegida. Añade más, o escribe la suma de la jaula.
       *[other] { $count } casillas elegidas. Añade más, o escribe la suma de la jaula.
    }
script-enter-region-cells = Casillas elegidas: { $count }. Una región tiene { $size }. Toca una casilla para añadirla o quitarla.
script-enter-cage-picked = Escribe otra suma para esta jaula, toca casillas para cambiar su forma o pulsa «Borrar».
script-enter-region-picked = Toca casillas para cambiar la forma de esta región, o pulsa «Borrar».
script-enter-covered = La cuadrícula está cubierta. Si hay números dados, añádelos en «Fijos». Después pulsa «Empezar».
script-enter-uncaged =
    Casillas sin jaula: { $count }, empezando por { $cell }. Si el sudoku es así, pulsa otra vez «Empezar».
script-enter-loose =
    { $variant ->
        [killer] Un sudoku killer necesita jaulas. Arrastra sobre las casillas de una jaula y escribe su suma.
       *[jigsaw] Cada casilla necesita una región. Casillas sin región: { $count }, empezando por { $cell }.
    }

script-games = Tus partidas
script-games-none = Cada sudoku que abres se guarda aquí, en este navegador.
script-games-rated = { $grid }, { $level }
script-games-lesson = { $grid }, de una lección
script-games-draft = A medio escribir · { $when }
script-games-solved = Resuelto · { $when }
script-games-left =
    { $count ->
        [one] Falta { $count } casilla · { $when }
       *[other] Faltan { $count } casillas · { $when }
    }
script-games-remove = Quitar
script-games-removed = Se ha quitado la partida.
script-games-restore = Recuperarla
script-games-damaged = Esta partida está dañada y no se puede abrir.
script-games-unsaved =
    { $outcome ->
        [no-history] El almacenamiento está casi lleno, así que esta partida se guarda sin su historial. Quita una partida antigua para hacer sitio.
        [full] El almacenamiento está lleno, así que esta partida solo se guarda en la dirección de la página. Añade la página a marcadores, o quita una partida antigua.
       *[blocked] Este navegador bloquea el almacenamiento, así que esta partida solo se guarda en la dirección de la página. Añade la página a marcadores para volver.
    }

script-solver-find = Busca en tu propio sudoku: { $technique }
script-solver-reading = Leyendo…
script-solver-making = Creando un sudoku…
script-solver-made = Un sudoku nuevo, de nivel { $level }.
script-solver-made-other = No ha salido a tiempo ningún sudoku de nivel { $asked }. Este es de nivel { $level }.
script-solver-damaged-link = Los dígitos y las notas de este enlace están dañados, así que solo se ha cargado el sudoku.
script-solver-damaged-draft = El sudoku de este enlace está dañado.
script-solver-found = Ya habías empezado este sudoku, así que aquí tienes tu partida.
script-solver-started-again = Un tablero limpio. Tu intento anterior está en «Tus partidas».
script-solver-lesson = Resuelve este sudoku para terminar la lección. Si quieres notas, pulsa «Anotar candidatos», bajo los botones.
script-solver-given-cell = Esa casilla es un número dado. Si está mal escrito, usa «Corregir los números dados», más abajo.
script-solver-choose-cell = Elige antes una casilla.
script-solver-copied = Copiado.
script-solver-not-copied = Este navegador no ha permitido copiarlo. Selecciona el texto de abajo.

script-check-solved = Resuelto: todos los dígitos son correctos.
script-check-next-lesson = Siguiente lección: { $title }
script-check-right = De momento no hay errores.
script-check-wrong =
    { $count ->
        [one] El dígito de { $cells } es incorrecto.
       *[other] Los dígitos de { $cells } son incorrectos.
    }
script-check-lost = En las notas centrales de { $cells } falta el dígito correcto.
script-clash-more =
    { $count ->
        [one] { $clash } Hay { $count } conflicto más.
       *[other] { $clash } Hay { $count } conflictos más.
    }

script-hint = Pista
script-hint-more = Más
script-hint-show = Mostrar
script-hint-apply = Aplicar
script-hint-branch = Jugar desde aquí
script-hint-close = Cerrar la pista
script-hint-none = Ninguna técnica del solucionador se aplica aquí.
script-hint-technique = Técnica: { $technique }. { $hint }
script-hint-step = { $technique }. { $note }
script-hint-applied = Aplicado: { $effects }.
script-hint-applied-marked = Aplicado: { $effects }. Las casillas sin notas tienen ya sus candidatos, y las pistas parten de tus notas centrales.

script-steps-prompt = Elige un paso para verlo. Tu tablero se queda como está.
script-steps-summary =
    { $count ->
        [one] { $level }: { $score } puntos en { $count } paso.
       *[other] { $level }: { $score } puntos en { $count } pasos.
    }
script-steps-crux = La clave es { $step }.
script-steps-crux-link = el paso { $number }, { $technique }
script-steps-shown = Paso { $number } de { $count }; tu tablero no ha cambiado.
script-steps-item = { $number }. { $technique }
script-steps-item-crux = { $number }. { $technique } (clave)
script-steps-effects = { $first } y { $count } más
script-scan-prompt = Elige una técnica para verla en el tablero.
script-scan-none = Aquí no se aplica ninguna técnica.
script-scan-summary = Técnicas que se aplican ahora: { $count }.
script-seek-absent =
    La técnica { $technique } no se aplica nunca en el camino del solucionador por este sudoku. «Explorar»
    muestra las que se aplican ahora.
script-seek-moved = Esto ocurre más adelante en el sudoku; ciérralo para volver a tu tablero.
script-seek-needed = Es el siguiente paso del propio solucionador.
script-seek-not-needed = El solucionador daría antes otro paso.
