### See ../en/templates-course.ftl for what each message and argument means.

template-course-start = Empezar el curso
template-course-see-all = Todas las lecciones
template-course-stage = Etapa { $number }: { $title }
template-course-track = Ruta secundaria: { $title }
template-course-tracks = Rutas secundarias
template-course-tracks-about = Ninguna etapa depende de ellas. Sigue las que te interesen.
template-course-after = Conviene hacerla después de la lección { $lesson }.

template-lesson-number = Lección { $number } de { $count }
template-lesson-your-turn = Te toca
template-lesson-carry-on = Para seguir
template-lesson-last =
    { $main ->
        [true] Esta era la última lección
       *[false] Aquí termina esta ruta secundaria
    }
template-lesson-drills = Practica con unos tableros
template-lesson-puzzle = Resuelve un sudoku entero con esta técnica
template-lesson-next = Siguiente lección: { $title }
template-lesson-back = Volver al curso
template-lesson-navigation = Otras lecciones
template-lesson-previous = Anterior: { $title }

template-catalogue-order-graded = Niveles graduados
