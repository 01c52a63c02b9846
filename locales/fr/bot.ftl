# Model-translated from English; corrections are welcome.

help-intro = Je réponds aux questions sur la foi catholique grâce à Magisterium AI, en citant les sources. Les réponses sont générées par une IA et peuvent être erronées, et je ne suis pas prêtre.
help-moderators = Pour les modérateurs
help-follow-up = { $platform ->
    [discord] Chaque réponse ouvre un fil. Pour y poursuivre, utilisez le bouton, mentionnez-moi ou utilisez /ask. En message privé, il suffit d'écrire.
    [matrix] Chaque réponse ouvre un fil. Pour y poursuivre, utilisez !ask, mentionnez-moi ou répondez-moi. En message privé, il suffit d'écrire.
   *[other] Il suffit d'écrire pour poser une question ou poursuivre.
  }
help-privacy = Vos questions sont envoyées à Magisterium AI, sans votre nom, même depuis un salon chiffré ou un message privé. { $prefix }forget efface ce que je conserve à votre sujet.
help-unknown = Je ne connais pas cette commande. { $prefix }help affiche celles que je connais.
help-ask = Poser une question
help-day = Lectures et saints du jour
help-look-up = Rechercher
help-yours = Vos demandes
help-example = Essayez :
help-example-ask = Qu’est-ce que la grâce ?
help-example-day = demain
help-example-look-up = CCC 1324
help-one = { $prefix }help suivi du nom d’une commande l’explique.

button-back = Retour
button-more = Suite
button-details = Détails
button-follow-up = Poursuivre
button-ask-readings = Poser une question sur ces lectures
button-cancel = Annuler
button-retry = Réessayer
button-collect = Récupérer ma réponse
button-link-account = Coller l'adresse
form-question-title = Interroger Magisterium AI
form-question = Votre question
form-paste-title = { form-question-title }
form-paste = Collez son texte ici, avec votre question
form-address-title = Associer un compte
form-address = L'adresse ouverte par votre navigateur
hint-more = Tapez !more pour la page suivante.
hint-details = Tapez !more pour les détails.
hint-pick = Tapez !pick et un numéro pour choisir.
hint-cancel = Tapez !cancel pour la retirer.
hint-retry = Tapez !retry pour réessayer.
hint-ask-readings = Répondez à ce message pour poser une question sur les lectures.
page-of = Page { $page } sur { $pages }
picture = Image

option-missing = Il manque l'option { $option } : { $usage }
option-too-long = Ce texte compte { $length } caractères, et j'en accepte au plus { $most }.
option-not-a-number = { $option } doit être un nombre entier supérieur à 0.
option-not-a-person = Mentionnez la personne ou donnez son identifiant complet.
option-not-one-of = Choisissez l'une de ces valeurs : { $choices }.
question-empty = La question est vide.
about-nothing = Ce message ne contient pas de texte sur lequel poser une question.
day-not-a-date = Je n'ai pas compris cette date. Essayez demain, 19 mars ou 2027-03-19.
day-ambiguous = { $typed } peut désigner deux dates.
day-several = Plusieurs célébrations portent ce nom.
day-which = Quelle date ?
readings-for = Lectures : { $occasion }
lead-also = Aussi ce jour
lead-vigil = { $solemnity }, messe de la veille ce soir
lead-bishops-page = Sur le site des évêques
week-from = À partir du { $date }
week-countries-differ = Calendrier romain général. Certains pays diffèrent.
pick-range = Choisissez un numéro de 1 à { $most }.
pick-nothing = Il n'y a pas ici de liste dans laquelle choisir.
more-nothing = Il n'y a pas d'autre page ici.
reply-expired = Je ne l'ai plus. Veuillez relancer la commande.
reply-lost = Cette réponse a été endommagée de mon côté et je ne peux pas l’afficher. Veuillez redemander.
conversation-lost = Une question posée ici a été perdue à cause d’une panne de mon côté. Si c’était la vôtre, veuillez la reposer.
not-yours = Cela appartient à quelqu'un d'autre.

