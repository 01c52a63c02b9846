# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Généré par une IA : vérifiez les sources · { $credit }

result-nothing = Magisterium AI n'a rien trouvé à afficher.
result-yes = Oui
result-no = Non
result-file = Fichier joint
result-untitled = Sans titre
result-page = p. { $page }
date-plain = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
result-cut = Une partie de ce résultat n’est pas affichée, car il est trop volumineux.

answer-empty = Magisterium AI a envoyé une réponse vide. Essayez de reformuler votre question.
answer-sources = Sources
answer-uncited = Autres sources consultées
answer-no-sources = Aucune liste de sources n'accompagnait cette réponse.

search-title = Résultats pour « { $query } »
search-none = Rien n'a été trouvé pour « { $query } ». Essayez d'autres mots.
search-pick = Choisissez un résultat pour le lire
document-none = Ce document est introuvable. Certains résultats de recherche ne s'ouvrent que par leur lien.

quote-work-catechism = Catéchisme de l'Église catholique
quote-work-latin-code = Code de droit canonique (1983)
quote-work-eastern-code = Code des canons des Églises orientales
quote-not-understood = Je n'ai pas compris cette référence. Essayez par exemple CEC 1324, CEC 1324-1327, can. 844 §4, LG 11 ou ST I, q.2, a.3.
quote-out-of-range = Ce numéro n'existe pas : dans « { $work } », les numéros vont de 1 à { $last }.
quote-too-many = Ce passage est trop long. Je peux citer jusqu'à { $most } paragraphes à la fois.
quote-ambiguous = Cela peut se lire de plusieurs façons. Laquelle voulez-vous ?
quote-pick = Choisissez un passage
quote-not-found = Je n'ai pas trouvé le texte de { $citation }, et je n'afficherai pas un autre passage à sa place.
quote-unconfirmed = Je n'ai pas pu confirmer le texte de { $citation }, et je n'afficherai pas un autre passage à sa place.
quote-read-online = Lire en ligne
quote-excerpt = Ce n'est peut-être qu'un extrait. Le texte entier se trouve au bout du lien.
quote-nearest = Je n'ai pas pu isoler exactement { $citation } ; voici donc le passage que j'ai reçu.
quote-psalm-numbers = Les psaumes suivent ici la numérotation hébraïque. Le numéro liturgique est souvent inférieur de un.
quote-revised = Le livre VI du Code a été révisé en 2021. Vérifiez de quelle version il s'agit avant de vous y fier.

card-none = Aucun résultat pour « { $name } ». Vérifiez l'orthographe ou essayez un nom plus complet.
card-several = Résultats pour « { $name } »
card-pick = Choisissez le résultat voulu
card-others = Autres résultats
card-picture = Image : { $name }

stats-none = Aucune statistique n'a été trouvée pour « { $diocese } ». Vérifiez l'orthographe ou essayez le nom de sa ville.
stats-pick = Choisissez une donnée à représenter
stats-unknown-metric = Il n'y a pas de donnée nommée « { $metric } » pour { $diocese }. Voici celles qui existent : { $metrics }.
stats-unnamed = Valeur
stats-latest = Dernière valeur
stats-earliest = Première valeur
stats-highest = Maximum
stats-lowest = Minimum
stats-figure = { $value } en { $year }
stats-gaps = Les années sans donnée sont laissées en blanc.
stats-alt = Graphique par année : { $metric }, { $diocese }. Première valeur : { $earliest }. Dernière valeur : { $latest }.
