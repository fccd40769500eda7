### See ../en/figures.ftl for what each message and argument means.

figure-singles =
    { $placements-count ->
        [one] Sigue un único: { $placements }.
       *[other] Siguen { $placements-count-word } únicos: { $placements }.
    }
figure-told = { $technique }:
figure-told-result = { $result }.

figure-reference = Figura { $number }
figure-number = Figura { $number }.

alt-lettered = La casilla { $letter } es { $cell }.
alt-link =
    { $is_strong ->
        [yes] Un enlace fuerte une { $from } con { $to }.
       *[no] Un enlace débil une { $from } con { $to }.
    }
legend-noted = marcado

alt-schematic = Un patrón para un dígito cualquiera, en una cuadrícula vacía.
alt-schematic-on-digit = Un patrón para el dígito { $digit }, en una cuadrícula vacía.
alt-schematic-pattern = El patrón está en { $cells }.
alt-schematic-fins =
    { $cells-count ->
        [one] Su aleta es { $cells }.
       *[other] Sus aletas son { $cells }.
    }
alt-schematic-units = El dígito no tiene otro sitio en { $units }.
alt-schematic-absent = El dígito no puede ir en { $cells-nor }.
alt-schematic-removed = Así que se elimina de { $cells }.
legend-schematic-fin = aleta
legend-schematic-absent = el dígito no puede ir aquí
legend-schematic-blank = no importa

walkthrough-title = Un sudoku de principio a fin
walkthrough-summary =
    { $steps ->
        [one] Un solo paso resuelve este sudoku: { $technique }.
       *[other] Este sudoku se resuelve en { $steps } pasos, y su técnica más difícil es «{ $technique }».
    }
walkthrough-summary-solved = Este sudoku ya está resuelto.
walkthrough-step = Paso { $number }: { $technique }
walkthrough-solution = La solución
