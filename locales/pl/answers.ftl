# Model-translated from English; corrections are welcome.

button-report = Zgłoś
hint-report = Jeśli jest błędna, odpowiedz poleceniem !report.
form-report-title = Powiadom moderatorów
form-report = Co jest nie tak? (opcjonalnie)
form-save-title = { menu-save }
form-save = Tytuł (pusty, aby użyć pytania)
form-retract-title = { menu-retract }
form-retract = Notatka w jej miejsce (opcjonalnie)
go-to-message = Przejdź do wiadomości
answer-reply-to-one = Napisz to w odpowiedzi na wiadomość, o którą chodzi.
answer-unknown = To nie jest moja publiczna odpowiedź stąd z ostatnich 30 dni.
answer-retracted = Ta odpowiedź została już wycofana.
report-done = Dziękuję. Powiadamiam moderatorów.
report-kept = Dziękuję. Zanotowano, ale nie udało mi się napisać do moderatorów, więc powiadom też jednego z nich.
report-known = Dziękuję. Ta odpowiedź została już zgłoszona.
retract-note = Moderator wycofał tu moją odpowiedź.
retract-note-on = Moderator wycofał moją odpowiedź na pytanie „{ $question }”.
retract-done = Odpowiedź została wycofana wraz ze wszystkimi kopiami tutaj.
save-off = Operator bota wyłączył zapisywanie odpowiedzi.
save-private = Nie można zapisać odpowiedzi prywatnej ani osobistej.
save-too-old = Nie mam już treści tej odpowiedzi. Przechowuję ją 7 dni, chyba że pytający każe ją usunąć.
save-needs-title = Ta odpowiedź wymaga tytułu z co najmniej jednym słowem.
save-title-taken = Inna odpowiedź ma ten tytuł. Wybierz nowy albo usuń ją poleceniem { $prefix }unsave.
save-full = Społeczność może zapisać { $most } odpowiedzi. Usuń jedną poleceniem { $prefix }unsave.
save-done = Zapisano jako „{ $title }”. Każdy tutaj znajdzie ją poleceniem { $prefix }faq.
unsave-done = „{ $title }” nie jest już zapisana.
unsave-which = Którą mam usunąć?

faq-empty = Nie zapisano tu jeszcze żadnej odpowiedzi. { $platform ->
    [discord] Moderatorzy mogą to zrobić z jej menu: Aplikacje, potem „{ $menu }”.
   *[other] Moderatorzy mogą to zrobić, odpowiadając na nią poleceniem !save.
  }
faq-list = Zapisane odpowiedzi: { $count }. { $prefix }faq i słowo z tytułu pokazuje jedną z nich.
faq-none = Żadna zapisana odpowiedź nie ma tych słów w tytule. Samo { $prefix }faq pokazuje wszystkie.
faq-which = Czy chodzi o jedną z tych?
faq-menu = Zapisane odpowiedzi
faq-date = Zapisana przez moderatorów. Data odpowiedzi: { $date }.
similar-menu = Albo wybierz jedno z tych, będzie szybciej
similar-gone = Tej podpowiedzi już nie ma. Zapytaj własnymi słowami.
repeat-told = Odpowiedź na to pytanie właśnie tu padła.
repeat-waiting = To pytanie właśnie tu padło. Dam Ci znać, gdy przyjdzie odpowiedź.
