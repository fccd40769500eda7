### See ../en/scripts-practice.ftl for what each message and argument means.

script-practice-bare-family = { family-name-singles }

script-practice-task =
    Técnica: { $technique }. Marca cada eliminación con su casilla y su dígito, y pulsa «Responder». Si
    aquí no se aplica, pulsa «No hay».
script-practice-task-bare =
    Técnica: { $technique }. Toca la casilla y luego su dígito. Si aquí no se aplica, pulsa «No hay».
script-practice-no-candidate = Elige una casilla que tenga el candidato { $digit }.
script-practice-no-answer = Aún no has marcado nada. Elige una casilla y luego el dígito que quieras quitar o poner.
script-practice-verdict =
    { $verdict ->
        [right] Correcto.
        [incomplete] Incompleto.
        [unsupported] Es cierto, pero no por esta técnica.
       *[wrong] Incorrecto.
    }
script-practice-hint = { $technique }. { $hint }
script-practice-answer = La respuesta es { $effects }.
script-practice-none = La respuesta es «No hay»: la técnica { $technique } no se aplica en este tablero.
script-practice-tally = { $right } de { $tried } a la primera

script-practice-not-loaded = No se han podido cargar las prácticas. Comprueba la conexión y pulsa «Siguiente».
script-practice-no-board = Este sitio no tiene ningún tablero para esa práctica.
script-practice-no-such-drill = No hay prácticas de esa técnica. Elige una del menú.

script-run-lesson-status =
    { $left ->
        [0] { $lesson } · prácticas hechas
       *[other] { $lesson } · por encontrar: { $left }
    }
script-run-not-counted = No había nada que encontrar, así que pulsa «Siguiente» para ver otro tablero.
script-run-drills-done = Has terminado las prácticas. Ahora usa la técnica en un sudoku entero.
script-run-lesson-done = Has terminado esta lección.
script-run-puzzle = Resolver el sudoku
script-run-lesson = Seguir: { $title }
script-run-course = Volver al curso
script-run-test-status =
    { $left ->
        [0] Prueba: { $stage } · terminada
       *[other] Prueba: { $stage } · quedan { $left }, un intento cada una
    }
script-run-test-done =
    { $count ->
        [0] Dominas esta etapa, así que todas sus lecciones quedan marcadas como hechas.
       *[other] La prueba ha terminado. Te queda por aprender: { $lessons }.
    }
script-run-review = Repaso
script-run-review-status =
    { $left ->
        [0] { $course } · terminado
       *[other] { $course } · por encontrar: { $left }
    }
script-run-review-done = El repaso ha terminado. Lo que hayas fallado será lo primero en volver.
script-run-review-empty = Todavía no hay nada que repasar. Una técnica aparece aquí cuando terminas sus prácticas.