access-not-here = Cette commande ne fonctionne que dans un serveur ou un salon.
access-moderators = { $platform ->
    [discord] Seuls les modérateurs peuvent le faire : il faut la permission Gérer le serveur.
   *[other] Seuls les modérateurs peuvent le faire : il faut le rang 50.
  }
access-blocked = Un modérateur vous a retiré la possibilité de poser des questions ici.
access-paused = Les modérateurs m'ont mis en pause ici pour le moment.
access-channels = Ici, je ne reçois de questions que dans :
access-roles = Les modérateurs ont réservé ici les questions à certains rôles.
access-stranger = Ce bot ne vous est pas accessible ici. Il ne sert que les communautés choisies par son opérateur.
access-unchecked = Je n’ai pas pu vérifier si vous êtes dans l’une de mes communautés. Réessayez dans un instant.

thread-unnamed = Une question
neutral-person = quelqu’un
neutral-role = un groupe
neutral-channel = un salon
neutral-file = un fichier
new-done = J'ai oublié cette conversation. Votre prochaine question en ouvrira une nouvelle.
new-not-here = Ici, toute question posée hors d'un fil ouvre déjà une nouvelle conversation.
private-greeting = Écrivez votre question ici, où personne d'autre que vous ne voit mes réponses. Elle sera tout de même envoyée à Magisterium AI.
private-opened = Je vous ai écrit en message privé.
private-failed = Je n'ai pas pu vous écrire en privé, et aucune question n'a donc été posée. Essayez de m'écrire directement.
hint-undecrypted = Je n'ai pas pu déchiffrer un message ici, car sa clé ne m'est pas parvenue. S'il m'était destiné, renvoyez-le et vérifiez que votre application envoie les clés aux appareils non vérifiés.
hint-withheld = Discord ne me laisse pas lire les réponses à ce message. Pour poser une question à son sujet, mentionnez-moi dans votre réponse.
hint-subject-withheld = { $platform ->
    [discord] Je ne peux pas lire le message auquel vous répondez. Ouvrez son menu et choisissez Applications, puis « { $menu } ». Ou posez la question sans y répondre.
   *[other] Je ne peux lire aucun texte dans le message auquel vous répondez. Veuillez recopier ses mots dans votre question.
  }
hint-role-mention = Vous avez mentionné mon rôle, Discord ne me laisse donc pas lire votre message. Utilisez /ask, ou choisissez-moi, et non le rôle, dans la liste @.
hint-not-text = Je ne lis que du texte tapé : ni transfert, ni fichier, ni image, ni message vocal. Veuillez écrire votre question dans un message à part.
hint-no-question = Que voulez-vous savoir sur ce message ? Répondez-y à nouveau et écrivez votre question après mon nom.
hint-unknown-button = { reply-expired }
small-talk = La paix soit avec vous. Posez-moi une question quand vous le souhaitez.
about-message = À propos de : « { $text } »
about-readings = À propos des lectures du { $date }
lead-thread = La suite et les sources sont dans le fil, ou derrière { button-more }.
lead-more = Ce n’est que le début.
answer-ready = Votre réponse est arrivée.
refused-flood = Vous avez reçu beaucoup de réponses de ma part en peu de temps ; je ne vous répondrai pas en public pendant un moment.
trouble-store = Un problème est survenu de mon côté et votre demande n'a pas été enregistrée. Veuillez réessayer dans un instant.
forget-done = J'ai effacé vos questions, réponses et conversations. Les messages déjà présents dans la discussion y restent. Pendant une heure, je ne garde que le nombre de vos demandes.

