# Model-translated from English; corrections are welcome.

help-intro = Ich beantworte Fragen zum katholischen Glauben mit Magisterium AI und nenne die Quellen. Die Antworten sind KI-generiert und können falsch sein, und ich bin kein Priester.
help-moderators = Für Moderatoren
help-follow-up = { $platform ->
    [discord] Jede Antwort öffnet einen Thread. Um dort nachzufragen, nutze den Button, erwähne mich oder verwende /ask. In einer Direktnachricht schreib einfach los.
    [matrix] Jede Antwort öffnet einen Thread. Um dort nachzufragen, verwende !ask, erwähne mich oder antworte mir. In einer Direktnachricht schreib einfach los.
   *[other] Schreib einfach, um zu fragen oder nachzufragen.
  }
help-privacy = Deine Fragen werden ohne deinen Namen an Magisterium AI gesendet, auch aus einem verschlüsselten Raum oder einer Direktnachricht. { $prefix }forget löscht, was ich über dich speichere.
help-unknown = Diesen Befehl kenne ich nicht. { $prefix }help zeigt alle, die ich kenne.
help-ask = Eine Frage stellen
help-day = Lesungen und Heilige des Tages
help-look-up = Nachschlagen
help-yours = Deine Anfragen
help-example = Zum Beispiel:
help-example-ask = Was ist Gnade?
help-example-day = morgen
help-example-look-up = CCC 1324
help-one = { $prefix }help mit dem Namen eines Befehls erklärt ihn.

button-back = Zurück
button-more = Weiter
button-details = Details
button-follow-up = Nachfragen
button-ask-readings = Zu diesen Lesungen fragen
button-cancel = Abbrechen
button-retry = Erneut versuchen
button-collect = Meine Antwort abholen
button-link-account = Adresse einfügen
form-question-title = Magisterium AI fragen
form-question = Deine Frage
form-paste-title = { form-question-title }
form-paste = Füge hier den Text und deine Frage ein
form-address-title = Konto verknüpfen
form-address = Die Adresse, die dein Browser geöffnet hat
hint-more = Schreib !more für die nächste Seite.
hint-details = Schreib !more für die Details.
hint-pick = Schreib !pick und eine Nummer, um auszuwählen.
hint-cancel = Schreib !cancel, um sie zurückzuziehen.
hint-retry = Schreib !retry, um es erneut zu versuchen.
hint-ask-readings = Antworte auf diese Nachricht, um etwas zu den Lesungen zu fragen.
page-of = Seite { $page } von { $pages }
picture = Bild

option-missing = Die Angabe { $option } fehlt: { $usage }
option-too-long = Das sind { $length } Zeichen, und ich nehme höchstens { $most } an.
option-not-a-number = { $option } muss eine ganze Zahl größer als 0 sein.
option-not-a-person = Erwähne die Person oder gib ihre vollständige ID an.
option-not-one-of = Es muss einer dieser Werte sein: { $choices }.
question-empty = Die Frage ist leer.
about-nothing = Diese Nachricht enthält keinen Text, zu dem man fragen könnte.
day-not-a-date = Dieses Datum habe ich nicht verstanden. Versuche morgen, 19. März oder 2027-03-19.
day-ambiguous = { $typed } kann zwei verschiedene Tage meinen.
day-several = Mehrere Feiern tragen diesen Namen.
day-which = Welches Datum?
readings-for = Lesungen: { $occasion }
lead-also = Heute auch
lead-vigil = { $solemnity }, heute Vorabendmesse
lead-bishops-page = Auf der Seite der Bischöfe
week-from = Ab { $date }
week-countries-differ = Dies ist der Römische Generalkalender. Manche Länder weichen ab.
pick-range = Wähle eine Nummer von 1 bis { $most }.
pick-nothing = Hier gibt es keine Liste zum Auswählen.
more-nothing = Hier gibt es keine weiteren Seiten.
reply-expired = Das habe ich nicht mehr. Bitte führe den Befehl noch einmal aus.
reply-lost = Diese Antwort wurde bei mir beschädigt, und ich kann sie nicht zeigen. Bitte frage noch einmal.
conversation-lost = Eine hier gestellte Frage ist durch einen Fehler bei mir verloren gegangen. Wenn es deine war, stelle sie bitte noch einmal.
not-yours = Das gehört jemand anderem.

