# Model-translated from English; corrections are welcome.

button-report = Segnala
hint-report = Se è sbagliata, rispondi con !report.
form-report-title = Avvisa i moderatori
form-report = Che cosa non va? (facoltativo)
form-save-title = { menu-save }
form-save = Titolo (vuoto per usare la domanda)
form-retract-title = { menu-retract }
form-retract = Una nota al suo posto (facoltativa)
go-to-message = Vai al messaggio
answer-reply-to-one = Scrivilo in risposta al messaggio che intendi.
answer-unknown = Non è una delle mie risposte pubbliche qui degli ultimi 30 giorni.
answer-retracted = Quella risposta è già stata ritirata.
report-done = Grazie. Avviso i moderatori.
report-kept = Grazie. Ne ho preso nota, ma non ho potuto scrivere ai moderatori: avvisane uno anche tu.
report-known = Grazie. Quella risposta è già stata segnalata.
retract-note = Un moderatore ha ritirato una mia risposta qui.
retract-note-on = Un moderatore ha ritirato la mia risposta a «{ $question }».
retract-done = La risposta è ritirata, con tutte le sue copie qui.
save-off = Il gestore del bot ha disattivato le risposte salvate.
save-private = Una risposta privata o personale non si può salvare.
save-too-old = Non ho più il testo di quella risposta. Lo conservo 7 giorni, salvo che chi ha chiesto lo faccia cancellare.
save-needs-title = Quella risposta ha bisogno di un titolo, con almeno una parola.
save-title-taken = Un’altra risposta ha quel titolo. Scegline un altro, o toglila con { $prefix }unsave.
save-full = Una comunità può salvare { $most } risposte. Togline una con { $prefix }unsave.
save-done = Salvata come «{ $title }». Chiunque qui può trovarla con { $prefix }faq.
unsave-done = «{ $title }» non è più salvata.
unsave-which = Quale devo togliere?

faq-empty = Qui non è ancora salvata nessuna risposta. { $platform ->
    [discord] I moderatori possono salvarne una dal suo menu: App, poi «{ $menu }».
   *[other] I moderatori possono salvarne una rispondendole con !save.
  }
faq-list = Risposte salvate: { $count }. { $prefix }faq e una parola del titolo ne mostra una.
faq-none = Nessuna risposta salvata ha quelle parole nel titolo. { $prefix }faq da solo le elenca tutte.
faq-which = Intendi una di queste?
faq-menu = Risposte salvate
faq-date = Salvata dai moderatori. Risposta di { $date }.
similar-menu = Oppure scegli una di queste, è più rapido
similar-gone = Quel suggerimento non c’è più. Chiedi con parole tue.
repeat-told = Ho appena risposto qui.
repeat-waiting = È appena stato chiesto qui. Ti avviso quando arriva la risposta.
