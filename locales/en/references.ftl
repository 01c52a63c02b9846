# The words of a typed reference. Each message is a list of spellings; case, accents, spaces and marks do not count.
# `see` may stand before any title, and `filler` before one that Ambo knows. `next` is "f." and `following` is "ff.".
# `names` gives other names for the works in src/magisterium/reference/works.rs, after each one's short form.
# The books of the Bible are in liturgy/book_names.txt.

reference-see = cf, cfr, see, also, compare, quote, the, encyclical, exhortation, apostolic
reference-filler = of, from, in, to, according, book, gospel, letter, epistle, holy, bible, saint, st, nd, rd, paul,
    prophet, thomas, aquinas, constitution, dogmatic, pastoral, decree, declaration
reference-first = I, first
reference-second = II, second
reference-third = III, third
reference-and = and
reference-to = to, through, thru, till, until
reference-next = f
reference-following = ff, and following, et seq
reference-number = n, nn, no, nos, nr, num, number, numbers, art, point
reference-section = paragraph, paragraphs, para, paras, par, section, sections, sect, sec
reference-canon = canon, canons, can, cann, cans, c, cc
reference-chapter = chapter, chapters, chap, ch
reference-verse = verse, verses, v, vv, vs
reference-part = part, pars, pt
reference-question = q, qu, question, quaestio
reference-article = a, art, article, articulus
reference-objection = arg, obj, objection
reference-contrary = s.c., sed contra
reference-body = co, c, corp, corpus, resp, respondeo
reference-reply = ad, reply, reply to
reference-names =
    CCC: CIC, Catechism, Catholic Catechism;
    CIC: CIC, CIC/83, CJC, canon law, Codex Iuris Canonici;
    CIC/1917: CIC/17;
    CCEO: CCEO 1990, Eastern Code, Codex Canonum Ecclesiarum Orientalium;
    ST: STh, Summa, Summa Theologica, Summa Theol;
    GIRM: IGMR;
    CiV: CV;
    ChV: CV;
    CCCC: Compendium of the Catechism, Compendium CCC