working = Je m'en occupe…
queue-place = Vous êtes numéro { $place } dans la file d'attente. Votre réponse devrait arriver
queue-running = Votre réponse est en préparation.
queue-elsewhere = La réponse apparaîtra là où se tient la conversation.
queue-private = Si cela prend plus de 15 minutes, je garde la réponse pendant 24 heures. Récupérez-la avec le bouton ou avec /status.
wait-seconds = dans environ { $seconds } secondes
wait-minutes = dans environ { $minutes } minutes
refused-waiting = { $most ->
    [one] Vous avez déjà une question en attente.
   *[other] Vous avez déjà { $most } questions en attente.
  } Attendez une réponse ou utilisez { $prefix }cancel.
refused-hourly = Vous avez atteint la limite de questions par heure ({ $most }). Vous pourrez en poser une autre
refused-lookups = Vous avez déjà plusieurs recherches en attente. Veuillez d'abord les laisser se terminer.
refused-full = La file est pleine et l'attente serait trop longue : je n'ai donc pas pris cette demande. Veuillez réessayer plus tard.
refused-search = Chercher plutôt dans les documents
refused-no-account = Je ne réponds que dans les communautés qui ont associé leur propre compte Magisterium. Un modérateur peut le faire avec { $prefix }settings account.
cancel-done = Votre demande est retirée.
cancel-withdrawn = Cette demande a été retirée.
cancel-nothing = Vous n'avez rien en attente.
retry-nothing = Vous n'avez aucune demande en échec à relancer.
status-well = Je n'ai connaissance d'aucun problème avec Magisterium AI.
status-retrying = Certains appels à Magisterium AI échouent, et je les relance.
status-outage = Magisterium AI est en panne depuis { $minutes } min. Je garde les questions en attente et je réessaierai
status-lost = Une de vos demandes a été perdue à cause d’une panne de mon côté. Veuillez la refaire.
status-slowed = Magisterium AI m'a demandé de ralentir un moment.
status-queue = Questions en attente : { $waiting }. En cours : { $running }.
status-nothing = Vous n'avez rien en attente.

fault-rate-limited = Le quota de Magisterium AI est épuisé ; réessayez dans { $seconds } s.
fault-protocol = Magisterium AI n'a pas compris ma demande ; c'est une anomalie à signaler à l'opérateur du bot.
fault-invalid = Magisterium AI a refusé cette demande, jugée non valide.
fault-no-task = Magisterium AI ne connaît pas cette tâche, ou elle a expiré.
fault-no-skill = Magisterium AI ne traite pas ce type de demande.
fault-signed-out = Je ne suis pas connecté à Magisterium AI, et l'opérateur du bot doit se connecter.
fault-no-plan = Le compte Magisterium du bot a besoin d'un abonnement payant, dont son opérateur doit s'occuper.
fault-own-account = Le compte Magisterium de cette communauté est déconnecté ou n'a pas d'abonnement payant, et un modérateur doit l'associer de nouveau.
fault-service = Magisterium AI rencontre des difficultés en ce moment.
fault-unreadable = Magisterium AI a envoyé une réponse que je n'ai pas pu lire.
fault-too-large = Magisterium AI a envoyé une réponse trop volumineuse pour être affichée.
fault-timeout = Magisterium AI a mis trop de temps à répondre.
fault-unreachable = Je n'ai pas pu joindre Magisterium AI.
fault-canceled = Magisterium AI a annulé cette demande.
fault-failed = Magisterium AI n'a pas pu répondre à cela.
fault-reason = Magisterium AI n'a pas pu répondre à cela. Il a dit : « { $reason } »
fault-not-found = Aucun résultat ; essayez d'autres mots. Magisterium AI a dit : « { $reason } »
fault-stale = Votre demande attendait depuis plus d'un jour, je l'ai donc abandonnée.

