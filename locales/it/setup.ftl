# Model-translated from English; corrections are welcome.

greeting = Prova { $prefix }ask o { $prefix }today. Un moderatore può usare { $prefix }setup per scegliere la lingua, il calendario, il fuso orario e un post quotidiano delle letture. Basta un minuto.
button-setup = Configura
button-skip = Salta
button-type = Scrivi altro
form-setup-title = { button-setup }
form-setup = La tua risposta
setup-choose = Scegli…
setup-how = Rispondi così: !setup { $example }. Per lasciare com’è: !setup skip.
setup-language = In quale lingua devo pubblicare?
setup-language-example = Italiano
setup-calendar = Di quale paese seguite il calendario liturgico?
setup-calendar-example = Italia
setup-zone = Qual è il vostro fuso orario? Basta una grande città vicina.
setup-zone-example = Roma
setup-channel = Dove devo pubblicare le letture ogni giorno?
setup-time = A che ora devo pubblicare le letture ogni giorno?
setup-time-example = 7:00
setup-alerts = Dove devo avvisare i moderatori di segnalazioni e post non riusciti? Scegli un posto che leggono solo loro.
setup-alerts-example = #mods:example.org
setup-preview = Tutto pronto; { $prefix }settings permette di cambiarlo in seguito. Ecco il post di oggi:
word-skip = salta, no, nessuno, nessuna
word-here = qui

settings-moderators = Anche moderatori
settings-moderators-see = Discord nasconde i comandi di moderazione a quel ruolo finché non li consenti in Impostazioni del server, sotto Integrazioni.
settings-moderators-unusable = { $platform ->
    [discord] Scegli un ruolo che non hanno tutti.
   *[other] Indica il livello minimo per moderare, come 25. Deve superare 0.
  }
settings-alerts = Avvisi
settings-no-alerts = non impostato; le segnalazioni vanno al proprietario
settings-alerts-unusable = { $platform ->
    [discord] Scegli un canale testuale di questo server che io possa vedere e in cui possa scrivere.
   *[other] Indica l’indirizzo di una stanza in cui siamo entrambi e dove posso scrivere, o la parola «qui».
  }
settings-care = Contatti di aiuto propri
settings-no-care = nessuno

alert-report = Qualcuno ha segnalato una mia risposta come sbagliata.
alert-how-to-retract = { $platform ->
    [discord] Per ritirarla, apri il suo menu e scegli App, poi «{ $menu }».
   *[other] Per ritirarla, vai alla risposta e rispondi lì con !retract.
  }
alert-no-channel = Ricevi questo perché non è stato scelto un posto per gli avvisi con { $prefix }settings alerts.
alert-care = Un messaggio pubblico può essere di qualcuno che ha bisogno dell’aiuto di una persona. Ho indicato dove trovarlo.
alert-post = Un post quotidiano non è riuscito: { $result }. Altro in { $prefix }daily list.
alert-ping = Un post quotidiano è uscito, ma non ha avvisato nessuno. { $platform ->
    [discord] Il suo ruolo non esiste più, o mi serve: { permission-mention }.
   *[other] Mi serve: { permission-notify-room }.
  }
alert-unsaved = Qualcuno ha eliminato un messaggio di una risposta salvata, che quindi è ritirata e non più salvata.
