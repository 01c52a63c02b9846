# Model-translated from English; corrections are welcome.

reference-see = cf, voir, encyclique, exhortation, apostolique
reference-filler = le, la, les, l, du, de, des, aux, selon, livre, évangile, lettre, épître, saint, er, re, ère, e,
    ème, d, aquin
reference-first = première, premier
reference-second = deuxième, seconde
reference-third = troisième
reference-and = et
reference-to = à, au
reference-next = s
reference-following = ss, sv, et suivants
reference-number = numéro, numéros
reference-section = paragraphe, paragraphes, alinéa
reference-canon = canon, canons
reference-chapter = chapitre
reference-verse = verset, versets
reference-part = partie
reference-question = question
reference-article = article
reference-objection = objection
reference-contrary = en sens contraire
reference-body = réponse
reference-reply = ad
reference-names =
    CCC: CEC, Catéchisme;
    CIC: CDC, droit canonique, droit canon;
    ST: Somme, Somme théologique, Somme de théologie;
    GIRM: PGMR, Présentation générale du Missel romain;
    CCCC: Compendium du Catéchisme;
    CSDC: CDSE, Compendium de la doctrine sociale de l'Église
