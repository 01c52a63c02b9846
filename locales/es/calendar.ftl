# Model-translated from English; corrections are welcome.

## Word lists: Ambo reads every spelling, in any case and without accents, and writes the first.

date-month-1 = enero, ene
date-month-2 = febrero, feb
date-month-3 = marzo, mar
date-month-4 = abril, abr
date-month-5 = mayo, may
date-month-6 = junio, jun
date-month-7 = julio, jul
date-month-8 = agosto, ago
date-month-9 = septiembre, setiembre, sep, sept
date-month-10 = octubre, oct
date-month-11 = noviembre, nov
date-month-12 = diciembre, dic

date-weekday-1 = lunes, lun
date-weekday-2 = martes, mar
date-weekday-3 = miércoles, mié
date-weekday-4 = jueves, jue
date-weekday-5 = viernes, vie
date-weekday-6 = sábado, sábados, sáb
date-weekday-7 = domingo, domingos, dom

date-yesterday = ayer
date-today = hoy
date-tomorrow = mañana
date-after-tomorrow = pasado mañana
date-next = próximo, que viene, siguiente
date-last = pasado, último
date-ignored = el, de, del, día, este, para, º, ro

when-through = a, al, hasta
when-every = cada
when-hour = h, hs, horas
when-am = de la mañana, am, a.m.
when-pm = de la tarde, de la noche, pm, p.m.
when-ignored = a las, a la, el, los, de, y, todos, todos los días, cada día, diario, a diario

calendar-epiphany = Epifanía
calendar-ascension = Ascensión
calendar-corpus-christi = Corpus Christi, corpus
calendar-ignored = y, la, el, en domingo

## Dates, times and zones

date-full = { $weekday }, { $day } de { $month } de { $year }
date-in-week = { $weekday } { $day }
date-with-time = { $date }, { $time }
date-impossible = Esa fecha no existe. Revisa el día y el mes.
date-out-of-range = Elige un año entre { $first } y { $last }.

when-unreadable = No entendí esa hora. Prueba con 07:00, 7am, mié 18:30 o lun-vie 7:00.
when-bad-cron = Esa expresión cron no es válida. Sus cinco campos son minuto, hora, día, mes y día de la semana, como en 30 18 * * 3.
when-seconds = Aquí cron tiene cinco campos, sin segundos ni año: minuto, hora, día, mes y día de la semana.
when-too-often = Una programación puede ejecutarse como máximo una vez por hora. Indica un solo minuto.
when-never = Esa programación no se ejecutaría nunca. Revisa el día y el mes.

zone-unknown = No conozco esa zona horaria. Indica su nombre o su ciudad principal, como America/Bogota o Madrid.
zone-near = No conozco esa zona horaria. ¿Quisiste decir { $suggestion }?
zone-several = Hay varias zonas horarias con ese nombre. Elige una: { $zones }.
zone-abbreviation = Una abreviatura puede designar varias zonas y no sigue los cambios de hora. Indica un lugar, como { $suggestion }.
zone-offset = Un desfase fijo no sigue los cambios de hora. Indica un lugar, como { $suggestion }.

## The liturgical year

calendar-general = Epifanía, Ascensión y Corpus Christi en su día propio
calendar-on-sunday = En domingo: { $feasts }
calendar-unknown = No conozco ese calendario. Enumera las fiestas que se celebran en domingo (Epifanía, Ascensión, Corpus Christi) o elige uno de estos: { $presets }.
calendar-choose = Este calendario no tiene fiestas nacionales. Un moderador puede elegir un país con { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Estos celebran las mismas fiestas en domingo: { $presets }.
calendar-countries-differ = Este es el Calendario Romano General. Algunos países tienen otra celebración este día.

liturgy-colour-green = Verde
liturgy-colour-violet = Morado
liturgy-colour-rose = Rosa
liturgy-colour-white = Blanco
liturgy-colour-red = Rojo

liturgy-season-advent = de Adviento
liturgy-season-lent = de Cuaresma
liturgy-season-easter = de Pascua
liturgy-season-ordinary = del Tiempo Ordinario

liturgy-with-cycle = { $day }, ciclo { $cycle }
liturgy-sunday = Domingo { $week }.º { $season }
liturgy-weekday = { $weekday } de la { $week }.ª semana { $season }
liturgy-christmas-octave = { $weekday } de la Octava de Navidad
liturgy-christmas-time = { $weekday } del Tiempo de Navidad
liturgy-after-ash-wednesday = { $weekday } después de Ceniza
liturgy-holy-week = { $weekday } Santo
liturgy-easter-octave = { $weekday } de la Octava de Pascua

liturgy-rank-triduum = Triduo Pascual
liturgy-rank-solemnity = Solemnidad
liturgy-rank-feast = Fiesta
liturgy-rank-memorial = Memoria
liturgy-rank-optional-memorial = Memoria libre

liturgy-duty-holy-day = Día de precepto
liturgy-duty-fast-and-abstinence = Ayuno y abstinencia de carne
liturgy-duty-abstinence = Abstinencia de carne
liturgy-duty-penance = Penitencia del viernes: no comer carne u otra penitencia
liturgy-duty-universal-short = { $duty } (ley universal)
liturgy-duty-universal = { $duty } (ley universal; la norma de tus obispos puede ser otra)

liturgy-mass-day = Misa del día
liturgy-mass-vigil = Misa de la vigilia
liturgy-mass-night = Misa de medianoche
liturgy-mass-dawn = Misa de la aurora
liturgy-mass-evening = Misa vespertina
liturgy-mass-chrism = Misa crismal
liturgy-mass-lords-supper = Misa de la Cena del Señor
liturgy-mass-easter-vigil = Vigilia Pascual
liturgy-mass-for-the-dead = Misa de difuntos (una de varias opciones)

liturgy-reading-first = Primera lectura
liturgy-reading-psalm = Salmo
liturgy-reading-second = Segunda lectura
liturgy-reading-numbered = Lectura { $number }
liturgy-reading-epistle = Epístola
liturgy-reading-gospel = Evangelio
liturgy-or = o
