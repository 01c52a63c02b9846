# Model-translated from English; corrections are welcome.

help-intro = Odpowiadam na pytania o wiarę katolicką z pomocą Magisterium AI i podaję źródła. Odpowiedzi tworzy sztuczna inteligencja i mogą być błędne, a ja nie jestem księdzem.
help-moderators = Dla moderatorów
help-follow-up = { $platform ->
    [discord] Każda odpowiedź otwiera wątek. Aby w nim dopytać, użyj przycisku, wspomnij o mnie lub użyj /ask. W wiadomości prywatnej po prostu napisz.
    [matrix] Każda odpowiedź otwiera wątek. Aby w nim dopytać, użyj !ask, wspomnij o mnie lub odpowiedz mi. W wiadomości prywatnej po prostu napisz.
   *[other] Po prostu napisz, aby zapytać lub dopytać.
  }
help-privacy = Twoje pytania są wysyłane do Magisterium AI bez Twojego imienia i nazwy użytkownika, także z szyfrowanego pokoju i z wiadomości prywatnej. { $prefix }forget usuwa to, co o Tobie przechowuję.
help-unknown = Nie znam tego polecenia. { $prefix }help pokazuje te, które znam.
help-ask = Zadaj pytanie
help-day = Czytania i święci dnia
help-look-up = Sprawdź
help-yours = Twoje prośby
help-example = Na przykład:
help-example-ask = Czym jest łaska?
help-example-day = jutro
help-example-look-up = CCC 1324
help-one = { $prefix }help z nazwą polecenia objaśnia je.

button-back = Wstecz
button-more = Dalej
button-details = Szczegóły
button-follow-up = Dopytaj
button-ask-readings = Zapytaj o te czytania
button-cancel = Anuluj
button-retry = Spróbuj ponownie
button-collect = Odbierz odpowiedź
button-link-account = Wklej adres
form-question-title = Zapytaj Magisterium AI
form-question = Twoje pytanie
form-paste-title = { form-question-title }
form-paste = Wklej tu jej treść i swoje pytanie
form-address-title = Połącz konto
form-address = Adres, który otworzyła przeglądarka
hint-more = Wpisz !more, aby zobaczyć następną stronę.
hint-details = Wpisz !more, aby zobaczyć szczegóły.
hint-pick = Wpisz !pick i numer, aby wybrać.
hint-cancel = Wpisz !cancel, aby je wycofać.
hint-retry = Wpisz !retry, aby spróbować ponownie.
hint-ask-readings = Odpowiedz na tę wiadomość, aby zapytać o czytania.
page-of = Strona { $page } z { $pages }
picture = Obraz

option-missing = Brakuje opcji { $option }: { $usage }
option-too-long = Ten tekst ma { $length ->
    [one] { $length } znak
    [few] { $length } znaki
    [many] { $length } znaków
   *[other] { $length } znaku
  }, a przyjmuję najwyżej { $most }.
option-not-a-number = Wartość { $option } musi być liczbą całkowitą większą od 0.
option-not-a-person = Oznacz tę osobę lub podaj jej pełny identyfikator.
option-not-one-of = Wybierz jedną z wartości: { $choices }.
question-empty = Pytanie jest puste.
about-nothing = W tej wiadomości nie ma tekstu, o który można zapytać.
day-not-a-date = Nie rozumiem tej daty. Spróbuj wpisać: jutro, 19 marca lub 2027-03-19.
day-ambiguous = { $typed } może oznaczać dwie różne daty.
day-several = Kilka obchodów ma taką nazwę.
day-which = Która data?
readings-for = Czytania: { $occasion }
lead-also = Także dziś
lead-vigil = { $solemnity }, wieczorem Msza wigilii
lead-bishops-page = Na stronie episkopatu
week-from = Początek: { $date }
week-countries-differ = To ogólny kalendarz rzymski. W niektórych krajach jest inaczej.
pick-range = Wybierz numer od 1 do { $most }.
pick-nothing = Nie ma tu listy, z której można wybierać.
more-nothing = Nie ma tu więcej stron.
reply-expired = Już tego nie mam. Użyj polecenia jeszcze raz.
reply-lost = Ta odpowiedź uległa uszkodzeniu po mojej stronie i nie mogę jej pokazać. Zapytaj ponownie.
conversation-lost = Zadane tu pytanie zaginęło z powodu usterki po mojej stronie. Jeśli było Twoje, zadaj je ponownie.
not-yours = To należy do kogoś innego.

