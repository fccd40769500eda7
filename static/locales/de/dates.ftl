### See ../en/dates.ftl for what each message and argument means.

site-date = { $day }. { $month } { $year }

site-month-january = Januar
site-month-february = Februar
site-month-march = März
site-month-april = April
site-month-may = Mai
site-month-june = Juni
site-month-july = Juli
site-month-august = August
site-month-september = September
site-month-october = Oktober
site-month-november = November
site-month-december = Dezember