access-not-here = Dieser Befehl funktioniert nur auf einem Server oder in einem Raum.
access-moderators = { $platform ->
    [discord] Das können nur Moderatoren: Dafür ist die Berechtigung „Server verwalten“ nötig.
   *[other] Das können nur Moderatoren: Dafür ist Berechtigungslevel 50 nötig.
  }
access-blocked = Ein Moderator hat dich hier für Fragen gesperrt.
access-paused = Die Moderatoren haben mich hier vorerst pausiert.
access-channels = Hier nehme ich Fragen nur an in:
access-roles = Die Moderatoren haben Fragen hier auf bestimmte Rollen beschränkt.
access-stranger = Dieser Bot steht dir hier nicht zur Verfügung. Er ist nur für die Gemeinschaften da, die sein Betreiber ausgewählt hat.
access-unchecked = Ich konnte gerade nicht prüfen, ob du in einer meiner Gemeinschaften bist. Bitte versuche es gleich noch einmal.

thread-unnamed = Eine Frage
neutral-person = jemand
neutral-role = eine Gruppe
neutral-channel = ein Kanal
neutral-file = eine Datei
new-done = Ich habe dieses Gespräch vergessen. Mit deiner nächsten Frage beginnt ein neues.
new-not-here = Hier beginnt jede Frage außerhalb eines Threads von selbst ein neues Gespräch.
private-greeting = Schreib deine Frage hier, wo nur du meine Antworten siehst. Sie wird trotzdem an Magisterium AI gesendet.
private-opened = Ich habe dir eine Direktnachricht geschrieben.
private-failed = Ich konnte dir keine Direktnachricht schicken, deshalb wurde keine Frage gestellt. Versuche, mir direkt zu schreiben.
hint-undecrypted = Ich konnte hier eine Nachricht nicht entschlüsseln, weil ihr Schlüssel nicht bei mir angekommen ist. Falls sie für mich war, sende sie bitte noch einmal und prüfe, ob deine App Schlüssel an nicht verifizierte Geräte sendet.
hint-withheld = Discord lässt mich Antworten auf diese Nachricht nicht lesen. Um dazu zu fragen, erwähne mich in deiner Antwort.
hint-subject-withheld = { $platform ->
    [discord] Ich kann die Nachricht, auf die du antwortest, nicht lesen. Öffne ihr Menü und wähle Apps, dann „{ $menu }“. Oder frage mich, ohne auf sie zu antworten.
   *[other] Ich kann in der Nachricht, auf die du antwortest, keinen Text lesen. Bitte schreibe ihre Worte in deine Frage.
  }
hint-role-mention = Du hast meine Rolle erwähnt, daher lässt Discord mich deine Nachricht nicht lesen. Nutze /ask, oder wähle in der @-Liste mich und nicht die Rolle.
hint-not-text = Ich kann nur getippten Text lesen, keine Weiterleitung, Datei, kein Bild und keine Sprachnachricht. Bitte schreibe deine Frage in eine eigene Nachricht.
hint-no-question = Was möchtest du zu dieser Nachricht wissen? Antworte noch einmal darauf und schreib deine Frage hinter meinen Namen.
hint-unknown-button = { reply-expired }
small-talk = Friede sei mit dir. Frag mich, wann immer du eine Frage hast.
about-message = Zu: „{ $text }“
about-readings = Zu den Lesungen vom { $date }
lead-thread = Der Rest und die Quellen stehen im Thread oder hinter { button-more }.
lead-more = Das ist nur der Anfang.
answer-ready = Deine Antwort ist da.
refused-flood = Du hast in kurzer Zeit viele Antworten von mir bekommen, daher antworte ich dir eine Weile nicht öffentlich.
trouble-store = Bei mir ist etwas schiefgegangen, und deine Anfrage wurde nicht gespeichert. Bitte versuche es gleich noch einmal.
forget-done = Ich habe deine Fragen, Antworten und Gespräche gelöscht. Nachrichten, die schon im Chat stehen, bleiben dort. Eine Stunde lang behalte ich nur, wie oft du gefragt hast.