access-not-here = To polecenie działa tylko na serwerze lub w pokoju.
access-moderators = { $platform ->
    [discord] Mogą to zrobić tylko moderatorzy: potrzebne jest uprawnienie Zarządzanie serwerem.
   *[other] Mogą to zrobić tylko moderatorzy: potrzebny jest poziom uprawnień 50.
  }
access-blocked = Moderator zablokował Ci tu możliwość zadawania pytań.
access-paused = Moderatorzy na razie wstrzymali tu moje działanie.
access-channels = Tutaj przyjmuję pytania tylko w:
access-roles = Moderatorzy pozwolili tu pytać tylko osobom z określonymi rolami.
access-stranger = Ten bot nie jest tu dla Ciebie dostępny. Służy tylko wspólnotom wybranym przez jego operatora.
access-unchecked = Nie udało mi się teraz sprawdzić, czy należysz do jednej z moich społeczności. Spróbuj ponownie za chwilę.

thread-unnamed = Pytanie
neutral-person = ktoś
neutral-role = grupa
neutral-channel = kanał
neutral-file = plik
new-done = Nie pamiętam już tej rozmowy. Twoje następne pytanie rozpocznie nową.
new-not-here = Tutaj każde pytanie poza wątkiem samo rozpoczyna nową rozmowę.
private-greeting = Napisz pytanie tutaj, gdzie tylko Ty widzisz moje odpowiedzi. Mimo to zostanie ono wysłane do Magisterium AI.
private-opened = Masz ode mnie wiadomość prywatną.
private-failed = Nie udało mi się napisać do Ciebie prywatnie, więc żadne pytanie nie zostało zadane. Spróbuj napisać do mnie bezpośrednio.
hint-undecrypted = Nie udało mi się odszyfrować tu wiadomości, bo nie dotarł do mnie jej klucz. Jeśli była do mnie, wyślij ją ponownie i sprawdź, czy Twoja aplikacja wysyła klucze do niezweryfikowanych urządzeń.
hint-withheld = Discord nie pozwala mi czytać odpowiedzi na tę wiadomość. Aby o nią zapytać, wspomnij o mnie w odpowiedzi.
hint-subject-withheld = { $platform ->
    [discord] Nie mogę przeczytać wiadomości, na którą odpowiadasz. Otwórz jej menu i wybierz Aplikacje, a potem „{ $menu }”. Albo zapytaj bez odpowiadania na nią.
   *[other] Nie mogę odczytać żadnego tekstu w wiadomości, na którą odpowiadasz. Wpisz jej słowa w swoim pytaniu.
  }
hint-role-mention = To była wzmianka o mojej roli, więc Discord nie pozwala mi przeczytać wiadomości. Użyj /ask albo wybierz z listy @ mnie, a nie rolę.
hint-not-text = Czytam tylko wpisany tekst, a nie przekazane wiadomości, pliki, obrazy czy nagrania. Napisz pytanie w osobnej wiadomości.
hint-no-question = Co chcesz wiedzieć o tej wiadomości? Odpowiedz na nią jeszcze raz i napisz pytanie po mojej nazwie.
hint-unknown-button = { reply-expired }
small-talk = Pokój z Tobą. Pytaj, kiedy tylko masz pytanie.
about-message = Dotyczy: „{ $text }”
about-readings = Dotyczy czytań: { $date }
lead-thread = Dalszy ciąg i źródła są w wątku lub pod przyciskiem { button-more }.
lead-more = To tylko początek.
answer-ready = Twoja odpowiedź już jest.
refused-flood = To już wiele moich odpowiedzi w krótkim czasie, więc przez chwilę nie będę Ci odpowiadać publicznie.
trouble-store = Coś poszło nie tak po mojej stronie i Twoje zapytanie nie zostało zapisane. Spróbuj ponownie za chwilę.
forget-done = Twoje pytania, odpowiedzi i rozmowy zostały usunięte. Wiadomości, które już są na czacie, tam pozostaną. Przez godzinę przechowuję tylko liczbę Twoich pytań.

