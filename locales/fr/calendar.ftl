# Model-translated from English; corrections are welcome.

## Word lists: Ambo reads every spelling, in any case and without accents, and writes the first.

date-month-1 = janvier, janv, jan
date-month-2 = février, févr, fév
date-month-3 = mars
date-month-4 = avril, avr
date-month-5 = mai
date-month-6 = juin
date-month-7 = juillet, juil
date-month-8 = août
date-month-9 = septembre, sept
date-month-10 = octobre, oct
date-month-11 = novembre, nov
date-month-12 = décembre, déc

date-weekday-1 = lundi, lundis, lun
date-weekday-2 = mardi, mardis, mar
date-weekday-3 = mercredi, mercredis, mer
date-weekday-4 = jeudi, jeudis, jeu
date-weekday-5 = vendredi, vendredis, ven
date-weekday-6 = samedi, samedis, sam
date-weekday-7 = dimanche, dimanches, dim

date-yesterday = hier
date-today = aujourd'hui, aujourd hui
date-tomorrow = demain
date-after-tomorrow = après-demain, après demain
date-next = prochain
date-last = dernier, passé
date-ignored = le, ce, du, de, pour, er

when-through = au
when-every = chaque, toutes les
when-hour = h, heure, heures
when-am = du matin
when-pm = du soir, de l'après-midi
when-ignored = à, le, les, du, et, tous, tous les jours, chaque jour

calendar-epiphany = Épiphanie, l'Épiphanie
calendar-ascension = Ascension, l'Ascension
calendar-corpus-christi = Saint-Sacrement, Fête-Dieu
calendar-ignored = et, le, la, le dimanche

## Dates, times and zones

date-full = { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-with-time = { $date } à { $time }
date-impossible = Cette date n'existe pas. Vérifiez le jour et le mois.
date-out-of-range = Choisissez une année entre { $first } et { $last }.

when-unreadable = Je n'ai pas compris cet horaire. Essayez 07:00, 7h30, mer 18:30 ou lun-ven 7h.
when-bad-cron = Cette expression cron n'est pas valide. Ses cinq champs sont la minute, l'heure, le jour, le mois et le jour de la semaine, comme dans 30 18 * * 3.
when-seconds = Ici, cron a cinq champs, sans secondes ni année : minute, heure, jour, mois et jour de la semaine.
when-too-often = Une programmation s'exécute au plus une fois par heure. Indiquez une seule minute.
when-never = Cette programmation ne s'exécuterait jamais. Vérifiez le jour et le mois.

zone-unknown = Je ne connais pas ce fuseau horaire. Donnez son nom ou sa ville principale, comme America/Toronto ou Paris.
zone-near = Je ne connais pas ce fuseau horaire. Vouliez-vous dire { $suggestion } ?
zone-several = Plusieurs fuseaux horaires portent ce nom. Choisissez-en un : { $zones }.
zone-abbreviation = Une abréviation peut désigner plusieurs fuseaux et ne suit pas les changements d'heure. Indiquez un lieu, comme { $suggestion }.
zone-offset = Un décalage fixe ne suit pas les changements d'heure. Indiquez un lieu, comme { $suggestion }.

## The liturgical year

calendar-general = Épiphanie, Ascension et Saint-Sacrement à leur jour propre
calendar-on-sunday = Le dimanche : { $feasts }
calendar-unknown = Je ne connais pas ce calendrier. Énumérez les fêtes célébrées le dimanche (Épiphanie, Ascension, Saint-Sacrement) ou choisissez parmi : { $presets }.

liturgy-colour-green = Vert
liturgy-colour-violet = Violet
liturgy-colour-rose = Rose
liturgy-colour-white = Blanc
liturgy-colour-red = Rouge

liturgy-season-advent = de l'Avent
liturgy-season-lent = de Carême
liturgy-season-easter = de Pâques
liturgy-season-ordinary = du Temps ordinaire

liturgy-with-cycle = { $day }, année { $cycle }
liturgy-sunday = { $week ->
        [1] 1er
       *[other] { $week }e
    } dimanche { $season }
liturgy-weekday = { $weekday } de la { $week ->
        [1] 1re
       *[other] { $week }e
    } semaine { $season }
liturgy-christmas-octave = { $weekday } dans l'octave de Noël
liturgy-christmas-time = { $weekday } du temps de Noël
liturgy-after-ash-wednesday = { $weekday } après les Cendres
liturgy-holy-week = { $weekday } saint
liturgy-easter-octave = { $weekday } dans l'octave de Pâques

liturgy-mother-of-god = Sainte Marie, Mère de Dieu
liturgy-second-sunday-after-christmas = Deuxième dimanche après Noël
liturgy-epiphany = Épiphanie du Seigneur
liturgy-baptism = Baptême du Seigneur
liturgy-presentation = Présentation du Seigneur
liturgy-ash-wednesday = Mercredi des Cendres
liturgy-joseph = Saint Joseph, époux de la Vierge Marie
liturgy-annunciation = Annonciation du Seigneur
liturgy-palm-sunday = Dimanche des Rameaux et de la Passion
liturgy-holy-thursday = Jeudi saint
liturgy-good-friday = Vendredi saint
liturgy-holy-saturday = Samedi saint
liturgy-easter = Dimanche de Pâques
liturgy-ascension = Ascension du Seigneur
liturgy-pentecost = Dimanche de la Pentecôte
liturgy-trinity = Sainte Trinité
liturgy-corpus-christi = Saint-Sacrement du Corps et du Sang du Christ
liturgy-sacred-heart = Sacré-Cœur de Jésus
liturgy-john-the-baptist = Nativité de saint Jean-Baptiste
liturgy-peter-and-paul = Saint Pierre et saint Paul, apôtres
liturgy-transfiguration = Transfiguration du Seigneur
liturgy-assumption = Assomption de la Vierge Marie
liturgy-holy-cross = La Croix glorieuse
liturgy-all-saints = Tous les Saints
liturgy-all-souls = Commémoration de tous les fidèles défunts
liturgy-lateran = Dédicace de la basilique du Latran
liturgy-christ-the-king = Le Christ, Roi de l'univers
liturgy-immaculate-conception = Immaculée Conception de la Vierge Marie
liturgy-christmas = Nativité du Seigneur
liturgy-holy-family = La Sainte Famille