working = Ich arbeite daran …
queue-place = Du bist auf Platz { $place } der Warteschlange. Deine Antwort kommt voraussichtlich
queue-running = Deine Antwort wird gerade erstellt.
queue-elsewhere = Die Antwort erscheint dort, wo das Gespräch stattfindet.
queue-private = Dauert es länger als 15 Minuten, bewahre ich die Antwort 24 Stunden auf. Hol sie mit dem Button oder mit /status ab.
wait-seconds = in etwa { $seconds } Sekunden
wait-minutes = in etwa { $minutes } Minuten
refused-waiting = { $most ->
    [one] Von dir wartet schon eine Frage.
   *[other] Von dir warten schon { $most } Fragen.
  } Warte auf eine Antwort oder verwende { $prefix }cancel.
refused-hourly = Du hast die Höchstzahl an Fragen pro Stunde erreicht ({ $most }). Wieder fragen kannst du
refused-lookups = Von dir warten schon mehrere Abfragen. Bitte warte, bis sie fertig sind.
refused-full = Die Warteschlange ist voll und es würde zu lange dauern, deshalb habe ich die Anfrage nicht angenommen. Bitte versuche es später noch einmal.
refused-search = Stattdessen die Dokumente durchsuchen
refused-no-account = Ich antworte nur in Gemeinschaften, die ihr eigenes Magisterium-Konto verknüpft haben. Ein Moderator kann das mit { $prefix }settings account tun.
cancel-done = Deine Anfrage ist zurückgezogen.
cancel-withdrawn = Diese Anfrage wurde zurückgezogen.
cancel-nothing = Du hast keine wartende Anfrage.
retry-nothing = Du hast keine fehlgeschlagene Anfrage, die sich wiederholen ließe.
status-well = Mir sind keine Probleme mit Magisterium AI bekannt.
status-retrying = Einige Anfragen an Magisterium AI schlagen fehl, und ich wiederhole sie.
status-outage = Magisterium AI ist seit { $minutes } Min. gestört. Ich behalte die wartenden Fragen. Der nächste Versuch folgt
status-lost = Eine deiner Anfragen ist durch einen Fehler bei mir verloren gegangen. Bitte stelle sie noch einmal.
status-slowed = Magisterium AI hat mich gebeten, kurz langsamer zu machen.
status-queue = Wartende Fragen: { $waiting }. In Bearbeitung: { $running }.
status-nothing = Du hast keine wartende Anfrage.

fault-rate-limited = Das Kontingent bei Magisterium AI ist aufgebraucht; versuche es in { $seconds } s noch einmal.
fault-protocol = Magisterium AI hat meine Anfrage nicht verstanden. Bitte melde diesen Fehler dem Betreiber des Bots.
fault-invalid = Magisterium AI hat diese Anfrage als ungültig abgelehnt.
fault-no-task = Magisterium AI kennt diesen Auftrag nicht, oder er ist abgelaufen.
fault-no-skill = Magisterium AI bietet diese Art von Anfrage nicht an.
fault-signed-out = Ich bin nicht bei Magisterium AI angemeldet, und der Betreiber des Bots muss sich anmelden.
fault-no-plan = Das Magisterium-Konto des Bots braucht einen kostenpflichtigen Tarif, um den sich der Betreiber kümmern muss.
fault-own-account = Das Magisterium-Konto dieser Gemeinschaft ist abgemeldet oder hat keinen kostenpflichtigen Tarif, und ein Moderator muss es neu verknüpfen.
fault-service = Magisterium AI hat gerade Probleme.
fault-unreadable = Magisterium AI hat eine Antwort gesendet, die ich nicht lesen konnte.
fault-too-large = Magisterium AI hat eine Antwort gesendet, die zum Anzeigen zu groß ist.
fault-timeout = Magisterium AI hat zu lange für die Antwort gebraucht.
fault-unreachable = Ich konnte Magisterium AI nicht erreichen.
fault-canceled = Magisterium AI hat diese Anfrage abgebrochen.
fault-failed = Magisterium AI konnte das nicht beantworten.
fault-reason = Magisterium AI konnte das nicht beantworten. Begründung: „{ $reason }“
fault-not-found = Dazu wurde nichts gefunden; versuche andere Wörter. Magisterium AI meldet: „{ $reason }“
fault-stale = Deine Anfrage hat länger als einen Tag gewartet, deshalb habe ich sie verworfen.

