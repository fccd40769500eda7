### See ../en/scripts-course.ftl for what each message and argument means.

script-course-start = Empezar: { $title }
script-course-continue = Continuar: { $title }
script-course-continue-drills = Continuar: prácticas de «{ $title }»
script-course-continue-puzzle = Continuar: sudoku de «{ $title }»
script-course-side-tracks = Continuar: las rutas secundarias
script-course-review =
    { $count ->
        [one] Repasar 1 técnica
       *[other] Repasar { $count } técnicas
    }

script-course-count = Lecciones hechas: { $done } de { $count }
script-course-finished = Has hecho todas las lecciones del curso principal.
script-course-review-hours =
    { $hours ->
        [one] Tu próximo repaso toca en menos de una hora.
       *[other] Tu próximo repaso toca dentro de { $hours } horas.
    }
script-course-review-days =
    { $days ->
        [one] Tu próximo repaso toca dentro de un día.
       *[other] Tu próximo repaso toca dentro de { $days } días.
    }
script-course-review-early = Repasar ahora
script-course-here = Estás aquí
script-course-puzzle-left = Falta el sudoku
script-course-tested = Superada con la prueba
script-course-test =
    { $count ->
        [one] ¿Ya la conoces? Haz una prueba corta
       *[other] ¿Ya las conoces? Haz una prueba corta
    }
script-course-not-loaded = Ahora mismo no se puede mostrar tu progreso. Comprueba la conexión y vuelve a cargar la página.

script-lesson-exercise = Haz el ejercicio de esta página
script-lesson-done = Hecho
script-lesson-drills-left =
    { $left ->
        [one] Falta 1 práctica
       *[other] Faltan { $left } prácticas
    }
script-lesson-tested = Superaste esta lección en la prueba de su etapa.

script-course-storage =
    { $trouble ->
        [damaged]
            El progreso guardado en este navegador estaba dañado, y puede faltar una parte. Si lo guardaste
            en un archivo, puedes cargarlo al pie de la página del curso.
        [later]
            Una versión más reciente de esta guía ha guardado tu progreso, y esta versión no puede leerlo.
            Está a salvo, pero lo que hagas ahora no se añadirá. Prueba a cargar la página de nuevo.
       *[blocked]
            Este navegador no deja que la guía guarde nada, así que tu progreso se perderá cuando salgas de
            esta página.
    }
script-course-file = Conserva tu progreso
script-course-file-about =
    Tu progreso solo se guarda en este navegador. Guárdalo en un archivo para tener una copia o llevarlo a
    otro dispositivo. Cargar un archivo suma a lo que has hecho aquí y no quita nada.
script-course-save = Guardar en un archivo
script-course-load = Cargar un archivo
script-course-file-result =
    { $result ->
        [loaded] El progreso de { $name } se ha sumado al que tenías aquí.
        [nothing] Ya tienes todo el progreso de { $name }, así que no ha cambiado nada.
        [damaged] { $name } está dañado, así que no ha cambiado nada. Prueba con otra copia.
        [later] { $name } se guardó con una versión más reciente de esta guía, así que no ha cambiado nada.
       *[other] { $name } no es un archivo de progreso, así que no ha cambiado nada. Elige uno creado con «Guardar en un archivo».
    }
