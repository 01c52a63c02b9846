# Model-translated from English; corrections are welcome.

help-intro = Rispondo a domande sulla fede cattolica con Magisterium AI, citando le fonti. Le risposte sono generate da un'IA e possono essere sbagliate, e io non sono un sacerdote.
help-moderators = Per i moderatori
help-follow-up = { $platform ->
    [discord] Ogni risposta apre un thread. Per continuare lì, usa il pulsante, menzionami o usa /ask. In un messaggio diretto basta scrivere.
    [matrix] Ogni risposta apre un thread. Per continuare lì, usa !ask, menzionami o rispondimi. In un messaggio diretto basta scrivere.
   *[other] Basta scrivere per fare una domanda o continuare.
  }
help-privacy = Le tue domande vengono inviate a Magisterium AI, senza il tuo nome, anche da una stanza cifrata o da un messaggio diretto. { $prefix }forget cancella ciò che conservo su di te.
help-unknown = Non conosco questo comando. { $prefix }help elenca quelli che conosco.
help-ask = Fai una domanda
help-day = Letture e santi del giorno
help-look-up = Consulta
help-yours = Le tue richieste
help-example = Prova:
help-example-ask = Che cos’è la grazia?
help-example-day = domani
help-example-look-up = CCC 1324
help-one = { $prefix }help con il nome di un comando lo spiega.

button-back = Indietro
button-more = Avanti
button-details = Dettagli
button-follow-up = Chiedi ancora
button-ask-readings = Fai una domanda su queste letture
button-cancel = Annulla
button-retry = Riprova
button-collect = Recupera la mia risposta
button-link-account = Incolla l'indirizzo
form-question-title = Chiedi a Magisterium AI
form-question = La tua domanda
form-paste-title = { form-question-title }
form-paste = Incolla qui il testo, con la tua domanda
form-address-title = Collega un account
form-address = L'indirizzo aperto dal tuo browser
hint-more = Scrivi !more per la pagina successiva.
hint-details = Scrivi !more per i dettagli.
hint-pick = Scrivi !pick e un numero per scegliere.
hint-cancel = Scrivi !cancel per ritirarla.
hint-retry = Scrivi !retry per riprovare.
hint-ask-readings = Rispondi a questo messaggio per fare una domanda sulle letture.
page-of = Pagina { $page } di { $pages }
picture = Immagine

option-missing = Manca l'opzione { $option }: { $usage }
option-too-long = Il testo ha { $length } caratteri, e ne accetto al massimo { $most }.
option-not-a-number = { $option } deve essere un numero intero maggiore di 0.
option-not-a-person = Menziona la persona o indica il suo ID completo.
option-not-one-of = Deve essere uno di questi valori: { $choices }.
question-empty = La domanda è vuota.
about-nothing = Quel messaggio non ha un testo su cui fare domande.
day-not-a-date = Non ho capito la data. Prova domani, 19 marzo o 2027-03-19.
day-ambiguous = { $typed } può indicare due date.
day-several = Più celebrazioni hanno questo nome.
day-which = Quale data?
readings-for = Letture: { $occasion }
lead-also = Anche oggi
lead-vigil = { $solemnity }, Messa della vigilia stasera
lead-bishops-page = Sul sito dei vescovi
week-from = Da { $date }
week-countries-differ = Questo è il Calendario romano generale. Alcuni paesi differiscono.
pick-range = Scegli un numero da 1 a { $most }.
pick-nothing = Qui non c'è un elenco da cui scegliere.
more-nothing = Qui non ci sono altre pagine.
reply-expired = Non ce l'ho più. Per favore, ripeti il comando.
reply-lost = Questa risposta si è danneggiata da parte mia e non posso mostrarla. Per favore, chiedi di nuovo.
conversation-lost = Una domanda fatta qui è andata persa per un mio guasto. Se era tua, per favore, ripetila.
not-yours = Questo appartiene a un'altra persona.

access-not-here = Questo comando funziona solo in un server o in una stanza.
access-moderators = { $platform ->
    [discord] Solo i moderatori possono farlo: serve il permesso Gestire il server.
   *[other] Solo i moderatori possono farlo: serve il livello di potere 50.
  }
access-blocked = Un moderatore ti ha tolto la possibilità di fare domande qui.
access-paused = Per ora i moderatori mi hanno messo in pausa qui.
access-channels = Qui accetto domande solo in:
access-roles = Qui i moderatori hanno riservato le domande ad alcuni ruoli.
access-stranger = Qui questo bot non è disponibile per te. Serve solo le comunità scelte dal suo gestore.
access-unchecked = Ora non ho potuto verificare se fai parte di una delle mie comunità. Riprova tra un momento.