working = Pracuję nad tym…
queue-place = Masz numer { $place } w kolejce. Odpowiedź powinna pojawić się
queue-running = Twoja odpowiedź właśnie powstaje.
queue-elsewhere = Odpowiedź pojawi się tam, gdzie toczy się rozmowa.
queue-private = Jeśli potrwa to dłużej niż 15 minut, przechowam odpowiedź przez 24 godziny. Odbierz ją przyciskiem lub poleceniem /status.
wait-seconds = { $seconds ->
    [one] za mniej więcej sekundę
    [few] za około { $seconds } sekundy
    [many] za około { $seconds } sekund
   *[other] za około { $seconds } sekundy
  }
wait-minutes = { $minutes ->
    [one] za mniej więcej minutę
    [few] za około { $minutes } minuty
    [many] za około { $minutes } minut
   *[other] za około { $minutes } minuty
  }
refused-waiting = { $most ->
    [one] Masz już jedno pytanie w kolejce.
    [few] Masz już { $most } pytania w kolejce.
    [many] Masz już { $most } pytań w kolejce.
   *[other] Masz już { $most } pytania w kolejce.
  } Poczekaj na odpowiedź lub użyj { $prefix }cancel.
refused-hourly = Twój limit pytań na godzinę ({ $most }) został wyczerpany. Kolejne pytanie możesz zadać
refused-lookups = Masz już kilka wyszukiwań w kolejce. Poczekaj, aż się zakończą.
refused-full = Kolejka jest pełna i czekanie trwałoby zbyt długo, więc nie przyjmuję tego zapytania. Spróbuj ponownie później.
refused-search = Zamiast tego przeszukaj dokumenty
refused-no-account = Odpowiadam tylko we wspólnotach, które połączyły własne konto Magisterium. Moderator może to zrobić poleceniem { $prefix }settings account.
cancel-done = Twoje zapytanie zostało wycofane.
cancel-withdrawn = To zapytanie zostało wycofane.
cancel-nothing = Nie masz nic w kolejce.
retry-nothing = Nie masz nieudanego zapytania do ponowienia.
status-well = Nie wiem o żadnych problemach z Magisterium AI.
status-retrying = Niektóre połączenia z Magisterium AI się nie udają, więc je ponawiam.
status-outage = Magisterium AI nie działa od { $minutes } min. Zachowuję oczekujące pytania i spróbuję ponownie
status-lost = Jedna z Twoich próśb zaginęła z powodu usterki po mojej stronie. Wyślij ją ponownie.
status-slowed = Magisterium AI prosi mnie o chwilowe zwolnienie tempa.
status-queue = Pytania w kolejce: { $waiting }. W trakcie odpowiedzi: { $running }.
status-nothing = Nie masz nic w kolejce.

fault-rate-limited = Limit Magisterium AI został wyczerpany; spróbuj ponownie za { $seconds } s.
fault-protocol = Magisterium AI nie zrozumiało mojego zapytania. Ten błąd warto zgłosić operatorowi bota.
fault-invalid = Magisterium AI odrzuciło to zapytanie jako nieprawidłowe.
fault-no-task = Magisterium AI nie ma takiego zadania albo ono wygasło.
fault-no-skill = Magisterium AI nie obsługuje tego rodzaju zapytań.
fault-signed-out = Nie jestem zalogowany do Magisterium AI i operator bota musi się zalogować.
fault-no-plan = Konto Magisterium tego bota wymaga płatnego planu, o co musi zadbać operator.
fault-own-account = Konto Magisterium tej wspólnoty jest wylogowane lub nie ma płatnego planu i moderator musi połączyć je ponownie.
fault-service = Magisterium AI ma w tej chwili problemy.
fault-unreadable = Magisterium AI przysłało odpowiedź, której nie udało mi się odczytać.
fault-too-large = Magisterium AI przysłało odpowiedź zbyt dużą, by ją pokazać.
fault-timeout = Magisterium AI zbyt długo nie odpowiadało.
fault-unreachable = Nie udało mi się połączyć z Magisterium AI.
fault-canceled = Magisterium AI anulowało to zapytanie.
fault-failed = Magisterium AI nie zdołało na to odpowiedzieć.
fault-reason = Magisterium AI nie zdołało na to odpowiedzieć. Podany powód: „{ $reason }”
fault-not-found = Nic nie znaleziono; spróbuj innych słów. Magisterium AI podaje: „{ $reason }”
fault-stale = Twoje zapytanie czekało ponad dobę, więc zostało usunięte z kolejki.

