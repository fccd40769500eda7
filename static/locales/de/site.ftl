### See ../en/site.ftl for what each message and argument means.

site-not-found-title = Seite nicht gefunden
site-catalogue-title = Techniken
site-course-title = Der Kurs
site-glossary-title = Glossar
site-default-topic = Begriffe

site-aside-simply = Für Zwölfjährige erklärt
site-aside-note = Hinweis
site-aside-tip = Tipp
site-aside-important = Wichtig
site-aside-warning = Warnung
site-aside-caution = Vorsicht
site-footnotes = Fußnoten
site-footnote-back = Zurück zur Stelle von Fußnote { $number }
site-heading-link = Link zu { $heading }
site-no-crux = keiner

site-percent = { $whole } %
site-percent-with-decimals = { $whole },{ $decimals } %
site-percent-tiny = unter 0,01 %
site-thousands = { $thousands }.{ $rest }

site-catalogue-unplaced = Weitere Techniken
site-map-complements = Gegenstücke
site-map-continued = { $technique } …
