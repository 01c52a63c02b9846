# Model-translated from English; corrections are welcome.

greeting = Essayez { $prefix }ask ou { $prefix }today. Un modérateur peut utiliser { $prefix }setup pour choisir la langue, le calendrier, le fuseau horaire et une publication quotidienne des lectures. Cela prend une minute.
button-setup = Configurer
button-skip = Passer
button-type = Saisir autre chose
form-setup-title = { button-setup }
form-setup = Votre réponse
setup-choose = Choisissez…
setup-how = Répondez ainsi : !setup { $example }. Pour ne rien changer : !setup skip.
setup-language = Dans quelle langue dois-je publier ?
setup-language-example = Français
setup-calendar = De quel pays suivez-vous le calendrier liturgique ?
setup-calendar-example = France
setup-zone = Quel est votre fuseau horaire ? Une grande ville proche suffit.
setup-zone-example = Paris
setup-channel = Où dois-je publier les lectures chaque jour ?
setup-time = À quelle heure dois-je publier les lectures chaque jour ?
setup-time-example = 7:00
setup-alerts = Où dois-je prévenir les modérateurs des signalements et des publications manquées ? Choisissez un endroit qu’eux seuls lisent.
setup-alerts-example = #mods:example.org
setup-preview = Tout est prêt ; { $prefix }settings permet de le changer plus tard. Voici la publication du jour :
word-skip = passer, non, aucun, aucune
word-here = ici

settings-moderators = Aussi modérateurs
settings-moderators-see = Discord cache les commandes de modération à ce rôle tant que vous ne les autorisez pas dans Paramètres du serveur, sous Intégrations.
settings-moderators-unusable = { $platform ->
    [discord] Choisissez un rôle que tout le monde n’a pas.
   *[other] Indiquez le niveau minimal pour modérer, par exemple 25. Il doit dépasser 0.
  }
settings-alerts = Alertes
settings-no-alerts = non défini ; les signalements vont au propriétaire
settings-alerts-unusable = { $platform ->
    [discord] Choisissez un salon textuel de ce serveur que je peux voir et où je peux écrire.
   *[other] Donnez l’adresse d’un salon où nous sommes tous les deux et où je peux écrire, ou le mot « ici ».
  }
settings-care = Contacts d’aide propres
settings-no-care = aucun

alert-report = Quelqu’un a signalé l’une de mes réponses comme fausse.
alert-how-to-retract = { $platform ->
    [discord] Pour la retirer, ouvrez son menu et choisissez Applications, puis « { $menu } ».
   *[other] Pour la retirer, allez à la réponse et répondez-y par !retract.
  }
alert-no-channel = Vous recevez ceci parce qu’aucun endroit n’a été choisi pour les alertes avec { $prefix }settings alerts.
alert-care = Un message public vient peut-être de quelqu’un qui a besoin de l’aide d’une personne. Je lui ai indiqué où en trouver.
alert-post = Une publication quotidienne a échoué : { $result }. { $prefix }daily list en dit plus.
alert-ping = Une publication quotidienne est partie sans notifier personne. { $platform ->
    [discord] Son rôle n’existe plus, ou il me faut : { permission-mention }.
   *[other] Il me faut : { permission-notify-room }.
  }
alert-unsaved = Quelqu’un a supprimé un message d’une réponse enregistrée : elle est donc retirée et n’est plus enregistrée.