notice-signed-out = Ambo nie jest zalogowany do Magisterium AI i nie może odpowiadać. Uruchom "ambo login" na jego komputerze lub wymień magisterium.token.
notice-no-plan = Konto Magisterium, którego używa Ambo, wymaga płatnego planu (Pro, Organization lub Enterprise). Bez niego Ambo nie może odpowiadać.
notice-outage = Wywołania Magisterium AI nie udają się od { $minutes } min: { $cause }. Ambo próbuje dalej i da znać, gdy znów zadziałają.
notice-outage-over = Magisterium AI znów działa, po { $minutes } min.
notice-set-aside = Ambo odłożył zapisane wiersze, których nie może użyć: { $rows }, z { $tables }. Reszta działa dalej. Dziennik je wymienia, a "ambo doctor" je liczy.
notice-guest = Ktoś dodał Ambo do serwera { $id }, który nie może korzystać z Twojego limitu. Może on połączyć własne konto. Aby go dopuścić, wpisz go z pozostałymi serwerami w discord.servers.
notice-platform = Ambo nie może działać na platformie { $platform }: { $cause }

care-self-harm = Jeśli myślisz o zrobieniu sobie krzywdy, proszę, porozmawiaj teraz z drugim człowiekiem. Twoje życie jest ważne, a ja jestem tylko programem. Jeśli grozi Ci niebezpieczeństwo, zadzwoń pod lokalny numer alarmowy.
care-self-harm-contacts = Bezpłatne i poufne telefony zaufania w Twoim kraju: https://findahelpline.com
care-abuse = Jeśli Ciebie lub kogoś innego spotkała przemoc albo wykorzystanie, nie jest to wina osoby skrzywdzonej i można otrzymać pomoc. Jestem tylko programem i nie mogę przyjąć zgłoszenia.
care-abuse-contacts = Proszę, powiadom policję albo lokalną instytucję chroniącą dzieci lub dorosłych. Jeśli komuś grozi teraz niebezpieczeństwo, zadzwoń pod numer alarmowy.
care-confession = Jestem programem: nie mogę wysłuchać spowiedzi ani udzielić rozgrzeszenia, a nic, co tu napiszesz, nie jest objęte tajemnicą spowiedzi.
care-confession-contacts = W każdej parafii katolickiej ksiądz chętnie wysłucha Twojej spowiedzi.

content-both = Czytania i święci
content-readings = Czytania
content-saints = Święci
content-sunday = Czytania na najbliższą niedzielę
content-week = Tydzień
daily-unknown-content = Rodzaj wpisu to readings, saints, both, sunday lub week.
daily-added = Dodano. Trzy najbliższe wpisy:
daily-edited = Zmieniono. Trzy najbliższe wpisy:
daily-missing = Nie mogę tam publikować. Potrzebne uprawnienia: { $permissions }.
daily-wanted = Wpis się ukaże, ale przydałyby mi się jeszcze uprawnienia: { $permissions }.
daily-not-here = To nie jest kanał tej wspólnoty, na którym mogę publikować.
daily-bad-role = { $platform ->
    [discord] To nie jest rola z tego serwera.
   *[other] Jedyna rola, którą mogę tu powiadomić, to @room.
  }
daily-unchecked = Nie udało mi się teraz sprawdzić tego kanału. Spróbuj ponownie.
daily-exists = Taki harmonogram już istnieje i ma identyfikator { $id }.
daily-too-many = Wspólnota może mieć najwyżej { $most ->
    [one] jeden harmonogram.
    [few] { $most } harmonogramy.
    [many] { $most } harmonogramów.
   *[other] { $most } harmonogramu.
  }
