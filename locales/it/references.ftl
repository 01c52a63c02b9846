# Model-translated from English; corrections are welcome.

reference-see = cfr, vedi, enciclica, esortazione, apostolica
reference-filler = il, la, l, del, della, dell, dei, di, dal, ai, agli, secondo, libro, vangelo, lettera, san, s,
    paolo, costituzione
reference-first = prima, primo
reference-second = seconda
reference-third = terza
reference-and = e, ed
reference-to = a, al, fino a, fino al
reference-next = s, sg
reference-following = ss, sgg, e seguenti
reference-number = numero, numeri, punto, punti
reference-section = paragrafo, paragrafi, comma
reference-canon = canone, canoni
reference-chapter = capitolo
reference-verse = versetto, versetti
reference-part = parte
reference-question = questione
reference-article = articolo
reference-objection = obiezione
reference-contrary = in contrario
reference-body = corpo
reference-reply = ad
reference-names =
    CCC: Catechismo;
    CIC: CDC, diritto canonico;
    ST: Somma, Somma Teologica;
    GIRM: OGMR, Ordinamento Generale del Messale Romano;
    CCCC: Compendio del Catechismo;
    CSDC: CDSC, Compendio della Dottrina Sociale della Chiesa
