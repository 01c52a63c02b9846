# Model-translated from English; corrections are welcome.

button-report = Melden
hint-report = Wenn sie falsch ist, antworte mit !report.
form-report-title = Den Moderatoren melden
form-report = Was ist falsch? (optional)
form-save-title = { menu-save }
form-save = Titel (leer: die Frage)
form-retract-title = { menu-retract }
form-retract = Ein Hinweis an ihrer Stelle (optional)
go-to-message = Zur Nachricht
answer-reply-to-one = Schreib das als Antwort auf die Nachricht, die du meinst.
answer-unknown = Das ist keine meiner öffentlichen Antworten hier aus den letzten 30 Tagen.
answer-retracted = Diese Antwort wurde schon zurückgezogen.
report-done = Danke. Ich sage den Moderatoren Bescheid.
report-kept = Danke. Ich habe es notiert, konnte den Moderatoren aber nicht schreiben. Bitte sag es auch einem von ihnen.
report-known = Danke. Diese Antwort wurde schon gemeldet.
retract-note = Ein Moderator hat hier eine meiner Antworten zurückgezogen.
retract-note-on = Ein Moderator hat meine Antwort auf „{ $question }“ zurückgezogen.
retract-done = Die Antwort ist zurückgezogen, mit allen Kopien hier.
save-off = Der Betreiber des Bots hat gespeicherte Antworten abgeschaltet.
save-private = Eine private oder persönliche Antwort kann nicht gespeichert werden.
save-too-old = Den Text dieser Antwort habe ich nicht mehr. Ich behalte ihn 7 Tage, außer der Fragende lässt ihn löschen.
save-needs-title = Diese Antwort braucht einen Titel mit mindestens einem Wort.
save-title-taken = Eine andere Antwort hat diesen Titel. Wähl einen neuen oder entferne sie mit { $prefix }unsave.
save-full = Eine Gemeinschaft kann { $most } Antworten speichern. Entferne eine mit { $prefix }unsave.
save-done = Gespeichert als „{ $title }“. Alle hier finden sie mit { $prefix }faq.
unsave-done = „{ $title }“ ist nicht mehr gespeichert.
unsave-which = Welche soll ich entfernen?

faq-empty = Hier ist noch keine Antwort gespeichert. { $platform ->
    [discord] Moderatoren speichern eine über ihr Menü: Apps, dann „{ $menu }“.
   *[other] Moderatoren speichern eine, indem sie mit !save darauf antworten.
  }
faq-list = Gespeicherte Antworten: { $count }. { $prefix }faq und ein Wort des Titels zeigt eine.
faq-none = Keine gespeicherte Antwort hat diese Wörter im Titel. { $prefix }faq allein zeigt alle.
faq-which = Meinst du eine von diesen?
faq-menu = Gespeicherte Antworten
faq-date = Von den Moderatoren gespeichert. Beantwortet am { $date }.
similar-menu = Oder nimm eine von diesen, das geht schneller
similar-gone = Diesen Vorschlag gibt es nicht mehr. Bitte frag mit eigenen Worten.
repeat-told = Das habe ich hier gerade beantwortet.
repeat-waiting = Das wurde hier gerade gefragt. Ich sage dir Bescheid, wenn die Antwort kommt.
