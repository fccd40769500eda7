### See ../en/templates.ftl for what each message and argument means.

template-skip = Saltar al texto
template-site-navigation = Sitio
template-editions = Otros idiomas
template-search = Buscar
template-page-contents = En esta página
template-neighbours = Anterior y siguiente
template-previous = Anterior
template-next = Siguiente
template-footer = Cada paso dibujado aquí lo encontró un solucionador y lo demostró un verificador independiente.
template-list-separator = { ", " }

template-percent = { $number } %
template-percent-tiny = menos del 0,01 %
template-decimal-point = ,
template-thousands-separator = .

template-home-contents = Índice
template-home-techniques = Las técnicas, por familias
template-section-pages = En esta sección
template-offline-title = Sin conexión
template-offline =
    Esta página no está guardada en tu dispositivo. Recárgala cuando vuelvas a tener conexión, o ve a
    { $home }. Las páginas que ya has leído siguen funcionando.
template-not-found = No hay ninguna página en esta dirección.
template-not-found-start = Vuelve a empezar desde { $home }.
template-not-found-start-or-look = Vuelve a empezar desde { $home }, o busca en { $catalogue }.
template-not-found-home = la página de inicio
template-not-found-catalogue = la lista de técnicas

template-level = Nivel
template-family = Familia
template-technique = Técnica

# Names an order by its id, as in "el orden …".
template-order-name =
    { $order ->
        [guide] de la guía
        [hodoku] de HoDoKu
        [graded] graduado
       *[other] «{ $order }»
    }

template-technique-catalogue = Técnicas
template-technique-aliases = Otros nombres
template-technique-requires = Conviene saber antes
template-technique-assumes = Supone
template-technique-assumes-unique = Que el sudoku tiene exactamente una solución
template-technique-assumes-rules = Solo las reglas
template-technique-numbers = En cifras
template-technique-needed = Se usa en
template-technique-share = { $percent } de los sudokus con el orden { template-order-name } ({ $puzzles } de { $total })
template-technique-unused = ninguno de { $total } sudokus con el orden { template-order-name }
template-technique-preempted = Desplazada por
template-technique-score = Puntos
template-technique-score-each = { $score } por cada uso
template-technique-se-rating = Sudoku Explainer
template-technique-relations = Técnicas emparentadas
template-technique-practise = Practícala
template-technique-try = Pruébala en tu propio sudoku

template-figure-credit = Fuente: { $credit }
template-figure-near-miss = Caso engañoso
template-figure-needed = Necesario: es el siguiente paso del solucionador
template-figure-asked-for = A petición: el solucionador daría antes otro paso
template-figure-readings = El mismo paso puede leerse como { $techniques }.
template-figure-position = Esta posición como texto
template-figure-pattern = Este patrón como texto
template-exercise = Ejercicio
template-exercise-places = Técnica: { $technique }. ¿Qué dígito coloca, y dónde?
template-exercise-removes = Técnica: { $technique }. ¿Qué candidatos elimina?
template-exercise-answer = Mostrar la respuesta

template-catalogue-filters = Filtrar las técnicas
template-catalogue-name = Nombre
template-catalogue-any-level = Todos
template-catalogue-any-family = Todas
template-catalogue-order = Orden
template-catalogue-order-learning = Itinerario de aprendizaje
template-catalogue-order-frequency = Más usadas
template-catalogue-aliases = También: { $aliases }
template-catalogue-share = { $percent } de los sudokus

template-glossary-letters = Términos de la A a la Z
template-glossary-topics = Términos por tema
template-glossary-aliases = también { $aliases }
template-glossary-lesson = Apréndelo con ejemplos: { $lesson }.
template-glossary-related = Véase también { $terms }.
template-glossary-used =
    { $count ->
        [one] Se usa en { $count } página
       *[other] Se usa en { $count } páginas
    }

template-map = Mapa de las técnicas
template-map-key =
    Una línea continua lleva, hacia la derecha, a un caso particular o a un marco que reúne varios. Una
    línea discontinua lleva a los complementos. Un nombre que acaba en … tiene sus casos particulares en
    otra parte del mapa.
template-survey-levels = Sudokus de cada nivel con el orden { template-order-name }
template-survey-levels-caption = Niveles de { $total } sudokus al azar con el orden { template-order-name }
template-survey-share = Proporción
template-survey-techniques = Sudokus que usan cada técnica
template-survey-techniques-caption = Proporción de { $total } sudokus al azar (semilla { $seed }) que usan cada técnica
template-survey-order = Orden { template-order-name }
template-survey-preempted = Desplazada por: { $techniques }
template-variants = Dónde vale cada técnica
template-variants-yes = sí
template-variants-no = no

template-board = { $board }. Las flechas eligen una casilla; escribe un dígito para marcarlo.
template-board-keypad = Dígitos
template-board-hint = Pista

template-solver-no-script =
    El solucionador funciona en tu navegador, así que esta página necesita JavaScript. Las explicaciones y
    los diagramas del resto de la guía, no.

template-practice-no-script =
    Tus respuestas las corrige un solucionador que funciona en tu navegador, así que esta página necesita
    JavaScript.
template-practice-no-drills = Este sitio no tiene posiciones de práctica.
template-practice-drill = Practicar
template-practice-mixed-drills = Prácticas variadas
template-practice-mixed = Variadas: { $level }
template-practice-board = Tablero de práctica
template-practice-modes = Qué hace un dígito
template-practice-remove = Quitar
template-practice-place = Poner
template-practice-answer = Responder
template-practice-none = No hay
template-practice-next = Siguiente
