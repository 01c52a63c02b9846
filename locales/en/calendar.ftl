## Dates, times and zones

date-full = { $weekday }, { $day } { $month } { $year }
date-in-week = { $weekday } { $day }
date-with-time = { $date } at { $time }
date-impossible = There is no such date. Check the day and the month.
date-out-of-range = Choose a year from { $first } to { $last }.

when-unreadable = I could not read that time. Try 07:00, 7am, Wed 18:30 or mon-fri 7:00.
when-ambiguous = That could mean “{ $one }” or “{ $other }”. Type the one that you mean.
when-which-day = That could mean “{ $one }” or once a week on another day. Type the day and the time that you mean.
when-bad-cron = That is not valid cron. Its five fields are minute, hour, day, month and weekday, as in 30 18 * * 3.
when-seconds = Cron here has five fields, with no seconds or year: minute, hour, day, month and weekday.
when-too-often = A schedule can run at most once an hour. Give it a single minute.
when-never = That schedule would never run. Check its day and month.

zone-unknown = I do not know that time zone. Give its name or its main city, such as America/Chicago or Rome.
zone-near = I do not know that time zone. Did you mean { $suggestion }?
zone-several = Several time zones have that name. Choose one: { $zones }.
zone-offset = A fixed offset does not follow clock changes. Name a place, such as { $suggestion }.

## The liturgical year

calendar-general = Epiphany, Ascension and Corpus Christi on their own days
calendar-on-sunday = Kept on Sunday: { $feasts }
calendar-unknown = I do not know that calendar. List the feasts that you keep on Sunday (Epiphany, Ascension, Corpus Christi), or choose one of these: { $presets }.
calendar-choose = This calendar has no national days. A moderator can choose a country with { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } These keep the same feasts on Sunday: { $presets }.
calendar-countries-differ = This is the General Roman Calendar. Some countries keep another celebration on this day.

liturgy-colour-green = Green
liturgy-colour-violet = Violet
liturgy-colour-rose = Rose
liturgy-colour-white = White
liturgy-colour-red = Red

liturgy-season-advent = of Advent
liturgy-season-lent = of Lent
liturgy-season-easter = of Easter
liturgy-season-ordinary = in Ordinary Time

liturgy-with-cycle = { $day }, Year { $cycle }
liturgy-sunday = { $week ->
        [1] First
        [2] Second
        [3] Third
        [4] Fourth
        [5] Fifth
        [6] Sixth
        [7] Seventh
        [8] Eighth
        [9] Ninth
        [10] Tenth
        [11] Eleventh
        [12] Twelfth
        [13] Thirteenth
        [14] Fourteenth
        [15] Fifteenth
        [16] Sixteenth
        [17] Seventeenth
        [18] Eighteenth
        [19] Nineteenth
        [20] Twentieth
        [21] Twenty-first
        [22] Twenty-second
        [23] Twenty-third
        [24] Twenty-fourth
        [25] Twenty-fifth
        [26] Twenty-sixth
        [27] Twenty-seventh
        [28] Twenty-eighth
        [29] Twenty-ninth
        [30] Thirtieth
        [31] Thirty-first
        [32] Thirty-second
        [33] Thirty-third
       *[other] { $week }th
    } Sunday { $season }
liturgy-weekday = { $weekday } of the { $week ->
        [1] 1st
        [2] 2nd
        [3] 3rd
        [21] 21st
        [22] 22nd
        [23] 23rd
        [31] 31st
        [32] 32nd
        [33] 33rd
       *[other] { $week }th
    } week { $season }
liturgy-christmas-octave = { $weekday } in the Octave of Christmas
liturgy-christmas-time = { $weekday } of Christmas Time
liturgy-after-ash-wednesday = { $weekday } after Ash Wednesday
liturgy-holy-week = { $weekday } of Holy Week
liturgy-easter-octave = { $weekday } in the Octave of Easter

liturgy-rank-triduum = Paschal Triduum
liturgy-rank-solemnity = Solemnity
liturgy-rank-feast = Feast
liturgy-rank-memorial = Memorial
liturgy-rank-optional-memorial = Optional memorial

liturgy-duty-holy-day = Holy day of obligation
liturgy-duty-fast-and-abstinence = Fast and abstinence from meat
liturgy-duty-abstinence = Abstinence from meat
liturgy-duty-penance = Friday penance: no meat, or another penance
liturgy-duty-universal-short = { $duty } (universal law)
liturgy-duty-universal = { $duty } (universal law; your bishops' rule may differ)

liturgy-mass-day = Mass of the day
liturgy-mass-vigil = Vigil Mass
liturgy-mass-night = Mass during the night
liturgy-mass-dawn = Mass at dawn
liturgy-mass-evening = Evening Mass
liturgy-mass-chrism = Chrism Mass
liturgy-mass-lords-supper = Mass of the Lord's Supper
liturgy-mass-easter-vigil = Easter Vigil
liturgy-mass-for-the-dead = Mass for the dead (one choice of many)

liturgy-reading-first = First reading
liturgy-reading-psalm = Psalm
liturgy-reading-second = Second reading
liturgy-reading-numbered = Reading { $number }
liturgy-reading-epistle = Epistle
liturgy-reading-gospel = Gospel
liturgy-or = or
