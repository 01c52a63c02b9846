# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, { $day } de { $month } de { $year }
date-in-week = { $weekday } { $day }
date-with-time = { $date }, { $time }
date-impossible = Esa fecha no existe. Revisa el día y el mes.
date-out-of-range = Elige un año entre { $first } y { $last }.

when-unreadable = No entendí esa hora. Prueba con 07:00, 7am, mié 18:30 o lun-vie 7:00.
when-ambiguous = Eso puede ser «{ $one }» o «{ $other }». Escribe lo que quieres decir.
when-which-day = Eso puede significar «{ $one }» o una vez por semana en otro día. Escribe el día y la hora que quieres.
when-bad-cron = Esa expresión cron no es válida. Sus cinco campos son minuto, hora, día, mes y día de la semana, como en 30 18 * * 3.
when-seconds = Aquí cron tiene cinco campos, sin segundos ni año: minuto, hora, día, mes y día de la semana.
when-too-often = Una programación puede ejecutarse como máximo una vez por hora. Indica un solo minuto.
when-never = Esa programación no se ejecutaría nunca. Revisa el día y el mes.

zone-unknown = No conozco esa zona horaria. Indica su nombre o su ciudad principal, como America/Bogota o Madrid.
zone-near = No conozco esa zona horaria. ¿Quisiste decir { $suggestion }?
zone-several = Hay varias zonas horarias con ese nombre. Elige una: { $zones }.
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