notice-signed-out = Ambo ist nicht bei Magisterium AI angemeldet und kann nicht antworten. Führe "ambo login" auf seinem Rechner aus oder ersetze magisterium.token.
notice-no-plan = Ambos Magisterium-Konto braucht einen kostenpflichtigen Tarif (Pro, Organization oder Enterprise). Bis dahin kann Ambo nicht antworten.
notice-outage = Aufrufe an Magisterium AI schlagen seit { $minutes } Min. fehl: { $cause }. Ambo versucht es weiter und meldet sich, sobald sie wieder gelingen.
notice-outage-over = Magisterium AI funktioniert wieder, nach { $minutes } Min.
notice-set-aside = Ambo hat unbrauchbare gespeicherte Zeilen beiseitegelegt: { $rows }, aus { $tables }. Der Rest läuft weiter. Das Log nennt sie, und "ambo doctor" zählt sie.
notice-guest = Jemand hat Ambo zum Server { $id } hinzugefügt, der dein Kontingent nicht nutzen kann. Er kann ein eigenes Konto verknüpfen. Um ihn zuzulassen, trage ihn mit deinen anderen Servern in discord.servers ein.
notice-platform = Ambo kann auf { $platform } nicht arbeiten: { $cause }

care-self-harm = Wenn du daran denkst, dir etwas anzutun, sprich bitte jetzt mit einem Menschen. Dein Leben ist wertvoll, und ich bin nur ein Programm. Wenn du in Gefahr bist, ruf den örtlichen Notruf an.
care-self-harm-contacts = Kostenlose und vertrauliche Hilfe am Telefon in deinem Land: https://findahelpline.com
care-abuse = Wenn du oder jemand anderes Missbrauch oder Gewalt erlebt hat: Die betroffene Person trägt keine Schuld, und es gibt Hilfe. Ich bin nur ein Programm und kann keine Meldung entgegennehmen.
care-abuse-contacts = Bitte wende dich an die Polizei oder an eine Stelle für den Schutz von Kindern oder Erwachsenen in deiner Nähe. Wenn jemand gerade in Gefahr ist, ruf den Notruf an.
care-confession = Ich bin ein Programm: Ich kann keine Beichte hören und keine Lossprechung erteilen, und nichts, was hier geschrieben wird, steht unter dem Beichtgeheimnis.
care-confession-contacts = In jeder katholischen Pfarrei nimmt dir ein Priester gern die Beichte ab.

content-both = Lesungen und Heilige
content-readings = Lesungen
content-saints = Heilige
content-sunday = Lesungen des nächsten Sonntags
content-week = Die Woche
daily-unknown-content = Ein Beitrag kann readings, saints, both, sunday oder week sein.
daily-added = Hinzugefügt. Die nächsten drei Beiträge:
daily-edited = Geändert. Die nächsten drei Beiträge:
daily-missing = Dort kann ich nicht posten. Ich brauche: { $permissions }.
daily-wanted = Der Beitrag wird funktionieren. Besser wäre es, ich hätte außerdem: { $permissions }.
daily-not-here = Das ist kein Kanal dieser Gemeinschaft, in dem ich posten kann.
daily-bad-role = { $platform ->
    [discord] Das ist keine Rolle dieses Servers.
   *[other] Die einzige Rolle, die ich hier benachrichtigen kann, ist @room.
  }
daily-unchecked = Ich konnte diesen Kanal gerade nicht prüfen. Bitte versuche es noch einmal.
daily-exists = Diesen Zeitplan gibt es schon, mit der ID { $id }.
daily-too-many = Eine Gemeinschaft kann höchstens { $most } Zeitpläne haben.
daily-none = Hier gibt es keine Zeitpläne. Lege mit { $prefix }daily add einen an.
daily-unknown = Hier gibt es keinen Zeitplan { $id }. { $prefix }daily list zeigt die IDs.
daily-from-file = Dieser Zeitplan stammt aus der bot.toml des Betreibers, deshalb kann nur er ihn ändern oder löschen. Du kannst ihn mit { $prefix }daily pause anhalten.
daily-removed = Zeitplan { $id } ist gelöscht.
daily-next = Nächster Beitrag: { $time }
daily-overdue = Fällig seit { $time }
daily-awaiting-texts = Nächster: { $time }. Der Thread des letzten Beitrags wartet noch auf Magisterium AI.
daily-paused = Pausiert
daily-ended = Beendet
daily-never = Noch nicht gelaufen
daily-last = Zuletzt: { $time }, { $result }
result-posted = gepostet
result-partial = gepostet, aber Magisterium AI hat nicht alle Texte geliefert
result-no-content = nicht gepostet, da Magisterium AI den Inhalt nicht geliefert hat
result-missed = nicht gepostet, da ich an dem Tag nicht in Betrieb war
result-unreachable = nicht gepostet, da der Chatdienst die Nachricht nicht angenommen hat
result-forbidden = nicht gepostet, da mir dort die Berechtigung fehlt
result-rejected = nicht gepostet, da der Text abgelehnt wurde, vielleicht von einem Filter
result-gone = nicht gepostet, da es den Kanal nicht mehr gibt
result-closed = nicht gesendet, da ich für diese Gemeinschaft geschlossen war

