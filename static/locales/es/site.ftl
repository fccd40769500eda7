### See ../en/site.ftl for what each message and argument means.

site-not-found-title = Página no encontrada
site-catalogue-title = Técnicas
site-course-title = El curso
site-glossary-title = Glosario
site-default-topic = Términos

site-aside-simply = Para alguien de doce años
site-aside-note = Nota
site-aside-tip = Consejo
site-aside-important = Importante
site-aside-warning = Aviso
site-aside-caution = Cuidado
site-footnotes = Notas al pie
site-footnote-back = Volver a la llamada de la nota { $number }
site-heading-link = Enlace a { $heading }
site-no-crux = ninguno

site-percent = { $whole } %
site-percent-with-decimals = { $whole },{ $decimals } %
site-percent-tiny = menos del 0,01 %
site-thousands = { $thousands }.{ $rest }

site-catalogue-unplaced = Otras técnicas
site-map-complements = Complementos
site-map-continued = { $technique } …