notice-signed-out = Ambo n'est pas connecté à Magisterium AI et ne peut pas répondre. Lancez "ambo login" sur sa machine ou remplacez magisterium.token.
notice-no-plan = Le compte Magisterium d'Ambo a besoin d'un abonnement payant (Pro, Organization ou Enterprise). D'ici là, Ambo ne peut pas répondre.
notice-outage = Les appels à Magisterium AI échouent depuis { $minutes } min : { $cause }. Ambo continue d’essayer et vous préviendra quand ils fonctionneront de nouveau.
notice-outage-over = Magisterium AI fonctionne de nouveau, après { $minutes } min.
notice-set-aside = Ambo a mis de côté des lignes enregistrées inutilisables : { $rows }, dans { $tables }. Le reste continue. Le journal les nomme et "ambo doctor" les compte.
notice-guest = Quelqu’un a ajouté Ambo au serveur { $id }, qui ne peut pas utiliser votre quota. Il peut lier son propre compte. Pour l’admettre, inscrivez-le avec vos autres serveurs dans discord.servers.
notice-platform = Ambo ne peut pas fonctionner sur { $platform } : { $cause }

care-self-harm = Si vous pensez à vous faire du mal, je vous en prie, parlez-en à quelqu'un dès maintenant. Votre vie compte, et je ne suis qu'un programme. Si vous êtes en danger, appelez le numéro d'urgence de votre pays.
care-self-harm-contacts = Des lignes d'écoute gratuites et confidentielles dans votre pays : https://findahelpline.com
care-abuse = Si vous ou une autre personne avez subi des abus ou des violences, ce n'est pas la faute de la victime, et il est possible de trouver de l'aide. Je ne suis qu'un programme et ne peux pas recevoir de signalement.
care-abuse-contacts = Parlez-en, s'il vous plaît, à la police ou au service de protection de l'enfance ou des adultes de votre région. Si quelqu'un est en danger en ce moment, appelez le numéro d'urgence.
care-confession = Je suis un programme : je ne peux ni entendre une confession ni donner l'absolution, et rien de ce qui est écrit ici n'est couvert par le secret de la confession.
care-confession-contacts = Dans toute paroisse catholique, un prêtre vous accueillera volontiers pour entendre votre confession.

content-both = Lectures et saints
content-readings = Lectures
content-saints = Saints
content-sunday = Lectures de dimanche prochain
content-week = La semaine
daily-unknown-content = Une publication peut être readings, saints, both, sunday ou week.
daily-added = Programmation ajoutée. Les trois prochaines publications :
daily-edited = Modifiée. Les trois prochaines publications :
daily-missing = Je ne peux pas y publier. Il me faut : { $permissions }.
daily-wanted = La publication fonctionnera, mais ce serait mieux si j'avais aussi : { $permissions }.
daily-not-here = Ce n'est pas un salon de cette communauté où je peux publier.
daily-bad-role = { $platform ->
    [discord] Ce n'est pas un rôle de ce serveur.
   *[other] Le seul rôle que je peux notifier ici est @room.
  }
daily-unchecked = Je n'ai pas pu vérifier ce salon pour l'instant. Veuillez réessayer.
daily-exists = Cette programmation existe déjà, sous l'identifiant { $id }.
daily-too-many = Une communauté peut avoir au plus { $most } programmations.
daily-none = Il n'y a aucune programmation ici. Ajoutez-en une avec { $prefix }daily add.
daily-unknown = Il n'y a pas de programmation { $id } ici. { $prefix }daily list affiche leurs identifiants.
daily-from-file = Cette programmation vient du bot.toml de l'opérateur, qui seul peut la modifier ou la supprimer. Vous pouvez la suspendre avec { $prefix }daily pause.
daily-removed = La programmation { $id } est supprimée.
daily-next = Prochaine : { $time }
daily-overdue = Prévue pour le { $time }
daily-awaiting-texts = Prochaine : { $time }. Le fil de la dernière publication attend encore Magisterium AI.
daily-paused = En pause
daily-ended = Terminée
daily-never = Pas encore exécutée
daily-last = Dernière : { $time }, { $result }
result-posted = publiée
result-partial = publiée, mais Magisterium AI n'a pas fourni tous ses textes
result-no-content = non publiée, car Magisterium AI n'a pas fourni le contenu
result-missed = non publiée, car je n'étais pas en service ce jour-là
result-unreachable = non publiée, car la messagerie n'a pas accepté le message
result-forbidden = non publiée, car je n'ai pas la permission d'y publier
result-rejected = non publiée, car le texte a été refusé, peut-être par un filtre
result-gone = non publiée, car le salon n'existe plus
result-closed = non publiée, car j’étais fermé à cette communauté

