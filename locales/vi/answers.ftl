# Model-translated from English; corrections are welcome.

button-report = Báo sai
hint-report = Nếu sai, hãy trả lời bằng !report.
form-report-title = Báo cho người điều hành
form-report = Sai ở đâu? (không bắt buộc)
form-save-title = { menu-save }
form-save = Tiêu đề (để trống sẽ dùng câu hỏi)
form-retract-title = { menu-retract }
form-retract = Lời nhắn để lại (không bắt buộc)
go-to-message = Xem tin nhắn
answer-reply-to-one = Hãy viết lệnh đó khi trả lời tin nhắn bạn muốn nói đến.
answer-unknown = Đó không phải câu trả lời công khai của tôi ở đây trong 30 ngày qua.
answer-retracted = Câu trả lời đó đã được rút lại.
report-done = Cảm ơn bạn. Tôi sẽ báo cho người điều hành.
report-kept = Cảm ơn bạn. Tôi đã ghi nhận nhưng không nhắn được cho người điều hành, xin bạn báo cho họ.
report-known = Cảm ơn bạn. Câu trả lời đó đã được báo rồi.
retract-note = Người điều hành đã rút lại một câu trả lời của tôi ở đây.
retract-note-on = Người điều hành đã rút lại câu trả lời của tôi cho “{ $question }”.
retract-done = Câu trả lời và mọi bản sao ở đây đã được rút lại.
save-off = Người vận hành bot đã tắt việc lưu câu trả lời.
save-private = Không thể lưu câu trả lời riêng tư.
save-too-old = Tôi không còn nội dung câu trả lời đó. Tôi chỉ giữ 7 ngày, trừ khi người hỏi yêu cầu xóa.
save-needs-title = Câu trả lời đó cần một tiêu đề có ít nhất một từ.
save-title-taken = Tiêu đề đó đã có. Hãy chọn tiêu đề khác, hoặc xóa câu trả lời kia bằng { $prefix }unsave.
save-full = Một cộng đồng có thể lưu { $most } câu trả lời. Hãy xóa bớt bằng { $prefix }unsave.
save-done = Đã lưu với tiêu đề “{ $title }”. Mọi người ở đây có thể tìm bằng { $prefix }faq.
unsave-done = “{ $title }” không còn được lưu.
unsave-which = Tôi nên xóa câu nào?

faq-empty = Ở đây chưa lưu câu trả lời nào. { $platform ->
    [discord] Người điều hành có thể lưu từ menu của tin nhắn: Ứng dụng, rồi “{ $menu }”.
   *[other] Người điều hành có thể lưu bằng cách trả lời tin nhắn với !save.
  }
faq-list = Số câu trả lời đã lưu: { $count }. Gõ { $prefix }faq và một từ trong tiêu đề để xem.
faq-none = Không có tiêu đề nào chứa những từ đó. Gõ { $prefix }faq để xem tất cả.
faq-which = Có phải bạn tìm một trong những câu này?
faq-menu = Câu trả lời đã lưu
faq-date = Do người điều hành lưu. Trả lời vào { $date }.
similar-menu = Hoặc chọn một trong các câu này cho nhanh hơn
similar-gone = Gợi ý đó không còn nữa. Xin hãy hỏi bằng lời của bạn.
repeat-told = Tôi vừa trả lời câu đó ở đây.
repeat-waiting = Câu đó vừa được hỏi ở đây. Tôi sẽ báo khi có câu trả lời.
