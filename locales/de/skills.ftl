# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = KI-generiert, bitte prüfe die Quellen · { $credit }

result-nothing = Magisterium AI hat dazu nichts gefunden.
result-yes = Ja
result-no = Nein
result-file = Angehängte Datei
result-untitled = Ohne Titel
result-page = S. { $page }
date-plain = { $day }. { $month } { $year }
result-cut = Ein Teil dieses Ergebnisses wird nicht angezeigt, weil es zu groß ist.

answer-empty = Magisterium AI hat eine leere Antwort gesendet. Versuche es mit anderen Worten.
answer-sources = Quellen
answer-uncited = Außerdem herangezogen
answer-no-sources = Zu dieser Antwort kam keine Quellenliste.

search-title = Ergebnisse für „{ $query }“
search-none = Zu „{ $query }“ wurde nichts gefunden. Versuche andere Wörter.
search-pick = Wähle ein Ergebnis zum Lesen
document-none = Dieses Dokument wurde nicht gefunden. Manche Suchergebnisse lassen sich nur über ihren Link öffnen.

quote-work-catechism = Katechismus der Katholischen Kirche
quote-work-latin-code = Codex des kanonischen Rechtes (1983)
quote-work-eastern-code = Gesetzbuch der katholischen Ostkirchen
quote-not-understood = Diese Stellenangabe habe ich nicht verstanden. Versuche etwa KKK 1324, KKK 1324-1327, can. 844 §4, LG 11 oder ST I, q.2, a.3.
quote-out-of-range = Diese Nummer gibt es nicht: In „{ $work }“ reichen die Nummern von 1 bis { $last }.
quote-too-many = Dieser Bereich ist zu lang. Ich kann bis zu { $most } Abschnitte auf einmal zitieren.
quote-ambiguous = Das lässt sich auf mehr als eine Weise lesen. Was meinst du?
quote-pick = Wähle eine Stelle
quote-not-found = Ich konnte den Text von { $citation } nicht finden und zeige keine andere Stelle als Ersatz.
quote-unconfirmed = Ich konnte den Text von { $citation } nicht bestätigen und zeige keine andere Stelle als Ersatz.
quote-read-online = Online lesen
quote-excerpt = Das ist vielleicht nur ein Auszug. Der ganze Text steht unter dem Link.
quote-nearest = Ich konnte { $citation } nicht genau herauslösen, deshalb steht hier die Stelle, die dazu kam.
quote-psalm-numbers = Die Psalmen folgen hier der hebräischen Zählung. Die Zählung der Vulgata liegt oft um eins darunter.
quote-revised = Buch VI des Codex wurde 2021 überarbeitet. Prüfe, welche Fassung dies ist, bevor du dich darauf verlässt.

card-none = Kein Treffer für „{ $name }“. Prüfe die Schreibweise oder versuche einen vollständigeren Namen.
card-several = Treffer für „{ $name }“
card-pick = Wähle den passenden Treffer
card-others = Weitere Treffer
card-picture = Bild von { $name }

stats-none = Für „{ $diocese }“ wurde keine Statistik gefunden. Prüfe die Schreibweise oder versuche den Namen der Bischofsstadt.
stats-pick = Wähle eine Kennzahl für das Diagramm
stats-unknown-metric = Für { $diocese } gibt es keine Kennzahl namens „{ $metric }“. Es gibt diese: { $metrics }.
stats-unnamed = Wert
stats-latest = Neuester Wert
stats-earliest = Ältester Wert
stats-highest = Höchster Wert
stats-lowest = Niedrigster Wert
stats-figure = { $value } im Jahr { $year }
stats-gaps = Jahre ohne Wert bleiben als Lücken stehen.
stats-alt = Diagramm: { $metric } nach Jahr für { $diocese }. Ältester Wert: { $earliest }. Neuester Wert: { $latest }.