daily-none = Nie ma tu harmonogramów. Dodaj pierwszy poleceniem { $prefix }daily add.
daily-unknown = Nie ma tu harmonogramu { $id }. { $prefix }daily list pokazuje identyfikatory.
daily-from-file = Ten harmonogram pochodzi z pliku bot.toml operatora, więc tylko on może go zmienić lub usunąć. Możesz go wstrzymać poleceniem { $prefix }daily pause.
daily-removed = Harmonogram { $id } został usunięty.
daily-next = Następny wpis: { $time }
daily-overdue = Termin minął ({ $time })
daily-awaiting-texts = Następny: { $time }. Wątek ostatniego wpisu wciąż czeka na Magisterium AI.
daily-paused = Wstrzymany
daily-ended = Zakończony
daily-never = Jeszcze się nie uruchomił
daily-last = Ostatnio: { $time }, { $result }
result-posted = opublikowano
result-partial = opublikowano, ale Magisterium AI nie dostarczyło wszystkich tekstów
result-no-content = nie opublikowano, bo Magisterium AI nie dostarczyło treści
result-missed = nie opublikowano, bo tego dnia nie działałem
result-unreachable = nie opublikowano, bo komunikator nie przyjął wiadomości
result-forbidden = nie opublikowano, bo nie mam uprawnień, by tam publikować
result-rejected = nie opublikowano, bo tekst został odrzucony, być może przez filtr
result-gone = nie opublikowano, bo kanał już nie istnieje
result-closed = nie opublikowano, bo byłem niedostępny dla tej społeczności

permission-view = Wyświetlanie kanału
permission-send = Wysyłanie wiadomości
permission-embed = Wyświetlanie podglądu linku
permission-history = Czytanie historii czatu
permission-threads = Tworzenie wątków publicznych
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-mention = Używanie wzmianek @everyone, @here i wszystkich ról albo rola, o której każdy może wspomnieć
permission-speak = poziom uprawnień pozwalający wysyłać wiadomości
permission-notify-room = poziom uprawnień pozwalający powiadamiać cały pokój

settings-state = Stan
settings-answering = odpowiada
settings-paused = wstrzymany
settings-language = Język
settings-timezone = Strefa czasowa
settings-calendar = Kalendarz
settings-no-calendar = nie wybrano
settings-channels = Gdzie można pytać
settings-everywhere = wszędzie
settings-roles = Kto może pytać
settings-everyone = wszyscy
settings-level = poziom uprawnień { $level } i wyższy
settings-caps = Pytania na osobę
settings-caps-value = { $waiting } w kolejce, { $hourly } na godzinę
settings-length = Długość odpowiedzi
settings-length-short = krótka
settings-length-medium = średnia
settings-length-full = pełna
settings-blocked = Zablokowani
settings-nobody = nikt
settings-account = Konto Magisterium
settings-account-operator = konto operatora
settings-account-own = własne konto tej wspólnoty
settings-account-lapsed = własne konto tej wspólnoty, które trzeba połączyć ponownie
settings-account-none = brak, trzeba je połączyć
settings-usage = Ostatnie 30 dni
settings-usage-counts = pytania: { $questions }, wyszukiwania: { $lookups }, codzienne wpisy: { $posts }
settings-above-cap = Dla opcji { $option } operator dopuszcza najwyżej { $most }.
settings-audience = { $platform ->
    [discord] Wybierz rolę, kanał lub jedno i drugie.
   *[other] Podaj najniższy poziom uprawnień, który pozwala pytać, na przykład 10.
  }
settings-list-full = Ta lista jest pełna: limit to { $most }.
settings-not-listed = Tego nie ma na liście.
settings-lost = Ustawienia tej społeczności uległy uszkodzeniu, więc jestem tu wstrzymany. Moderator może ustawić je ponownie, a potem użyć { $prefix }settings resume.

account-steps = Otwórz poniższy link i zaloguj się do Magisterium. Przeglądarka przejdzie potem pod adres na 127.0.0.1, który się nie wczyta. W ciągu 15 minut skopiuj cały ten adres i { $platform ->
    [discord] wklej go, używając przycisku.
   *[other] wyślij mi go tutaj.
  }
account-open = Zaloguj się do Magisterium
account-linked = Konto jest połączone. Ta wspólnota ma teraz własny limit i własną kolejkę.
account-unlinked = Konto zostało odłączone, a jego tokeny usunięte.
account-not-linked = Ta wspólnota nie ma połączonego własnego konta.
account-no-link = To wygląda na adres logowania, ale na żaden nie czekam. Moderator może zacząć od nowa poleceniem { $prefix }settings account.
account-wrong-address = To nie jest adres z tego logowania. Skopiuj cały adres, który otworzyła przeglądarka.
account-refused = Magisterium odrzuciło to logowanie. Zacznij od nowa.

terminal-welcome = Napisz pytanie albo !help, aby zobaczyć polecenia. Ctrl-D kończy czat.
terminal-sample = To wersja demonstracyjna: każda odpowiedź jest wbudowanym przykładem i nic nie jest wysyłane do Magisterium AI.