thread-unnamed = Una domanda
neutral-person = qualcuno
neutral-role = un gruppo
neutral-channel = un canale
neutral-file = un file
new-done = Ho dimenticato questa conversazione. La tua prossima domanda ne inizierà una nuova.
new-not-here = Qui ogni domanda fuori da un thread inizia già una nuova conversazione.
private-greeting = Scrivi la tua domanda qui, dove solo tu puoi vedere le mie risposte. Sarà comunque inviata a Magisterium AI.
private-opened = Ti ho scritto in un messaggio diretto.
private-failed = Non sono riuscito a scriverti in privato, quindi non è stata inviata nessuna domanda. Prova a scrivermi direttamente.
hint-undecrypted = Non sono riuscito a decifrare un messaggio qui, perché non mi è arrivata la sua chiave. Se era per me, invialo di nuovo e controlla che la tua app invii le chiavi ai dispositivi non verificati.
hint-withheld = Discord non mi lascia leggere le risposte a quel messaggio. Per fare una domanda su di esso, menzionami nella risposta.
hint-subject-withheld = { $platform ->
    [discord] Non posso leggere il messaggio a cui hai risposto. Apri il suo menu e scegli App, poi «{ $menu }». Oppure chiedimi senza rispondere.
   *[other] Non riesco a leggere alcun testo nel messaggio a cui hai risposto. Per favore, riporta le sue parole nella domanda.
  }
hint-role-mention = Hai menzionato il mio ruolo, quindi Discord non mi lascia leggere il messaggio. Usa /ask, oppure scegli me, e non il ruolo, dall’elenco @.
hint-not-text = Posso leggere solo testo scritto, non inoltri, file, immagini o vocali. Per favore, scrivi la domanda in un messaggio a parte.
hint-no-question = Che cosa vuoi sapere su quel messaggio? Rispondi di nuovo e scrivi la tua domanda dopo il mio nome.
hint-unknown-button = { reply-expired }
small-talk = La pace sia con te. Chiedimi pure quando hai una domanda.
about-message = Su: «{ $text }»
about-readings = Sulle letture di { $date }
lead-thread = Il resto e le fonti sono nel thread, o in { button-more }.
lead-more = Questo è solo l’inizio.
answer-ready = La tua risposta è arrivata.
refused-flood = Hai avuto molte mie risposte in poco tempo, quindi per un po’ non ti risponderò in pubblico.
trouble-store = Qualcosa è andato storto da parte mia e la tua richiesta non è stata salvata. Per favore, riprova tra poco.
forget-done = Ho cancellato le tue domande, risposte e conversazioni. I messaggi già presenti nella chat restano lì. Per un'ora conservo solo il numero delle tue richieste.

working = Ci sto lavorando…
queue-place = Sei al numero { $place } della coda. La tua risposta dovrebbe arrivare
queue-running = La tua risposta è in preparazione.
queue-elsewhere = La risposta comparirà dove si svolge la conversazione.
queue-private = Se servono più di 15 minuti, conservo la risposta per 24 ore. Recuperala con il pulsante o con /status.
wait-seconds = tra circa { $seconds } secondi
wait-minutes = tra circa { $minutes } minuti
refused-waiting = { $most ->
    [one] Hai già una domanda in attesa.
   *[other] Hai già { $most } domande in attesa.
  } Aspetta una risposta o usa { $prefix }cancel.
refused-hourly = Hai raggiunto il limite di domande all'ora ({ $most }). Potrai chiedere di nuovo
refused-lookups = Hai già diverse ricerche in attesa. Per favore, aspetta che finiscano.
refused-full = La coda è piena e l'attesa sarebbe troppo lunga, quindi non ho accettato la richiesta. Per favore, riprova più tardi.
refused-search = Cerca invece nei documenti
refused-no-account = Rispondo solo nelle comunità che hanno collegato un proprio account Magisterium. Un moderatore può farlo con { $prefix }settings account.
cancel-done = La tua richiesta è stata ritirata.
cancel-withdrawn = Questa richiesta è stata ritirata.
cancel-nothing = Non hai nulla in attesa.
retry-nothing = Non hai richieste non riuscite da ripetere.
status-well = Non mi risultano problemi con Magisterium AI.
status-retrying = Alcune chiamate a Magisterium AI non riescono, e le sto ripetendo.
status-outage = Magisterium AI non funziona da { $minutes } min. Conservo le domande in attesa e riproverò
status-lost = Una tua richiesta è andata persa per un mio guasto. Per favore, ripetila.
status-slowed = Magisterium AI mi ha chiesto di rallentare per un momento.
status-queue = Domande in attesa: { $waiting }. In corso: { $running }.
status-nothing = Non hai nulla in attesa.

