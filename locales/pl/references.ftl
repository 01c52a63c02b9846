# Model-translated from English; corrections are welcome.

reference-see = por, zob, zobacz, encyklika, adhortacja
reference-filler = księga, ewangelia, list, według, wg, św, do, od, z, konstytucja
reference-first = pierwszy, pierwsza
reference-second = drugi, druga
reference-third = trzeci
reference-and = i, oraz
reference-to = do
reference-next = n, nast
reference-following = nn, i nast
reference-number = pkt, punkt, punkty, numer
reference-section = paragraf, ustęp, ust, akapit
reference-canon = kanon, kanony, kanonu, kan
reference-chapter = rozdział, rozdz
reference-verse = werset, wersety, w
reference-part = część, cz
reference-question = zagadnienie, kwestia, zag, z
reference-article = artykuł
reference-objection = zarzut
reference-contrary = wbrew temu
reference-body = odpowiedź
reference-reply = ad
reference-names =
    CCC: KKK, Katechizm, Katechizmu;
    CIC: KPK, prawo kanoniczne;
    CCEO: KKKW;
    ST: Suma teologiczna;
    GIRM: OWMR, Ogólne wprowadzenie do Mszału Rzymskiego;
    LG: KK;
    GS: KDK;
    DV: KO;
    SC: KL;
    CCCC: KomKKK, Kompendium Katechizmu;
    CSDC: KNSK
