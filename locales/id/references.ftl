# Model-translated from English; corrections are welcome.

reference-see = bdk, lih, lihat, ensiklik
reference-filler = kitab, injil, surat, menurut, dari, kepada, jemaat, di, santo, konstitusi
reference-first = pertama
reference-second = kedua
reference-third = ketiga
reference-and = dan
reference-to = sampai, sampai dengan, hingga, s/d
reference-next = dan berikutnya
reference-following = dst
reference-number = nomor, artikel, butir
reference-section = paragraf, ayat, alinea
reference-canon = kanon, kan
reference-chapter = bab, pasal
reference-verse = ayat
reference-part = bagian
reference-question = pertanyaan, soal
reference-article = artikel
reference-objection = keberatan
reference-contrary = sebaliknya
reference-body = jawaban
reference-reply = ad
reference-names =
    CCC: KGK, Katekismus;
    CIC: KHK, hukum kanonik;
    CCEO: KKGKT;
    GIRM: PUMR, Pedoman Umum Misale Romawi;
    CCCC: KKGK, Kompendium Katekismus;
    CSDC: KASG
