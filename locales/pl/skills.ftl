# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Wygenerowane przez AI, więc sprawdź źródła · { $credit }

result-nothing = Magisterium AI nie znalazło nic na ten temat.
result-yes = Tak
result-no = Nie
result-file = Załączony plik
result-untitled = Bez tytułu
result-page = s. { $page }
date-plain = { $day } { $month } { $year }
result-cut = Część tego wyniku nie została pokazana, ponieważ jest on zbyt duży.

answer-empty = Magisterium AI przysłało pustą odpowiedź. Spróbuj zapytać innymi słowami.
answer-sources = Źródła
answer-uncited = Uwzględniono także
answer-no-sources = Do tej odpowiedzi nie dołączono listy źródeł.

search-title = Wyniki dla „{ $query }”
search-none = Nic nie znaleziono dla „{ $query }”. Spróbuj innych słów.
search-pick = Wybierz wynik, aby go przeczytać
document-none = Nie znaleziono tego dokumentu. Niektóre wyniki wyszukiwania można otworzyć tylko przez ich link.

quote-work-catechism = Katechizm Kościoła Katolickiego
quote-work-latin-code = Kodeks Prawa Kanonicznego (1983)
quote-work-eastern-code = Kodeks Kanonów Kościołów Wschodnich
quote-not-understood = Nie rozumiem tego odsyłacza. Spróbuj na przykład KKK 1324, KKK 1324-1327, can. 844 §4, LG 11 lub ST I, q.2, a.3.
quote-out-of-range = Nie ma takiego numeru: { $work } ma numery od 1 do { $last }.
quote-too-many = Ten zakres jest za długi. Naraz mogę zacytować najwyżej { $most ->
    [one] jeden punkt.
    [few] { $most } punkty.
    [many] { $most } punktów.
   *[other] { $most } punktu.
  }
quote-ambiguous = Można to odczytać na kilka sposobów. O który chodzi?
quote-pick = Wybierz fragment
quote-not-found = Nie udało mi się znaleźć tekstu { $citation } i nie pokażę w zamian innego fragmentu.
quote-unconfirmed = Nie udało mi się potwierdzić tekstu { $citation } i nie pokażę w zamian innego fragmentu.
quote-read-online = Czytaj online
quote-excerpt = To może być tylko fragment. Cały tekst jest pod linkiem.
quote-nearest = Nie udało się dokładnie wyodrębnić miejsca { $citation }, więc oto otrzymany fragment.
quote-psalm-numbers = Psalmy mają tu numerację hebrajską. Numer w Wulgacie jest często o jeden niższy.
quote-revised = Księgę VI Kodeksu zmieniono w 2021 roku. Sprawdź, które to brzmienie, zanim się na nim oprzesz.

card-none = Brak wyników dla „{ $name }”. Sprawdź pisownię lub podaj pełniejsze imię albo nazwę.
card-several = Wyniki dla „{ $name }”
card-pick = Wybierz właściwy wynik
card-others = Inne wyniki
card-picture = Obraz: { $name }

stats-none = Nie znaleziono statystyk dla „{ $diocese }”. Sprawdź pisownię lub podaj nazwę stolicy diecezji.
stats-pick = Wybierz dane do wykresu
stats-unknown-metric = { $diocese }: nie ma danych o nazwie „{ $metric }”. Dostępne są: { $metrics }.
stats-unnamed = Wartość
stats-latest = Najnowsza wartość
stats-earliest = Najstarsza wartość
stats-highest = Najwyższa wartość
stats-lowest = Najniższa wartość
stats-figure = { $value } w roku { $year }
stats-gaps = Lata bez danych pozostają puste.
stats-alt = Wykres według lat: { $metric }, { $diocese }. Najstarsza wartość: { $earliest }. Najnowsza wartość: { $latest }.
