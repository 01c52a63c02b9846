# Model-translated from English; corrections are welcome.

greeting = Wypróbuj { $prefix }ask lub { $prefix }today. Moderator może poleceniem { $prefix }setup wybrać język, kalendarz, strefę czasową i codzienny wpis z czytaniami. Zajmuje to minutę.
button-setup = Skonfiguruj
button-skip = Pomiń
button-type = Wpisz inną
form-setup-title = { button-setup }
form-setup = Twoja odpowiedź
setup-choose = Wybierz…
setup-how = Odpowiedz tak: !setup { $example }. Aby nic nie zmieniać: !setup skip.
setup-language = W jakim języku mam pisać?
setup-language-example = Polski
setup-calendar = Kalendarz liturgiczny którego kraju stosujecie?
setup-calendar-example = Polska
setup-zone = Jaka jest wasza strefa czasowa? Wystarczy pobliskie duże miasto.
setup-zone-example = Warszawa
setup-channel = Gdzie mam codziennie publikować czytania?
setup-time = O której godzinie mam codziennie publikować czytania?
setup-time-example = 7:00
setup-alerts = Gdzie mam informować moderatorów o zgłoszeniach i nieudanych wpisach? Wybierz miejsce, które czytają tylko oni.
setup-alerts-example = #mods:example.org
setup-preview = Wszystko gotowe; później można to zmienić poleceniem { $prefix }settings. Oto dzisiejszy wpis:
word-skip = pomiń, nie, brak
word-here = tutaj

settings-moderators = Także moderatorzy
settings-moderators-see = Discord ukrywa polecenia moderatorów przed tą rolą, dopóki nie zezwolisz na nie w Ustawieniach serwera, w sekcji Integracje.
settings-moderators-unusable = { $platform ->
    [discord] Wybierz rolę, której nie mają wszyscy.
   *[other] Podaj najniższy poziom, który może moderować, np. 25. Musi być większy od 0.
  }
settings-alerts = Alerty
settings-no-alerts = nie ustawiono; zgłoszenia trafiają do właściciela
settings-alerts-unusable = { $platform ->
    [discord] Wybierz kanał tekstowy tego serwera, który widzę i w którym mogę pisać.
   *[other] Podaj adres pokoju, w którym jesteśmy oboje i w którym mogę pisać, albo słowo „tutaj”.
  }
settings-care = Własne kontakty pomocowe
settings-no-care = brak

alert-report = Ktoś zgłosił moją odpowiedź jako błędną.
alert-how-to-retract = { $platform ->
    [discord] Aby ją wycofać, otwórz jej menu i wybierz Aplikacje, potem „{ $menu }”.
   *[other] Aby ją wycofać, przejdź do odpowiedzi i tam odpowiedz poleceniem !retract.
  }
alert-no-channel = Dostajesz to, bo nie wybrano miejsca na alerty poleceniem { $prefix }settings alerts.
alert-care = Publiczna wiadomość może pochodzić od kogoś, kto potrzebuje pomocy człowieka. Ta osoba dostała wskazówkę, gdzie jej szukać.
alert-post = Codzienny wpis się nie udał: { $result }. Więcej w { $prefix }daily list.
alert-ping = Codzienny wpis się ukazał, ale nikogo nie powiadomił. { $platform ->
    [discord] Jego rola nie istnieje albo potrzebuję: { permission-mention }.
   *[other] Potrzebuję: { permission-notify-room }.
  }
alert-unsaved = Ktoś usunął wiadomość z zapisaną odpowiedzią, więc została ona wycofana i nie jest już zapisana.
