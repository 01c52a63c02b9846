# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Do AI tạo ra, xin kiểm tra các nguồn · { $credit }

result-nothing = Magisterium AI không tìm thấy gì để hiển thị.
result-yes = Có
result-no = Không
result-file = Tệp đính kèm
result-untitled = Không có tiêu đề
result-page = tr. { $page }
result-cut = Một phần kết quả này không được hiển thị vì quá lớn.
result-left-out = Còn { $count } mục không hiển thị.

answer-empty = Magisterium AI đã gửi một câu trả lời trống. Hãy thử hỏi theo cách khác.
answer-sources = Nguồn
answer-uncited = Tham khảo thêm
answer-no-sources = Câu trả lời này không kèm danh sách nguồn.

search-title = Kết quả cho “{ $query }”
search-none = Không tìm thấy gì cho “{ $query }”. Hãy thử từ khác.
search-pick = Chọn một kết quả để đọc
document-none = Không tìm thấy văn kiện đó. Một số kết quả tìm kiếm chỉ mở được qua liên kết.

quote-work-catechism = Sách Giáo lý của Hội Thánh Công giáo
quote-work-latin-code = Bộ Giáo luật (1983)
quote-work-eastern-code = Bộ Giáo luật các Giáo hội Đông phương
quote-not-understood = Tôi không hiểu tham chiếu đó. Hãy thử theo dạng GLHTCG 1324, GLHTCG 1324-1327, can. 844 §4, LG 11 hoặc ST I, q.2, a.3.
quote-scripture = Đó có vẻ là Kinh Thánh, mà tôi không trích được các đoạn Kinh Thánh. Tôi có thể trích Sách Giáo lý, giáo luật, Tổng luận Thần học và các văn kiện chính của công đồng và các giáo hoàng.
quote-out-of-range = Không có số đó: { $work } được đánh số từ 1 đến { $last }.
quote-too-many = Khoảng đó quá dài. Mỗi lần tôi chỉ trích được tối đa { $most } đoạn.
quote-ambiguous = Chữ viết tắt đó dùng cho nhiều tác phẩm. Bạn muốn nói tác phẩm nào?
quote-pick = Chọn một tác phẩm
quote-not-found = Tôi không tìm thấy bản văn của { $citation }, và sẽ không đưa đoạn khác vào thay thế.
quote-unconfirmed = Tôi không xác nhận được bản văn của { $citation }, và sẽ không đưa đoạn khác vào thay thế.
quote-read-online = Đọc trực tuyến
quote-whole-canon = Tôi không tách riêng được §{ $section }, nên đây là toàn bộ nội dung nhận được của điều luật này.
quote-revised = Quyển VI của Bộ Giáo luật đã được sửa đổi năm 2021. Hãy kiểm tra đây là bản nào trước khi dựa vào.

card-none = Không có kết quả cho “{ $name }”. Hãy kiểm tra chính tả hoặc thử tên đầy đủ hơn.
card-several = Kết quả cho “{ $name }”
card-pick = Chọn kết quả bạn muốn tìm
card-others = Các kết quả khác
card-picture = Hình { $name }

stats-none = Không tìm thấy thống kê cho “{ $diocese }”. Hãy kiểm tra chính tả hoặc thử tên thành phố của giáo phận.
stats-pick = Chọn số liệu để vẽ biểu đồ
stats-unknown-metric = Không có số liệu nào tên “{ $metric }” cho { $diocese }. Hiện có: { $metrics }.
stats-unnamed = Giá trị
stats-latest = Mới nhất
stats-earliest = Sớm nhất
stats-highest = Cao nhất
stats-lowest = Thấp nhất
stats-figure = { $value } vào năm { $year }
stats-gaps = Những năm không có số liệu được để trống.
stats-alt = Biểu đồ { $metric } theo năm của { $diocese }. Sớm nhất: { $earliest }. Mới nhất: { $latest }.
