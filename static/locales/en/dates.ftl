### The date of a page.

# $day and $year are figures, and $month is one of the messages below: 14 March 2026.
site-date = { $day } { $month } { $year }

## Each month as it is written inside a date.

site-month-january = January
site-month-february = February
site-month-march = March
site-month-april = April
site-month-may = May
site-month-june = June
site-month-july = July
site-month-august = August
site-month-september = September
site-month-october = October
site-month-november = November
site-month-december = December
