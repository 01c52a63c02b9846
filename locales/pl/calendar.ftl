# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, { $day } { $month } { $year }
date-in-week = { $weekday } { $day }
date-with-time = { $date }, godz. { $time }
date-impossible = Nie ma takiej daty. Sprawdź dzień i miesiąc.
date-out-of-range = Wybierz rok od { $first } do { $last }.

when-unreadable = Nie rozumiem tej godziny. Spróbuj 07:00, śr 18:30 lub pn-pt 7:00.
when-ambiguous = To może znaczyć „{ $one }” albo „{ $other }”. Wpisz to, o co Ci chodzi.
when-which-day = To może znaczyć „{ $one }” albo raz w tygodniu w inny dzień. Wpisz dzień i godzinę, o które chodzi.
when-bad-cron = To nie jest poprawne wyrażenie cron. Jego pięć pól to minuta, godzina, dzień, miesiąc i dzień tygodnia, na przykład 30 18 * * 3.
when-seconds = Cron ma tu pięć pól, bez sekund i roku: minuta, godzina, dzień, miesiąc i dzień tygodnia.
when-too-often = Harmonogram może działać najwyżej raz na godzinę. Podaj jedną minutę.
when-never = Ten harmonogram nigdy by się nie uruchomił. Sprawdź dzień i miesiąc.

zone-unknown = Nie znam tej strefy czasowej. Podaj jej nazwę lub główne miasto po angielsku, na przykład Europe/London lub Warsaw.
zone-near = Nie znam tej strefy czasowej. Czy chodzi o { $suggestion }?
zone-several = Kilka stref czasowych ma tę nazwę. Wybierz jedną: { $zones }.
zone-offset = Stałe przesunięcie nie uwzględnia zmian czasu. Podaj miejsce, na przykład { $suggestion }.

## The liturgical year

calendar-general = Objawienie Pańskie, Wniebowstąpienie i Boże Ciało we właściwe im dni
calendar-on-sunday = W niedzielę: { $feasts }
calendar-unknown = Nie znam tego kalendarza. Wymień uroczystości obchodzone w niedzielę (Objawienie Pańskie, Wniebowstąpienie, Boże Ciało) lub wybierz spośród: { $presets }.
calendar-choose = Ten kalendarz nie ma obchodów krajowych. Moderator może wybrać kraj poleceniem { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Te same uroczystości w niedzielę obchodzą: { $presets }.
calendar-countries-differ = To ogólny kalendarz rzymski. Niektóre kraje mają w tym dniu inny obchód.

liturgy-colour-green = Zielony
liturgy-colour-violet = Fioletowy
liturgy-colour-rose = Różowy
liturgy-colour-white = Biały
liturgy-colour-red = Czerwony

liturgy-season-advent = Adwentu
liturgy-season-lent = Wielkiego Postu
liturgy-season-easter = okresu wielkanocnego
liturgy-season-ordinary = okresu zwykłego

liturgy-with-cycle = { $day }, rok { $cycle }
liturgy-sunday = { $week }. niedziela { $season }
liturgy-weekday = { $weekday } { $week }. tygodnia { $season }
liturgy-christmas-octave = { $weekday } w oktawie Narodzenia Pańskiego
liturgy-christmas-time = { $weekday } okresu Narodzenia Pańskiego
liturgy-after-ash-wednesday = { $weekday } po Popielcu
liturgy-holy-week = { $weekday } Wielkiego Tygodnia
liturgy-easter-octave = { $weekday } w oktawie Wielkanocy

liturgy-rank-triduum = Triduum Paschalne
liturgy-rank-solemnity = Uroczystość
liturgy-rank-feast = Święto
liturgy-rank-memorial = Wspomnienie obowiązkowe
liturgy-rank-optional-memorial = Wspomnienie dowolne

liturgy-duty-holy-day = Święto nakazane
liturgy-duty-fast-and-abstinence = Post ścisły i wstrzemięźliwość od mięsa
liturgy-duty-abstinence = Wstrzemięźliwość od mięsa
liturgy-duty-penance = Pokuta piątkowa: bez mięsa lub inna forma pokuty
liturgy-duty-universal-short = { $duty } (prawo powszechne)
liturgy-duty-universal = { $duty } (prawo powszechne; przepisy twojego episkopatu mogą być inne)

liturgy-mass-day = Msza w dzień
liturgy-mass-vigil = Msza wigilii
liturgy-mass-night = Msza w nocy
liturgy-mass-dawn = Msza o świcie
liturgy-mass-evening = Msza wieczorna
liturgy-mass-chrism = Msza Krzyżma
liturgy-mass-lords-supper = Msza Wieczerzy Pańskiej
liturgy-mass-easter-vigil = Wigilia Paschalna
liturgy-mass-for-the-dead = Msza za zmarłych (jeden z zestawów do wyboru)

liturgy-reading-first = Pierwsze czytanie
liturgy-reading-psalm = Psalm
liturgy-reading-second = Drugie czytanie
liturgy-reading-numbered = Czytanie { $number }
liturgy-reading-epistle = Epistoła
liturgy-reading-gospel = Ewangelia
liturgy-or = albo