permission-view = Voir le salon
permission-send = Envoyer des messages
permission-embed = Intégrer des liens
permission-history = Voir les anciens messages
permission-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-mention = Mentionner @everyone, @here et tous les rôles, ou un rôle que tout le monde peut mentionner
permission-speak = un rang qui permet d'envoyer des messages
permission-notify-room = un rang qui permet de notifier le salon

settings-state = État
settings-answering = en service
settings-paused = en pause
settings-language = Langue
settings-timezone = Fuseau horaire
settings-calendar = Calendrier
settings-no-calendar = non choisi
settings-channels = Où poser des questions
settings-everywhere = partout
settings-roles = Qui peut poser des questions
settings-everyone = tout le monde
settings-level = rang { $level } et plus
settings-caps = Questions par personne
settings-caps-value = { $waiting } en attente, { $hourly } par heure
settings-length = Longueur des réponses
settings-length-short = courte
settings-length-medium = moyenne
settings-length-full = complète
settings-blocked = Personnes bloquées
settings-nobody = aucune
settings-account = Compte Magisterium
settings-account-operator = celui de l'opérateur
settings-account-own = celui de cette communauté
settings-account-lapsed = celui de cette communauté, à associer de nouveau
settings-account-none = aucun, et il faut en associer un
settings-usage = 30 derniers jours
settings-usage-counts = questions : { $questions }, recherches : { $lookups }, publications quotidiennes : { $posts }
settings-above-cap = L'opérateur autorise au plus { $most } pour { $option }.
settings-audience = { $platform ->
    [discord] Choisissez un rôle, un salon ou les deux.
   *[other] Indiquez le rang minimal pour poser des questions, par exemple 10.
  }
settings-list-full = Cette liste est pleine : le maximum est de { $most }.
settings-not-listed = Cela ne figure pas dans la liste.
settings-lost = Les réglages de cette communauté ont été endommagés, je suis donc en pause ici. Un modérateur peut les refaire, puis utiliser { $prefix }settings resume.

account-steps = Ouvrez le lien ci-dessous et connectez-vous à Magisterium. Votre navigateur ira ensuite à une adresse sur 127.0.0.1 qui ne se charge pas. Dans les 15 minutes, copiez cette adresse en entier et { $platform ->
    [discord] collez-la à l'aide du bouton.
   *[other] envoyez-la-moi ici.
  }
account-open = Se connecter à Magisterium
account-linked = Le compte est associé. Cette communauté a désormais son propre quota et sa propre file d'attente.
account-unlinked = Le compte est dissocié et ses jetons sont effacés.
account-not-linked = Cette communauté n'a pas associé son propre compte.
account-no-link = Cela ressemble à une adresse de connexion, mais je n'en attends aucune. Un modérateur peut recommencer avec { $prefix }settings account.
account-wrong-address = Ce n'est pas l'adresse de cette connexion. Copiez en entier l'adresse ouverte par votre navigateur.
account-refused = Magisterium a refusé cette connexion. Veuillez recommencer.

terminal-welcome = Écrivez une question, ou !help pour voir les commandes. Ctrl-D met fin à la discussion.
terminal-sample = Ceci est une démonstration : chaque réponse est un exemple intégré, et rien n'est envoyé à Magisterium AI.