fault-rate-limited = La quota di Magisterium AI è esaurita; riprova tra { $seconds } s.
fault-protocol = Magisterium AI non ha capito la mia richiesta: è un errore da segnalare al gestore del bot.
fault-invalid = Magisterium AI ha rifiutato la richiesta perché non valida.
fault-no-task = Magisterium AI non trova questa attività, oppure è scaduta.
fault-no-skill = Magisterium AI non gestisce questo tipo di richiesta.
fault-signed-out = Non sono connesso a Magisterium AI, e il gestore del bot deve accedere.
fault-no-plan = L'account Magisterium del bot ha bisogno di un piano a pagamento, a cui deve provvedere il gestore.
fault-own-account = L'account Magisterium di questa comunità è disconnesso o non ha un piano a pagamento, e un moderatore deve collegarlo di nuovo.
fault-service = Magisterium AI ha dei problemi in questo momento.
fault-unreadable = Magisterium AI ha inviato una risposta che non sono riuscito a leggere.
fault-too-large = Magisterium AI ha inviato una risposta troppo grande per essere mostrata.
fault-timeout = Magisterium AI ha impiegato troppo tempo a rispondere.
fault-unreachable = Non sono riuscito a contattare Magisterium AI.
fault-canceled = Magisterium AI ha annullato la richiesta.
fault-failed = Magisterium AI non ha potuto rispondere.
fault-reason = Magisterium AI non ha potuto rispondere. Ha detto: «{ $reason }»
fault-not-found = Non è stato trovato nulla; prova con altre parole. Magisterium AI ha detto: «{ $reason }»
fault-stale = La tua richiesta era in attesa da più di un giorno, quindi l'ho scartata.

notice-signed-out = Ambo non è connesso a Magisterium AI e non può rispondere. Esegui "ambo login" sulla sua macchina o sostituisci magisterium.token.
notice-no-plan = L'account Magisterium di Ambo ha bisogno di un piano a pagamento (Pro, Organization o Enterprise). Fino ad allora Ambo non può rispondere.
notice-outage = Le chiamate a Magisterium AI falliscono da { $minutes } min: { $cause }. Ambo continua a provare e ti avviserà quando funzioneranno di nuovo.
notice-outage-over = Magisterium AI funziona di nuovo, dopo { $minutes } min.
notice-set-aside = Ambo ha messo da parte righe salvate che non può usare: { $rows }, da { $tables }. Il resto continua. Il log le indica e "ambo doctor" le conta.
notice-guest = Qualcuno ha aggiunto Ambo al server { $id }, che non può usare la tua quota. Può collegare un proprio account. Per ammetterlo, elencalo con gli altri tuoi server in discord.servers.
notice-platform = Ambo non può funzionare su { $platform }: { $cause }

care-self-harm = Se stai pensando di farti del male, ti prego, parlane subito con una persona. La tua vita è preziosa, e io sono solo un programma. Se sei in pericolo, chiama il numero di emergenza del tuo Paese.
care-self-harm-contacts = Linee di ascolto gratuite e riservate nel tuo Paese: https://findahelpline.com
care-abuse = Se tu o un'altra persona avete subito abusi, la colpa non è della vittima, e c'è chi può aiutare. Io sono solo un programma e non posso ricevere segnalazioni.
care-abuse-contacts = Per favore, rivolgiti alle forze dell'ordine o ai servizi di tutela dei minori o degli adulti della tua zona. Se qualcuno è in pericolo adesso, chiama il numero di emergenza.
care-confession = Sono un programma: non posso ascoltare confessioni né dare l'assoluzione, e nulla di ciò che viene scritto qui è coperto dal segreto della confessione.
care-confession-contacts = In ogni parrocchia cattolica un sacerdote sarà lieto di ascoltare la tua confessione.

content-both = Letture e santi
content-readings = Letture
content-saints = Santi
content-sunday = Letture di domenica prossima
content-week = La settimana
daily-unknown-content = Una pubblicazione può essere readings, saints, both, sunday o week.
daily-added = Programmazione aggiunta. Le prossime tre pubblicazioni:
daily-edited = Modificata. Le prossime tre pubblicazioni:
daily-missing = Non posso pubblicare lì. Mi serve: { $permissions }.
daily-wanted = La pubblicazione funzionerà, ma sarebbe meglio se avessi anche: { $permissions }.
daily-not-here = Non è un canale di questa comunità in cui posso pubblicare.
daily-bad-role = { $platform ->
    [discord] Non è un ruolo di questo server.
   *[other] L'unico ruolo che posso avvisare qui è @room.
  }
