### What the page that sets a worksheet says. Most of it is worded as the templates word it.

script-sheet-title = { sheet-title }
script-sheet-exercise = { template-exercise-number }
script-sheet-answer = { template-answer-number }
script-sheet-places = { template-exercise-places }
script-sheet-removes = { template-exercise-removes }
script-sheet-working = Setting the exercises…
script-sheet-none = This address names no exercises. Open a lesson, and follow its link to a worksheet.
