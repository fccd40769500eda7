### See ../en/scripts-explainer.ftl for what each message and argument means.

script-rate = Bewerten
script-rate-working = Die Bewertung nach Sudoku Explainer wird berechnet. Bei den schwersten Rätseln dauert das eine Weile, und du kannst weiterspielen.
script-rate-stop = Anhalten
script-rate-stopped = Angehalten, bevor die Bewertung feststand.