permission-view = Kanal ansehen
permission-send = Nachrichten senden
permission-embed = Links einbetten
permission-history = Nachrichtenverlauf anzeigen
permission-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-mention = „Erwähne @everyone, @here und alle Rollen“ oder eine Rolle, die alle erwähnen dürfen
permission-speak = ein Berechtigungslevel, das Nachrichten senden darf
permission-notify-room = ein Berechtigungslevel, das den Raum benachrichtigen darf

settings-state = Status
settings-answering = aktiv
settings-paused = pausiert
settings-language = Sprache
settings-timezone = Zeitzone
settings-calendar = Kalender
settings-no-calendar = nicht gewählt
settings-channels = Wo gefragt werden darf
settings-everywhere = überall
settings-roles = Wer fragen darf
settings-everyone = alle
settings-level = ab Berechtigungslevel { $level }
settings-caps = Fragen pro Person
settings-caps-value = { $waiting } wartend, { $hourly } pro Stunde
settings-length = Länge der Antworten
settings-length-short = kurz
settings-length-medium = mittel
settings-length-full = ausführlich
settings-blocked = Gesperrt
settings-nobody = niemand
settings-account = Magisterium-Konto
settings-account-operator = das des Betreibers
settings-account-own = das eigene dieser Gemeinschaft
settings-account-lapsed = das eigene dieser Gemeinschaft, das neu verknüpft werden muss
settings-account-none = keines, und es muss eines verknüpft werden
settings-usage = Letzte 30 Tage
settings-usage-counts = Fragen: { $questions }, Abfragen: { $lookups }, tägliche Beiträge: { $posts }
settings-above-cap = Der Betreiber erlaubt für { $option } höchstens { $most }.
settings-audience = { $platform ->
    [discord] Wähle eine Rolle, einen Kanal oder beides.
   *[other] Gib das niedrigste Berechtigungslevel an, das fragen darf, etwa 10.
  }
settings-list-full = Diese Liste ist voll: Mehr als { $most } sind nicht möglich.
settings-not-listed = Das steht nicht auf der Liste.
settings-lost = Die Einstellungen dieser Gemeinschaft wurden beschädigt, daher pausiere ich hier. Ein Moderator kann sie neu setzen und dann { $prefix }settings resume verwenden.

account-steps = Öffne den Link unten und melde dich bei Magisterium an. Dein Browser öffnet danach eine Adresse auf 127.0.0.1, die nicht lädt. Kopiere innerhalb von 15 Minuten die ganze Adresse und { $platform ->
    [discord] füge sie über den Button ein.
   *[other] sende sie mir hier.
  }
account-open = Bei Magisterium anmelden
account-linked = Das Konto ist verknüpft. Diese Gemeinschaft hat jetzt ein eigenes Kontingent und eine eigene Warteschlange.
account-unlinked = Die Verknüpfung ist aufgehoben, und die Tokens des Kontos sind gelöscht.
account-not-linked = Diese Gemeinschaft hat kein eigenes Konto verknüpft.
account-no-link = Das sieht nach einer Anmeldeadresse aus, aber ich warte auf keine. Ein Moderator kann mit { $prefix }settings account neu beginnen.
account-wrong-address = Das ist nicht die Adresse dieser Anmeldung. Kopiere die ganze Adresse, die dein Browser geöffnet hat.
account-refused = Magisterium hat diese Anmeldung abgelehnt. Bitte beginne noch einmal.

terminal-welcome = Schreib eine Frage oder !help für die Befehle. Strg-D beendet den Chat.
terminal-sample = Dies ist eine Demo: Jede Antwort ist ein eingebautes Beispiel, und nichts wird an Magisterium AI gesendet.
