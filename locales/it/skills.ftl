# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Generato da un'IA: controlla le fonti · { $credit }

result-nothing = Magisterium AI non ha trovato nulla da mostrare.
result-yes = Sì
result-no = No
result-file = File allegato
result-untitled = Senza titolo
result-page = p. { $page }
date-plain = { $day } { $month } { $year }
result-cut = Una parte di questo risultato non viene mostrata perché è troppo grande.

answer-empty = Magisterium AI ha inviato una risposta vuota. Prova a chiedere con altre parole.
answer-sources = Fonti
answer-uncited = Altre fonti consultate
answer-no-sources = Questa risposta è arrivata senza un elenco di fonti.

search-title = Risultati per «{ $query }»
search-none = Nessun risultato per «{ $query }». Prova con altre parole.
search-pick = Scegli un risultato per leggerlo
document-none = Il documento non è stato trovato. Alcuni risultati di ricerca si aprono solo dal loro link.

quote-work-catechism = Catechismo della Chiesa Cattolica
quote-work-latin-code = Codice di Diritto Canonico (1983)
quote-work-eastern-code = Codice dei Canoni delle Chiese Orientali
quote-not-understood = Non ho capito il riferimento. Prova ad esempio CCC 1324, CCC 1324-1327, can. 844 §4, LG 11 o ST I, q.2, a.3.
quote-out-of-range = Questo numero non esiste: in «{ $work }» i numeri vanno da 1 a { $last }.
quote-too-many = L'intervallo è troppo lungo. Posso citare fino a { $most } paragrafi alla volta.
quote-ambiguous = Si può leggere in più di un modo. Quale intendi?
quote-pick = Scegli un passo
quote-not-found = Non ho trovato il testo di { $citation }, e non mostrerò un altro brano al suo posto.
quote-unconfirmed = Non ho potuto confermare il testo di { $citation }, e non mostrerò un altro brano al suo posto.
quote-read-online = Leggi online
quote-excerpt = Questo potrebbe essere solo un estratto. Il testo intero è nel link.
quote-nearest = Non ho potuto isolare esattamente { $citation }, quindi ecco il passo che è arrivato.
quote-psalm-numbers = I salmi seguono qui la numerazione ebraica. Il numero liturgico è spesso inferiore di uno.
quote-revised = Il Libro VI del Codice è stato riveduto nel 2021. Controlla di quale versione si tratta prima di farvi affidamento.

card-none = Nessun risultato per «{ $name }». Controlla come è scritto o prova un nome più completo.
card-several = Risultati per «{ $name }»
card-pick = Scegli il risultato che cerchi
card-others = Altri risultati
card-picture = Immagine di { $name }

stats-none = Non sono state trovate statistiche per «{ $diocese }». Controlla come è scritto o prova il nome della sua città.
stats-pick = Scegli un dato per il grafico
stats-unknown-metric = Non c'è un dato chiamato «{ $metric }» per { $diocese }. Ci sono questi: { $metrics }.
stats-unnamed = Valore
stats-latest = Ultimo dato
stats-earliest = Primo dato
stats-highest = Massimo
stats-lowest = Minimo
stats-figure = { $value } nel { $year }
stats-gaps = Gli anni senza dati sono lasciati vuoti.
stats-alt = Grafico di { $metric } per anno per { $diocese }. Primo dato: { $earliest }. Ultimo dato: { $latest }.
