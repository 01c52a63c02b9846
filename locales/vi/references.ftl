# Model-translated from English; corrections are welcome.

reference-see = x, xem, thông điệp, tông huấn
reference-filler = sách, tin mừng, phúc âm, theo, thánh, thư, gửi, tín hữu, của, trong, từ, ngôn sứ, hiến chế
reference-first = thứ nhất
reference-second = thứ hai
reference-third = thứ ba
reference-and = và
reference-to = đến, tới
reference-next = t
reference-following = tt
reference-number = số, các số, câu
reference-section = triệt, khoản, đoạn
reference-canon = điều, các điều
reference-chapter = chương
reference-verse = câu
reference-part = phần
reference-question = câu hỏi, vấn đề
reference-article = mục, tiết
reference-objection = vấn nạn
reference-contrary = trái lại
reference-body = trả lời
reference-reply = ad
reference-names =
    CCC: GLHTCG, GLCG, GLGHCG, SGL, SGLHTCG, Giáo lý, Giáo lý Công giáo, Giáo lý Hội Thánh Công giáo, Giáo lý của Hội Thánh Công giáo;
    CIC: GL, BGL, Giáo luật;
    ST: Tổng luận thần học;
    GIRM: QCSL, QCTQ, Quy chế tổng quát Sách lễ Rôma;
    LG: GH;
    GS: MV;
    DV: MK;
    SC: PV