daily-unchecked = Al momento non sono riuscito a controllare quel canale. Per favore, riprova.
daily-exists = Questa programmazione esiste già, con l'ID { $id }.
daily-too-many = Una comunità può avere al massimo { $most } programmazioni.
daily-none = Qui non ci sono programmazioni. Aggiungine una con { $prefix }daily add.
daily-unknown = Qui non esiste la programmazione { $id }. { $prefix }daily list mostra gli ID.
daily-from-file = Questa programmazione viene dal bot.toml del gestore, quindi solo lui può modificarla o eliminarla. Puoi sospenderla con { $prefix }daily pause.
daily-removed = La programmazione { $id } è stata eliminata.
daily-next = Prossima: { $time }
daily-overdue = Prevista per { $time }
daily-awaiting-texts = Prossima: { $time }. Il thread dell'ultima pubblicazione attende ancora Magisterium AI.
daily-paused = In pausa
daily-ended = Terminata
daily-never = Non è ancora partita
daily-last = Ultima: { $time }, { $result }
result-posted = pubblicata
result-partial = pubblicata, ma Magisterium AI non ha fornito tutti i testi
result-no-content = non pubblicata, perché Magisterium AI non ha fornito il contenuto
result-missed = non pubblicata, perché quel giorno non ero in funzione
result-unreachable = non pubblicata, perché il servizio di chat non ha accettato il messaggio
result-forbidden = non pubblicata, perché non ho il permesso di pubblicare lì
result-rejected = non pubblicata, perché il testo è stato rifiutato, forse da un filtro
result-gone = non pubblicata, perché il canale non esiste più
result-closed = non pubblicato, perché ero chiuso a questa comunità

permission-view = Visualizzare il canale
permission-send = Inviare messaggi
permission-embed = Incorporare i link
permission-history = Leggere la cronologia dei messaggi
permission-threads = Creare thread pubblici
permission-send-in-threads = Inviare messaggi nei thread
permission-mention = Menzionare @everyone, @here e tutti i ruoli, oppure un ruolo che chiunque può menzionare
permission-speak = un livello di potere che permetta di inviare messaggi
permission-notify-room = un livello di potere che permetta di avvisare la stanza

settings-state = Stato
settings-answering = attivo
settings-paused = in pausa
settings-language = Lingua
settings-timezone = Fuso orario
settings-calendar = Calendario
settings-no-calendar = non scelto
settings-channels = Dove si può chiedere
settings-everywhere = ovunque
settings-roles = Chi può chiedere
settings-everyone = tutti
settings-level = livello di potere { $level } o superiore
settings-caps = Domande per persona
settings-caps-value = { $waiting } in attesa, { $hourly } all'ora
settings-length = Lunghezza delle risposte
settings-length-short = breve
settings-length-medium = media
settings-length-full = completa
settings-blocked = Persone bloccate
settings-nobody = nessuna
settings-account = Account Magisterium
settings-account-operator = quello del gestore
settings-account-own = quello di questa comunità
settings-account-lapsed = quello di questa comunità, da collegare di nuovo
settings-account-none = nessuno, e occorre collegarne uno
settings-usage = Ultimi 30 giorni
settings-usage-counts = domande: { $questions }, ricerche: { $lookups }, pubblicazioni quotidiane: { $posts }
settings-above-cap = Il gestore consente al massimo { $most } per { $option }.
settings-audience = { $platform ->
    [discord] Scegli un ruolo, un canale o entrambi.
   *[other] Indica il livello di potere minimo per fare domande, ad esempio 10.
  }
settings-list-full = L'elenco è pieno: il massimo è { $most }.
settings-not-listed = Non è nell'elenco.
settings-lost = Le impostazioni di questa comunità si sono danneggiate, quindi qui sono in pausa. Un moderatore può reimpostarle e poi usare { $prefix }settings resume.

account-steps = Apri il link qui sotto e accedi a Magisterium. Il browser andrà poi a un indirizzo su 127.0.0.1 che non si carica. Entro 15 minuti, copia l'intero indirizzo e { $platform ->
    [discord] incollalo usando il pulsante.
   *[other] inviamelo qui.
  }
account-open = Accedi a Magisterium
account-linked = L'account è collegato. Ora questa comunità ha una quota e una coda proprie.
account-unlinked = L'account è stato scollegato e i suoi token sono stati cancellati.
account-not-linked = Questa comunità non ha collegato un proprio account.
account-no-link = Sembra un indirizzo di accesso, ma non ne sto aspettando nessuno. Un moderatore può ricominciare con { $prefix }settings account.
account-wrong-address = Non è l'indirizzo di questo accesso. Copia l'intero indirizzo aperto dal tuo browser.
account-refused = Magisterium ha rifiutato l'accesso. Per favore, ricomincia.

terminal-welcome = Scrivi una domanda, o !help per i comandi. Ctrl-D chiude la chat.
terminal-sample = Questa è una demo: ogni risposta è un esempio predefinito e nulla viene inviato a Magisterium AI.
