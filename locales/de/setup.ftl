# Model-translated from English; corrections are welcome.

greeting = Probier { $prefix }ask oder { $prefix }today. Ein Moderator kann mit { $prefix }setup Sprache, Kalender, Zeitzone und einen täglichen Beitrag mit den Lesungen wählen. Das dauert eine Minute.
button-setup = Einrichten
button-skip = Überspringen
button-type = Anderes eingeben
form-setup-title = { button-setup }
form-setup = Deine Antwort
setup-choose = Auswählen…
setup-how = Antworte so: !setup { $example }. Um nichts zu ändern: !setup skip.
setup-language = In welcher Sprache soll ich schreiben?
setup-language-example = Deutsch
setup-calendar = Dem liturgischen Kalender welches Landes folgt ihr?
setup-calendar-example = Deutschland
setup-zone = Was ist eure Zeitzone? Eine große Stadt in der Nähe genügt.
setup-zone-example = Berlin
setup-channel = Wohin sollen die Lesungen jeden Tag?
setup-time = Um wie viel Uhr soll ich die Lesungen jeden Tag senden?
setup-time-example = 7:00
setup-alerts = Wo soll ich Moderatoren von Meldungen und ausgefallenen Beiträgen berichten? Wähl einen Ort, den nur sie lesen.
setup-alerts-example = #mods:example.org
setup-preview = Alles ist eingerichtet; mit { $prefix }settings lässt es sich später ändern. Das ist der heutige Beitrag:
word-skip = überspringen, weiter, nein, keine, keiner
word-here = hier

settings-moderators = Auch Moderatoren
settings-moderators-see = Discord verbirgt die Moderatorenbefehle vor dieser Rolle, bis du sie in den Servereinstellungen unter Integrationen erlaubst.
settings-moderators-unusable = { $platform ->
    [discord] Wähl eine Rolle, die nicht alle haben.
   *[other] Nenn die niedrigste Stufe, die moderieren darf, etwa 25. Sie muss über 0 liegen.
  }
settings-alerts = Hinweise
settings-no-alerts = nicht gewählt; Meldungen gehen an den Eigentümer
settings-alerts-unusable = { $platform ->
    [discord] Wähl einen Textkanal dieses Servers, den ich sehen und in dem ich schreiben kann.
   *[other] Nenn die Adresse eines Raums, in dem wir beide sind und ich schreiben darf, oder das Wort „hier“.
  }
settings-care = Eigene Hilfskontakte
settings-no-care = keine

alert-report = Jemand hat eine meiner Antworten als falsch gemeldet.
alert-how-to-retract = { $platform ->
    [discord] Zum Zurückziehen öffne ihr Menü und wähl Apps, dann „{ $menu }“.
   *[other] Zum Zurückziehen geh zur Antwort und antworte dort mit !retract.
  }
alert-no-channel = Du bekommst das, weil mit { $prefix }settings alerts noch kein Ort für Hinweise gewählt wurde.
alert-care = Eine öffentliche Nachricht könnte von jemandem sein, der die Hilfe eines Menschen braucht. Ich habe auf Hilfe verwiesen.
alert-post = Ein täglicher Beitrag ist ausgefallen: { $result }. Mehr in { $prefix }daily list.
alert-ping = Ein täglicher Beitrag ging hinaus, hat aber niemanden benachrichtigt. { $platform ->
    [discord] Seine Rolle fehlt, oder ich brauche: { permission-mention }.
   *[other] Ich brauche: { permission-notify-room }.
  }
alert-unsaved = Jemand hat eine Nachricht einer gespeicherten Antwort gelöscht. Sie ist daher zurückgezogen und nicht mehr gespeichert.
