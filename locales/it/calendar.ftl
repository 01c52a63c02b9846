# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday } { $day } { $month } { $year }
date-in-week = { $weekday } { $day }
date-with-time = { $date }, ore { $time }
date-impossible = Questa data non esiste. Controlla il giorno e il mese.
date-out-of-range = Scegli un anno tra il { $first } e il { $last }.

when-unreadable = Non ho capito l'orario. Prova 07:00, mer 18:30 o lun-ven 7:00.
when-ambiguous = Può significare «{ $one }» o «{ $other }». Scrivi quello che intendi.
when-which-day = Può voler dire «{ $one }» oppure una volta alla settimana in un altro giorno. Scrivi il giorno e l'ora che intendi.
when-bad-cron = Questa espressione cron non è valida. I cinque campi sono minuto, ora, giorno, mese e giorno della settimana, come in 30 18 * * 3.
when-seconds = Qui cron ha cinque campi, senza secondi né anno: minuto, ora, giorno, mese e giorno della settimana.
when-too-often = Una programmazione può partire al massimo una volta all'ora. Indica un solo minuto.
when-never = Questa programmazione non partirebbe mai. Controlla il giorno e il mese.

zone-unknown = Non conosco questo fuso orario. Indica il nome o la città principale in inglese, come Europe/Zurich o Rome.
zone-near = Non conosco questo fuso orario. Intendevi { $suggestion }?
zone-several = Più fusi orari hanno questo nome. Scegline uno: { $zones }.
zone-offset = Uno scarto fisso non segue i cambi d'ora. Indica un luogo, come { $suggestion }.

## The liturgical year

calendar-general = Epifania, Ascensione e Corpus Domini nel giorno proprio
calendar-on-sunday = Di domenica: { $feasts }
calendar-unknown = Non conosco questo calendario. Elenca le feste celebrate di domenica (Epifania, Ascensione, Corpus Domini) o scegli tra: { $presets }.
calendar-choose = Questo calendario non ha feste nazionali. Un moderatore può scegliere un paese con { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Questi celebrano le stesse feste di domenica: { $presets }.
calendar-countries-differ = Questo è il Calendario romano generale. Alcuni paesi hanno un'altra celebrazione in questo giorno.

liturgy-colour-green = Verde
liturgy-colour-violet = Viola
liturgy-colour-rose = Rosaceo
liturgy-colour-white = Bianco
liturgy-colour-red = Rosso

liturgy-season-advent = di Avvento
liturgy-season-lent = di Quaresima
liturgy-season-easter = di Pasqua
liturgy-season-ordinary = del Tempo Ordinario

liturgy-with-cycle = { $day }, Anno { $cycle }
liturgy-sunday = { $week }ª domenica { $season }
liturgy-weekday = { $weekday } della { $week }ª settimana { $season }
liturgy-christmas-octave = { $weekday } fra l'Ottava di Natale
liturgy-christmas-time = { $weekday } del Tempo di Natale
liturgy-after-ash-wednesday = { $weekday } dopo le Ceneri
liturgy-holy-week = { $weekday } della Settimana Santa
liturgy-easter-octave = { $weekday } fra l'Ottava di Pasqua

liturgy-rank-triduum = Triduo pasquale
liturgy-rank-solemnity = Solennità
liturgy-rank-feast = Festa
liturgy-rank-memorial = Memoria
liturgy-rank-optional-memorial = Memoria facoltativa

liturgy-duty-holy-day = Festa di precetto
liturgy-duty-fast-and-abstinence = Digiuno e astinenza dalle carni
liturgy-duty-abstinence = Astinenza dalle carni
liturgy-duty-penance = Penitenza del venerdì: niente carne o un'altra penitenza
liturgy-duty-universal-short = { $duty } (legge universale)
liturgy-duty-universal = { $duty } (legge universale; la norma dei tuoi vescovi può essere diversa)

liturgy-mass-day = Messa del giorno
liturgy-mass-vigil = Messa della vigilia
liturgy-mass-night = Messa della notte
liturgy-mass-dawn = Messa dell'aurora
liturgy-mass-evening = Messa vespertina
liturgy-mass-chrism = Messa del Crisma
liturgy-mass-lords-supper = Messa nella Cena del Signore
liturgy-mass-easter-vigil = Veglia pasquale
liturgy-mass-for-the-dead = Messa dei defunti (una scelta fra le altre)

liturgy-reading-first = Prima lettura
liturgy-reading-psalm = Salmo
liturgy-reading-second = Seconda lettura
liturgy-reading-numbered = Lettura { $number }
liturgy-reading-epistle = Epistola
liturgy-reading-gospel = Vangelo
liturgy-or = oppure
