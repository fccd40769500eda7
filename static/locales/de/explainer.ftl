### See ../en/explainer.ftl for what each message and argument means.

se-figure = { $whole },{ $tenths }
se-rating = Bewertung nach Sudoku Explainer: { $er }
se-rating-details = Das ist der Wert des schwersten Schritts. Der erste Schritt hat den Wert { $ed }, der schwerste bis zur ersten gesetzten Ziffer { $ep }.
se-full-grid = Dieses Gitter ist voll, es gibt also nichts zu bewerten.
se-not-classic = Sudoku Explainer bewertet nur Standard-Sudokus, kein { $variant }
se-too-hard =
    die Suche nach der Sudoku-Explainer-Bewertung hat ihre Grenze erreicht; diese liegt weit über dem,
    was die schwersten veröffentlichten Rätsel brauchen
