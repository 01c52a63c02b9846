# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Do AI tạo ra, xin kiểm tra các nguồn · { $credit }

result-nothing = Magisterium AI không tìm thấy gì để hiển thị.
result-yes = Có
result-no = Không
result-file = Tệp đính kèm
result-untitled = Không có tiêu đề
result-page = tr. { $page }
date-plain = { $day } { $month } năm { $year }
result-cut = Một phần kết quả này không được hiển thị vì quá lớn.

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
quote-out-of-range = Không có số đó: { $work } được đánh số từ 1 đến { $last }.
quote-too-many = Khoảng đó quá dài. Mỗi lần tôi chỉ trích được tối đa { $most } đoạn.
quote-ambiguous = Tham chiếu đó có thể hiểu theo nhiều cách. Bạn muốn nói cách nào?
quote-pick = Chọn một đoạn
quote-not-found = Tôi không tìm thấy bản văn của { $citation }, và sẽ không đưa đoạn khác vào thay thế.
quote-unconfirmed = Tôi không xác nhận được bản văn của { $citation }, và sẽ không đưa đoạn khác vào thay thế.
quote-read-online = Đọc trực tuyến
quote-excerpt = Đây có thể chỉ là một trích đoạn. Toàn văn có ở liên kết.
quote-nearest = Tôi không tách riêng được đúng { $citation }, nên đây là đoạn nhận được.
quote-psalm-numbers = Thánh vịnh ở đây đánh số theo bản Híp-ri. Số trong phụng vụ thường nhỏ hơn một.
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
