# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-in-week = { $weekday } { $day }
date-full = { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-with-time = { $date } à { $time }
date-impossible = Cette date n'existe pas. Vérifiez le jour et le mois.
date-out-of-range = Choisissez une année entre { $first } et { $last }.

when-unreadable = Je n'ai pas compris cet horaire. Essayez 07:00, 7h30, mer 18:30 ou lun-ven 7h.
when-ambiguous = Cela peut signifier « { $one } » ou « { $other } ». Tapez celui que vous voulez.
when-which-day = Cela peut vouloir dire « { $one } » ou une fois par semaine un autre jour. Écrivez le jour et l'heure voulus.
when-bad-cron = Cette expression cron n'est pas valide. Ses cinq champs sont la minute, l'heure, le jour, le mois et le jour de la semaine, comme dans 30 18 * * 3.
when-seconds = Ici, cron a cinq champs, sans secondes ni année : minute, heure, jour, mois et jour de la semaine.
when-too-often = Une programmation s'exécute au plus une fois par heure. Indiquez une seule minute.
when-never = Cette programmation ne s'exécuterait jamais. Vérifiez le jour et le mois.

zone-unknown = Je ne connais pas ce fuseau horaire. Donnez son nom ou sa ville principale, comme America/Toronto ou Paris.
zone-near = Je ne connais pas ce fuseau horaire. Vouliez-vous dire { $suggestion } ?
zone-several = Plusieurs fuseaux horaires portent ce nom. Choisissez-en un : { $zones }.
zone-offset = Un décalage fixe ne suit pas les changements d'heure. Indiquez un lieu, comme { $suggestion }.

## The liturgical year

calendar-general = Épiphanie, Ascension et Saint-Sacrement à leur jour propre
calendar-on-sunday = Le dimanche : { $feasts }
calendar-unknown = Je ne connais pas ce calendrier. Énumérez les fêtes célébrées le dimanche (Épiphanie, Ascension, Saint-Sacrement) ou choisissez parmi : { $presets }.
calendar-choose = Ce calendrier n'a pas de fêtes nationales. Un modérateur peut choisir un pays avec { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Ceux-ci célèbrent les mêmes fêtes le dimanche : { $presets }.
calendar-countries-differ = Ceci est le calendrier romain général. Certains pays ont une autre célébration ce jour-là.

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

liturgy-rank-triduum = Triduum pascal
liturgy-rank-solemnity = Solennité
liturgy-rank-feast = Fête
liturgy-rank-memorial = Mémoire
liturgy-rank-optional-memorial = Mémoire facultative

liturgy-duty-holy-day = Fête d'obligation
liturgy-duty-fast-and-abstinence = Jeûne et abstinence de viande
liturgy-duty-abstinence = Abstinence de viande
liturgy-duty-penance = Pénitence du vendredi : pas de viande, ou une autre pénitence
liturgy-duty-universal-short = { $duty } (droit universel)
liturgy-duty-universal = { $duty } (droit universel ; la règle de vos évêques peut différer)

liturgy-mass-day = Messe du jour
liturgy-mass-vigil = Messe de la veille au soir
liturgy-mass-night = Messe de la nuit
liturgy-mass-dawn = Messe de l'aurore
liturgy-mass-evening = Messe du soir
liturgy-mass-chrism = Messe chrismale
liturgy-mass-lords-supper = Messe de la Cène du Seigneur
liturgy-mass-easter-vigil = Veillée pascale
liturgy-mass-for-the-dead = Messe des défunts (un choix parmi d'autres)

liturgy-reading-first = Première lecture
liturgy-reading-psalm = Psaume
liturgy-reading-second = Deuxième lecture
liturgy-reading-numbered = Lecture { $number }
liturgy-reading-epistle = Épître
liturgy-reading-gospel = Évangile
liturgy-or = ou
