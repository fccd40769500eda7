### See ../en/scripts-explainer.ftl for what each message and argument means.

script-rate = Valorar
script-rate-working = Calculando la valoración de Sudoku Explainer. Los sudokus más difíciles tardan un poco, y puedes seguir jugando.
script-rate-stop = Detener
script-rate-stopped = Se detuvo antes de obtener la valoración.
