# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, { $day }. { $month } { $year }
date-in-week = { $weekday }, { $day }.
date-with-time = { $date } um { $time } Uhr
date-impossible = Dieses Datum gibt es nicht. Prüfe Tag und Monat.
date-out-of-range = Wähle ein Jahr von { $first } bis { $last }.

when-unreadable = Diese Zeit habe ich nicht verstanden. Versuche 07:00, 7 Uhr, Mi 18:30 oder Mo-Fr 7:00.
when-ambiguous = Das kann „{ $one }“ oder „{ $other }“ heißen. Gib ein, was du meinst.
when-which-day = Das kann „{ $one }“ heißen oder einmal pro Woche an einem anderen Tag. Schreib den Tag und die Zeit, die du meinst.
when-bad-cron = Das ist kein gültiger Cron-Ausdruck. Die fünf Felder sind Minute, Stunde, Tag, Monat und Wochentag, etwa 30 18 * * 3.
when-seconds = Cron hat hier fünf Felder, ohne Sekunden und Jahr: Minute, Stunde, Tag, Monat und Wochentag.
when-too-often = Ein Zeitplan darf höchstens einmal pro Stunde laufen. Gib eine einzige Minute an.
when-never = Dieser Zeitplan würde nie laufen. Prüfe Tag und Monat.

zone-unknown = Diese Zeitzone kenne ich nicht. Nenne ihren Namen oder ihre wichtigste Stadt, etwa Europe/Vienna oder Berlin.
zone-near = Diese Zeitzone kenne ich nicht. Meinst du { $suggestion }?
zone-several = Mehrere Zeitzonen heißen so. Wähle eine: { $zones }.
zone-offset = Ein fester Versatz folgt der Zeitumstellung nicht. Nenne einen Ort, etwa { $suggestion }.

## The liturgical year

calendar-general = Erscheinung des Herrn, Christi Himmelfahrt und Fronleichnam am eigenen Tag
calendar-on-sunday = Am Sonntag: { $feasts }
calendar-unknown = Diesen Kalender kenne ich nicht. Nenne die Feste, die am Sonntag gefeiert werden (Epiphanie, Himmelfahrt, Fronleichnam), oder wähle aus: { $presets }.
calendar-choose = Dieser Kalender hat keine Eigenfeiern eines Landes. Ein Moderator kann mit { $prefix }settings calendar ein Land wählen.
calendar-choose-among = { calendar-choose } Diese feiern dieselben Feste am Sonntag: { $presets }.
calendar-countries-differ = Dies ist der Römische Generalkalender. Manche Länder haben an diesem Tag eine andere Feier.

liturgy-colour-green = Grün
liturgy-colour-violet = Violett
liturgy-colour-rose = Rosa
liturgy-colour-white = Weiß
liturgy-colour-red = Rot

liturgy-season-advent = im Advent
liturgy-season-lent = der Fastenzeit
liturgy-season-easter = der Osterzeit
liturgy-season-ordinary = im Jahreskreis

liturgy-with-cycle = { $day }, Lesejahr { $cycle }
liturgy-sunday = { $week }. Sonntag { $season }
liturgy-weekday = { $weekday } der { $week }. Woche { $season }
liturgy-christmas-octave = { $weekday } der Weihnachtsoktav
liturgy-christmas-time = { $weekday } der Weihnachtszeit
liturgy-after-ash-wednesday = { $weekday } nach Aschermittwoch
liturgy-holy-week = { $weekday } der Karwoche
liturgy-easter-octave = { $weekday } der Osteroktav

liturgy-rank-triduum = Österliches Triduum
liturgy-rank-solemnity = Hochfest
liturgy-rank-feast = Fest
liturgy-rank-memorial = Gebotener Gedenktag
liturgy-rank-optional-memorial = Nicht gebotener Gedenktag

liturgy-duty-holy-day = Gebotener Feiertag
liturgy-duty-fast-and-abstinence = Fast- und Abstinenztag
liturgy-duty-abstinence = Verzicht auf Fleisch
liturgy-duty-penance = Freitagsopfer: kein Fleisch oder ein anderes Bußwerk
liturgy-duty-universal-short = { $duty } (allgemeines Kirchenrecht)
liturgy-duty-universal = { $duty } (allgemeines Kirchenrecht; die Regel deiner Bischöfe kann abweichen)

liturgy-mass-day = Messe am Tag
liturgy-mass-vigil = Messe am Vorabend
liturgy-mass-night = Messe in der Heiligen Nacht
liturgy-mass-dawn = Messe am Morgen
liturgy-mass-evening = Abendmesse
liturgy-mass-chrism = Chrisammesse
liturgy-mass-lords-supper = Messe vom Letzten Abendmahl
liturgy-mass-easter-vigil = Osternacht
liturgy-mass-for-the-dead = Messe für die Verstorbenen (eine Auswahl von vielen)

liturgy-reading-first = Erste Lesung
liturgy-reading-psalm = Antwortpsalm
liturgy-reading-second = Zweite Lesung
liturgy-reading-numbered = { $number }. Lesung
liturgy-reading-epistle = Epistel
liturgy-reading-gospel = Evangelium
liturgy-or = oder
