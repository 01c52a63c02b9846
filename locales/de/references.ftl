# Model-translated from English; corrections are welcome.

reference-see = vgl, siehe, Enzyklika
reference-filler = der, die, das, des, im, aus, von, an, nach, Buch, Evangelium, Brief, Konstitution
reference-first = erste, erster, erstes
reference-second = zweite, zweiter, zweites
reference-third = dritte, dritter
reference-and = und, u
reference-to = bis
reference-next = f
reference-following = ff
reference-number = Nr, Nrn, Nummer, Nummern, Art, Artikel, Ziffer, Rn
reference-section = Absatz, Abs, Abschnitt, Paragraf
reference-canon = Kanon, Kanones, Canon, Canones
reference-chapter = Kapitel, Kap
reference-verse = Vers, Verse
reference-part = Teil
reference-question = Frage
reference-article = Artikel
reference-objection = Einwand
reference-contrary = dagegen
reference-body = Antwort
reference-reply = zu
reference-names =
    CCC: KKK, Katechismus, Weltkatechismus;
    CIC: Kirchenrecht, Kodex des kanonischen Rechts, Codex des kanonischen Rechts;
    ST: Summe der Theologie;
    GIRM: GORM, Grundordnung des Römischen Messbuchs;
    CCCC: KKKK, Kompendium des Katechismus
