### See ../en/dates.ftl for what each message and argument means.

site-date = { $day } de { $month } de { $year }

site-month-january = enero
site-month-february = febrero
site-month-march = marzo
site-month-april = abril
site-month-may = mayo
site-month-june = junio
site-month-july = julio
site-month-august = agosto
site-month-september = septiembre
site-month-october = octubre
site-month-november = noviembre
site-month-december = diciembre
