# Model-translated from English; corrections are welcome.

reference-see = cf, ver, veja, conforme, encíclica, exortação, apostólica
reference-filler = o, a, os, aos, do, da, dos, de, segundo, livro, evangelho, carta, são, paulo, constituição
reference-first = primeira, primeiro
reference-second = segunda
reference-third = terceira
reference-and = e
reference-to = a, ao, até, até o
reference-next = s, seg
reference-following = ss, e ss, e seguintes
reference-number = número, números, item, ponto
reference-section = parágrafo, parágrafos
reference-canon = cânon, cânone, cânones, cân
reference-chapter = capítulo
reference-verse = versículo
reference-part = parte
reference-question = questão
reference-article = artigo
reference-objection = objeção
reference-contrary = em contrário
reference-body = corpo
reference-reply = ad
reference-names =
    CCC: CIgC, Catecismo;
    CIC: CDC, direito canônico;
    ST: Suma, Suma Teológica;
    GIRM: Instrução Geral do Missal Romano;
    CCCC: Compêndio do Catecismo;
    CSDC: CDSI, Compêndio da Doutrina Social da Igreja
