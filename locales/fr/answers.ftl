# Model-translated from English; corrections are welcome.

button-report = Signaler
hint-report = Si elle est fausse, répondez par !report.
form-report-title = Prévenir les modérateurs
form-report = Qu’est-ce qui est faux ? (facultatif)
form-save-title = { menu-save }
form-save = Titre (vide pour garder la question)
form-retract-title = { menu-retract }
form-retract = Une note à sa place (facultatif)
go-to-message = Voir le message
answer-reply-to-one = Écrivez-le en réponse au message dont vous parlez.
answer-unknown = Ce n’est pas l’une de mes réponses publiques ici des 30 derniers jours.
answer-retracted = Cette réponse a déjà été retirée.
report-done = Merci. Je préviens les modérateurs.
report-kept = Merci. C’est noté, mais je n’ai pas pu écrire aux modérateurs : prévenez aussi l’un d’eux.
report-known = Merci. Cette réponse a déjà été signalée.
retract-note = Un modérateur a retiré ici l’une de mes réponses.
retract-note-on = Un modérateur a retiré ma réponse à « { $question } ».
retract-done = La réponse est retirée, avec toutes ses copies ici.
save-off = L’opérateur du bot a désactivé les réponses enregistrées.
save-private = Une réponse privée ou personnelle ne peut pas être enregistrée.
save-too-old = Je n’ai plus le texte de cette réponse. Je le garde 7 jours, sauf si la personne qui a posé la question le fait effacer.
save-needs-title = Cette réponse a besoin d’un titre, d’au moins un mot.
save-title-taken = Une autre réponse porte ce titre. Choisissez-en un autre, ou supprimez-la avec { $prefix }unsave.
save-full = Une communauté peut enregistrer { $most } réponses. Supprimez-en une avec { $prefix }unsave.
save-done = Enregistrée sous « { $title } ». Chacun ici peut la retrouver avec { $prefix }faq.
unsave-done = « { $title } » n’est plus enregistrée.
unsave-which = Laquelle dois-je supprimer ?

faq-empty = Aucune réponse n’est encore enregistrée ici. { $platform ->
    [discord] Les modérateurs peuvent le faire depuis son menu : Applications, puis « { $menu } ».
   *[other] Les modérateurs peuvent le faire en y répondant par !save.
  }
faq-list = Réponses enregistrées : { $count }. { $prefix }faq suivi d’un mot du titre en affiche une.
faq-none = Aucune réponse enregistrée n’a ces mots dans son titre. { $prefix }faq seul les affiche toutes.
faq-which = S’agit-il de l’une de celles-ci ?
faq-menu = Réponses enregistrées
faq-date = Enregistrée par les modérateurs. Réponse du { $date }.
similar-menu = Ou prenez l’une de celles-ci, c’est plus rapide
similar-gone = Cette suggestion n’existe plus. Posez la question avec vos propres mots.
repeat-told = Je viens d’y répondre ici.
repeat-waiting = Cette question vient d’être posée ici. Je vous préviendrai quand la réponse arrivera.
