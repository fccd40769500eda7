### See ../en/explainer.ftl for what each message and argument means.

se-figure = { $whole },{ $tenths }
se-rating = Valoración de Sudoku Explainer: { $er }
se-rating-details = Es la valoración del paso más difícil. El primer paso vale { $ed }, y el más difícil hasta colocar el primer dígito vale { $ep }.
se-full-grid = Esta cuadrícula está completa, así que no hay nada que valorar.
se-not-classic = Sudoku Explainer solo valora el sudoku clásico, no el { $variant }
se-too-hard = el cálculo de la valoración de Sudoku Explainer se detuvo en su límite, muy superior a lo que necesitan los sudokus más difíciles publicados
