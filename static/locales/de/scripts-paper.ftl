### See ../en/scripts-paper.ftl for what each message and argument means.

script-sheet-title = { sheet-title }
script-sheet-exercise = { template-exercise-number }
script-sheet-answer = { template-answer-number }
script-sheet-places = { template-exercise-places }
script-sheet-removes = { template-exercise-removes }
script-sheet-working = Die Aufgaben werden zusammengestellt …
script-sheet-none = Diese Adresse nennt keine Aufgaben. Öffne eine Lektion und folge ihrem Link zum Arbeitsblatt.
