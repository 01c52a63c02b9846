# Model-translated from English; corrections are welcome.

reference-see = cf, cfr, ver, véase, encíclica, exhortación, apostólica
reference-filler = el, la, los, las, de, del, a, según, libro, evangelio, carta, san, santo, pablo, profeta, apóstol,
    tomás, aquino, constitución, ra, da
reference-first = primera, primero, primer
reference-second = segunda
reference-third = tercera
reference-and = y
reference-to = a, al, hasta, hasta el
reference-next = s, sig
reference-following = ss, y ss, y siguientes
reference-number = núm, núms, nro, número, números, numeral, numerales, punto, puntos
reference-section = párrafo, párrafos, párr, parágrafo, apartado
reference-canon = canon, cánones, cán
reference-chapter = capítulo, cap
reference-verse = versículo, versículos
reference-part = parte
reference-question = cuestión
reference-article = artículo
reference-objection = objeción
reference-contrary = en cambio
reference-body = cuerpo
reference-reply = ad
reference-names =
    CCC: CEC, CatIC, Catecismo;
    CIC: CDC, derecho canónico;
    ST: Suma, Suma Teológica, Suma de Teología;
    GIRM: OGMR, Instrucción General del Misal Romano, Ordenación General del Misal Romano;
    CCCC: Compendio del Catecismo;
    CSDC: CDSI, Compendio de la Doctrina Social de la Iglesia
