# Model-translated from English; corrections are welcome.

help-intro = Tôi trả lời các câu hỏi về đức tin Công giáo nhờ Magisterium AI, có dẫn nguồn. Câu trả lời do AI tạo ra nên có thể sai, và tôi không phải là linh mục.
help-moderators = Dành cho người điều hành
help-follow-up = { $platform ->
    [discord] Mỗi câu trả lời mở một chủ đề. Để hỏi tiếp ở đó, hãy bấm nút, nhắc đến tôi hoặc dùng /ask. Trong tin nhắn riêng, bạn chỉ cần viết.
    [matrix] Mỗi câu trả lời mở một chủ đề. Để hỏi tiếp ở đó, hãy dùng !ask, nhắc đến tôi hoặc trả lời tôi. Trong tin nhắn riêng, bạn chỉ cần viết.
   *[other] Bạn chỉ cần viết để hỏi hoặc hỏi tiếp.
  }
help-privacy = Câu hỏi của bạn được gửi đến Magisterium AI mà không kèm tên bạn, kể cả từ phòng được mã hóa hay tin nhắn riêng. { $prefix }forget xóa những gì tôi lưu về bạn.
help-unknown = Tôi không biết lệnh đó. { $prefix }help liệt kê các lệnh tôi biết.
help-ask = Đặt câu hỏi
help-day = Bài đọc và các thánh trong ngày
help-look-up = Tra cứu
help-yours = Yêu cầu của bạn
help-example = Ví dụ:
help-example-ask = Ân sủng là gì?
help-example-day = ngày mai
help-example-look-up = CCC 1324
help-one = { $prefix }help kèm tên lệnh sẽ giải thích lệnh đó.

button-back = Quay lại
button-more = Xem tiếp
button-details = Chi tiết
button-follow-up = Hỏi tiếp
button-ask-readings = Hỏi về các bài đọc này
button-cancel = Hủy
button-retry = Thử lại
button-collect = Nhận câu trả lời của tôi
button-link-account = Dán địa chỉ
form-question-title = Hỏi Magisterium AI
form-question = Câu hỏi của bạn
form-paste-title = { form-question-title }
form-paste = Dán nội dung và câu hỏi vào đây
form-address-title = Liên kết tài khoản
form-address = Địa chỉ mà trình duyệt đã mở
hint-more = Gõ !more để xem trang tiếp theo.
hint-details = Gõ !more để xem chi tiết.
hint-pick = Gõ !pick kèm một số để chọn.
hint-cancel = Gõ !cancel để rút lại.
hint-retry = Gõ !retry để thử lại.
hint-ask-readings = Hãy trả lời tin nhắn này để hỏi về các bài đọc.
page-of = Trang { $page }/{ $pages }
picture = Hình ảnh

option-missing = Còn thiếu { $option }: { $usage }
option-too-long = Nội dung đó dài { $length } ký tự, mà tôi chỉ nhận tối đa { $most }.
option-not-a-number = { $option } phải là số nguyên lớn hơn 0.
option-not-a-person = Hãy nhắc đến người đó hoặc cho biết ID đầy đủ của họ.
option-not-one-of = Hãy chọn một trong: { $choices }.
question-empty = Câu hỏi đang để trống.
about-nothing = Tin nhắn đó không có chữ nào để hỏi.
day-not-a-date = Tôi không hiểu ngày đó. Hãy thử ngày mai, 19 tháng 3 hoặc 2027-03-19.
day-ambiguous = { $typed } có thể hiểu là hai ngày khác nhau.
day-several = Có nhiều lễ mang tên đó.
day-which = Ngày nào?
readings-for = Các bài đọc: { $occasion }
lead-also = Cũng trong ngày này
lead-vigil = { $solemnity }, lễ vọng chiều nay
lead-bishops-page = Trên trang của các giám mục
week-from = Từ { $date }
week-countries-differ = Đây là Lịch chung Rôma. Một số nước có thể khác.
pick-range = Hãy chọn một số từ 1 đến { $most }.
pick-nothing = Ở đây không có danh sách nào để chọn.
more-nothing = Ở đây không còn trang nào nữa.
reply-expired = Tôi không còn giữ nội dung đó. Xin chạy lại lệnh.
reply-lost = Câu trả lời này bị hỏng ở phía tôi nên tôi không thể hiển thị. Xin hỏi lại.
conversation-lost = Một câu hỏi được đặt ở đây đã bị mất do lỗi ở phía tôi. Nếu đó là câu hỏi của bạn, xin hỏi lại.
not-yours = Mục đó là của người khác.

access-not-here = Lệnh đó chỉ dùng được trong máy chủ hoặc phòng.
access-moderators = { $platform ->
    [discord] Chỉ người điều hành mới làm được việc đó: cần có quyền Quản Lý Máy Chủ.
   *[other] Chỉ người điều hành mới làm được việc đó: cần có cấp quyền 50.
  }
access-blocked = Người điều hành đã chặn bạn đặt câu hỏi ở đây.
access-paused = Người điều hành đang cho tôi tạm dừng ở đây.
access-channels = Ở đây tôi chỉ nhận câu hỏi trong:
access-roles = Người điều hành chỉ cho phép một số vai trò đặt câu hỏi ở đây.
access-stranger = Bạn không thể dùng bot này ở đây. Bot chỉ phục vụ các cộng đoàn do người vận hành chọn.
access-unchecked = Hiện tôi chưa kiểm tra được bạn có thuộc một cộng đồng của tôi hay không. Xin thử lại sau ít phút.

thread-unnamed = Một câu hỏi
neutral-person = một người
neutral-role = một nhóm
neutral-channel = một kênh
neutral-file = một tệp
new-done = Tôi đã quên cuộc trò chuyện này. Câu hỏi tiếp theo của bạn sẽ mở cuộc trò chuyện mới.
new-not-here = Ở đây, mỗi câu hỏi không nằm trong một chủ đề (thread) sẽ tự bắt đầu một cuộc trò chuyện mới.
private-greeting = Hãy viết câu hỏi ở đây, nơi chỉ mình bạn thấy câu trả lời của tôi. Câu hỏi vẫn sẽ được gửi đến Magisterium AI.
private-opened = Tôi đã nhắn tin riêng cho bạn.
private-failed = Tôi không nhắn tin riêng cho bạn được, nên chưa có câu hỏi nào được gửi đi. Bạn hãy thử nhắn trực tiếp cho tôi.
hint-undecrypted = Tôi không giải mã được một tin nhắn ở đây vì chưa nhận được khóa. Nếu tin đó gửi cho tôi, xin gửi lại và kiểm tra xem ứng dụng của bạn có gửi khóa cho các thiết bị chưa xác minh không.
hint-withheld = Discord không cho tôi đọc các tin trả lời tin nhắn đó. Để hỏi về nó, hãy nhắc đến tôi trong tin trả lời.
hint-subject-withheld = { $platform ->
    [discord] Tôi không đọc được tin nhắn mà bạn trả lời. Hãy mở menu của nó, chọn Ứng dụng, rồi “{ $menu }”. Hoặc hỏi tôi mà không trả lời tin đó.
   *[other] Tôi không đọc được chữ nào trong tin nhắn mà bạn trả lời. Xin chép lời đó vào câu hỏi của bạn.
  }
hint-role-mention = Bạn đã nhắc đến vai trò của tôi, nên Discord không cho tôi đọc tin nhắn. Hãy dùng /ask, hoặc chọn tôi chứ không phải vai trò trong danh sách @.
hint-not-text = Tôi chỉ đọc được chữ gõ, không đọc được tin chuyển tiếp, tệp, hình hay tin thoại. Xin viết câu hỏi trong một tin nhắn riêng.
hint-no-question = Bạn muốn biết điều gì về tin nhắn đó? Hãy trả lời lại tin nhắn ấy và viết câu hỏi sau tên tôi.
hint-unknown-button = { reply-expired }
small-talk = Bình an ở cùng bạn. Khi nào có thắc mắc, xin cứ hỏi tôi.
about-message = Về: “{ $text }”
about-readings = Về các bài đọc { $date }
lead-thread = Phần còn lại và các nguồn nằm trong chủ đề, hoặc sau nút { button-more }.
lead-more = Đây chỉ là phần mở đầu.
answer-ready = Câu trả lời của bạn đã có.
refused-flood = Bạn đã nhận nhiều câu trả lời của tôi trong thời gian ngắn, nên tôi sẽ tạm không trả lời bạn công khai.
trouble-store = Đã có lỗi ở phía tôi nên yêu cầu của bạn chưa được lưu. Xin thử lại sau giây lát.
forget-done = Tôi đã xóa các câu hỏi, câu trả lời và cuộc trò chuyện của bạn. Các tin nhắn đã đăng vẫn còn đó. Trong một giờ, tôi chỉ giữ lại số lần bạn đã hỏi.

working = Đang xử lý…
queue-place = Bạn ở vị trí số { $place } trong hàng chờ. Dự kiến bạn sẽ có câu trả lời
queue-running = Câu trả lời của bạn đang được soạn.
queue-elsewhere = Câu trả lời sẽ xuất hiện ở nơi đang diễn ra cuộc trò chuyện.
queue-private = Nếu mất hơn 15 phút, tôi sẽ giữ câu trả lời trong 24 giờ. Hãy bấm nút hoặc dùng /status để nhận.
wait-seconds = sau khoảng { $seconds } giây
wait-minutes = sau khoảng { $minutes } phút
refused-waiting = Bạn đã có { $most } câu hỏi đang chờ. Hãy đợi câu trả lời hoặc dùng { $prefix }cancel.
refused-hourly = Bạn đã đạt giới hạn câu hỏi mỗi giờ ({ $most }). Bạn có thể hỏi tiếp
refused-lookups = Bạn đã có vài lượt tra cứu đang chờ. Xin đợi các lượt đó xong trước.
refused-full = Hàng chờ đã đầy và sẽ phải đợi quá lâu, nên tôi chưa nhận yêu cầu này. Xin thử lại sau.
refused-search = Chuyển sang tìm trong các văn kiện
refused-no-account = Tôi chỉ trả lời ở những cộng đoàn đã liên kết tài khoản Magisterium riêng. Người điều hành có thể liên kết bằng { $prefix }settings account.
cancel-done = Yêu cầu của bạn đã được rút lại.
cancel-withdrawn = Yêu cầu này đã được rút lại.
cancel-nothing = Bạn không có yêu cầu nào đang chờ.
retry-nothing = Bạn không có yêu cầu bị lỗi nào để thử lại.
status-well = Tôi không ghi nhận sự cố nào với Magisterium AI.
status-retrying = Một số yêu cầu gửi đến Magisterium AI bị lỗi, và tôi đang thử lại.
status-outage = Magisterium AI đã ngừng hoạt động { $minutes } phút. Tôi vẫn giữ các câu hỏi đang chờ và sẽ thử lại
status-lost = Một yêu cầu của bạn đã bị mất do lỗi ở phía tôi. Xin gửi lại.
status-slowed = Magisterium AI đã yêu cầu tôi chậm lại một lát.
status-queue = Câu hỏi đang chờ: { $waiting }. Đang được trả lời: { $running }.
status-nothing = Bạn không có yêu cầu nào đang chờ.

fault-rate-limited = Đã hết hạn mức của Magisterium AI; hãy thử lại sau { $seconds } giây.
fault-protocol = Magisterium AI không hiểu yêu cầu của tôi. Xin báo lỗi này cho người vận hành bot.
fault-invalid = Magisterium AI đã từ chối yêu cầu đó vì không hợp lệ.
fault-no-task = Magisterium AI không có tác vụ đó, hoặc tác vụ đã hết hạn.
fault-no-skill = Magisterium AI không hỗ trợ loại yêu cầu đó.
fault-signed-out = Tôi chưa đăng nhập Magisterium AI, và người vận hành bot cần đăng nhập.
fault-no-plan = Tài khoản Magisterium của bot cần có gói trả phí, việc này do người vận hành lo liệu.
fault-own-account = Tài khoản Magisterium của cộng đoàn này đã đăng xuất hoặc không có gói trả phí, và người điều hành cần liên kết lại.
fault-service = Magisterium AI hiện đang gặp sự cố.
fault-unreadable = Magisterium AI đã gửi một phản hồi mà tôi không đọc được.
fault-too-large = Magisterium AI đã gửi một phản hồi quá lớn nên không hiển thị được.
fault-timeout = Magisterium AI mất quá nhiều thời gian để trả lời.
fault-unreachable = Tôi không kết nối được với Magisterium AI.
fault-canceled = Magisterium AI đã hủy yêu cầu đó.
fault-failed = Magisterium AI không trả lời được câu đó.
fault-reason = Magisterium AI không trả lời được câu đó. Lý do: “{ $reason }”
fault-not-found = Không tìm thấy gì; hãy thử từ khác. Magisterium AI cho biết: “{ $reason }”
fault-stale = Yêu cầu của bạn đã chờ hơn một ngày nên tôi không xử lý nữa.

notice-signed-out = Ambo chưa đăng nhập Magisterium AI nên không thể trả lời. Hãy chạy "ambo login" trên máy của Ambo, hoặc thay magisterium.token.
notice-no-plan = Tài khoản Magisterium của Ambo cần có gói trả phí (Pro, Organization hoặc Enterprise). Khi chưa có gói, Ambo không thể trả lời.
notice-outage = Các lượt gọi Magisterium AI đã thất bại trong { $minutes } phút: { $cause }. Ambo vẫn tiếp tục thử và sẽ báo khi hoạt động lại.
notice-outage-over = Magisterium AI đã hoạt động lại, sau { $minutes } phút.
notice-set-aside = Ambo đã tách riêng các dòng dữ liệu không dùng được: { $rows }, từ { $tables }. Phần còn lại vẫn chạy. Nhật ký ghi rõ các dòng đó, và "ambo doctor" đếm chúng.
notice-guest = Có người đã thêm Ambo vào máy chủ { $id }; máy chủ này không được dùng hạn mức của bạn, nhưng có thể liên kết tài khoản riêng. Để chấp nhận, hãy ghi nó cùng các máy chủ khác của bạn vào discord.servers.
notice-platform = Ambo không thể hoạt động trên { $platform }: { $cause }

care-self-harm = Nếu bạn đang nghĩ đến việc làm hại bản thân, xin hãy nói chuyện với một ai đó ngay bây giờ. Sự sống của bạn rất quý giá, còn tôi chỉ là một chương trình máy tính. Nếu bạn đang gặp nguy hiểm, hãy gọi số khẩn cấp tại nơi bạn ở.
care-self-harm-contacts = Các đường dây hỗ trợ miễn phí và bảo mật tại quốc gia của bạn: https://findahelpline.com
care-abuse = Nếu bạn hoặc ai đó đã bị xâm hại hay bạo hành, đó không phải là lỗi của nạn nhân, và có những người sẵn sàng giúp đỡ. Tôi chỉ là một chương trình máy tính và không thể tiếp nhận trình báo.
care-abuse-contacts = Xin hãy báo cho cảnh sát hoặc cơ quan bảo vệ trẻ em hay người lớn tại địa phương. Nếu có ai đang gặp nguy hiểm, hãy gọi ngay số khẩn cấp.
care-confession = Tôi là một chương trình máy tính: tôi không thể nghe xưng tội hay ban phép xá giải, và những gì viết ở đây không được ấn tín tòa giải tội bảo vệ.
care-confession-contacts = Linh mục ở bất kỳ giáo xứ Công giáo nào cũng sẵn lòng giải tội cho bạn.

content-both = Các bài đọc và các thánh
content-readings = Các bài đọc
content-saints = Các thánh
content-sunday = Các bài đọc Chúa Nhật tới
content-week = Trong tuần
daily-unknown-content = Bài đăng có thể là readings, saints, both, sunday hoặc week.
daily-added = Đã thêm. Ba bài đăng sắp tới:
daily-edited = Đã thay đổi. Ba bài đăng kế tiếp:
daily-missing = Tôi không thể đăng ở đó. Tôi cần: { $permissions }.
daily-wanted = Bài vẫn đăng được, nhưng sẽ tốt hơn nếu tôi có thêm: { $permissions }.
daily-not-here = Đó không phải là kênh của cộng đoàn này mà tôi có thể đăng bài.
daily-bad-role = { $platform ->
    [discord] Đó không phải là vai trò của máy chủ này.
   *[other] Vai trò duy nhất tôi có thể thông báo ở đây là @room.
  }
daily-unchecked = Hiện tôi chưa kiểm tra được kênh đó. Xin thử lại.
daily-exists = Lịch đăng đó đã có, với ID { $id }.
daily-too-many = Mỗi cộng đoàn có tối đa { $most } lịch đăng.
daily-none = Ở đây chưa có lịch đăng nào. Hãy thêm bằng { $prefix }daily add.
daily-unknown = Ở đây không có lịch đăng { $id }. { $prefix }daily list cho biết các ID.
daily-from-file = Lịch đăng đó nằm trong bot.toml của người vận hành, nên chỉ họ mới sửa hoặc xóa được. Bạn có thể tạm dừng bằng { $prefix }daily pause.
daily-removed = Đã xóa lịch đăng { $id }.
daily-next = Lần tới: { $time }
daily-overdue = Đã đến hạn từ { $time }
daily-awaiting-texts = Kế tiếp: { $time }. Chủ đề của bài đăng trước vẫn đang chờ Magisterium AI.
daily-paused = Tạm dừng
daily-ended = Đã kết thúc
daily-never = Chưa chạy lần nào
daily-last = Lần trước: { $time }, { $result }
result-posted = đã đăng
result-partial = đã đăng, nhưng Magisterium AI không cung cấp đủ bản văn
result-no-content = không đăng được, vì Magisterium AI không cung cấp nội dung
result-missed = không đăng được, vì hôm đó tôi không hoạt động
result-unreachable = không đăng được, vì dịch vụ trò chuyện không nhận tin nhắn
result-forbidden = không đăng được, vì tôi không có quyền đăng ở đó
result-rejected = không đăng được, vì nội dung bị từ chối, có thể do bộ lọc
result-gone = không đăng được, vì kênh không còn nữa
result-closed = không đăng, vì khi đó tôi không phục vụ cộng đồng này

permission-view = Xem Kênh
permission-send = Gửi Tin Nhắn
permission-embed = Nhúng Liên Kết
permission-history = Xem Lịch Sử Tin Nhắn
permission-threads = Tạo Chủ Đề Công Khai
permission-send-in-threads = Gửi Tin Nhắn trong Chủ Đề
permission-mention = Đề cập @everyone, @here và Tất Cả Vai Trò, hoặc một vai trò mà ai cũng có thể đề cập
permission-speak = cấp quyền được phép gửi tin nhắn
permission-notify-room = cấp quyền được phép thông báo cho cả phòng

settings-state = Trạng thái
settings-answering = đang hoạt động
settings-paused = tạm dừng
settings-language = Ngôn ngữ
settings-timezone = Múi giờ
settings-calendar = Lịch phụng vụ
settings-no-calendar = chưa chọn
settings-channels = Nơi được hỏi
settings-everywhere = mọi nơi
settings-roles = Ai được hỏi
settings-everyone = mọi người
settings-level = cấp quyền { $level } trở lên
settings-caps = Số câu hỏi mỗi người
settings-caps-value = { $waiting } câu đang chờ, { $hourly } câu mỗi giờ
settings-length = Độ dài câu trả lời
settings-length-short = ngắn
settings-length-medium = vừa
settings-length-full = đầy đủ
settings-blocked = Bị chặn
settings-nobody = không có ai
settings-account = Tài khoản Magisterium
settings-account-operator = của người vận hành
settings-account-own = của riêng cộng đoàn này
settings-account-lapsed = của riêng cộng đoàn này, cần liên kết lại
settings-account-none = chưa có, cần liên kết một tài khoản
settings-usage = 30 ngày qua
settings-usage-counts = { $questions } câu hỏi, { $lookups } lượt tra cứu, { $posts } bài đăng hằng ngày
settings-above-cap = Người vận hành cho phép tối đa { $most } đối với { $option }.
settings-audience = { $platform ->
    [discord] Hãy chọn một vai trò, một kênh hoặc cả hai.
   *[other] Hãy cho biết cấp quyền thấp nhất được phép hỏi, ví dụ 10.
  }
settings-list-full = Danh sách đó đã đầy: tối đa là { $most }.
settings-not-listed = Mục đó không có trong danh sách.
settings-lost = Cài đặt của cộng đồng này bị hỏng nên tôi tạm dừng ở đây. Người điều hành có thể cài đặt lại, rồi dùng { $prefix }settings resume.

account-steps = Hãy mở liên kết bên dưới và đăng nhập Magisterium. Sau đó trình duyệt sẽ chuyển đến một địa chỉ trên 127.0.0.1 không tải được. Trong vòng 15 phút, hãy sao chép toàn bộ địa chỉ đó và { $platform ->
    [discord] bấm nút để dán vào.
   *[other] gửi cho tôi ở đây.
  }
account-open = Đăng nhập Magisterium
account-linked = Đã liên kết tài khoản. Cộng đoàn này giờ có hạn mức và hàng chờ riêng.
account-unlinked = Đã hủy liên kết tài khoản và xóa các mã truy cập của tài khoản đó.
account-not-linked = Cộng đoàn này chưa liên kết tài khoản riêng.
account-no-link = Đó có vẻ là địa chỉ đăng nhập, nhưng tôi không chờ địa chỉ nào. Người điều hành có thể bắt đầu lại bằng { $prefix }settings account.
account-wrong-address = Đó không phải là địa chỉ của lần đăng nhập này. Hãy sao chép toàn bộ địa chỉ mà trình duyệt đã mở.
account-refused = Magisterium đã từ chối lần đăng nhập đó. Xin bắt đầu lại.

terminal-welcome = Hãy viết câu hỏi, hoặc !help để xem các lệnh. Ctrl-D kết thúc cuộc trò chuyện.
terminal-sample = Đây là bản dùng thử: mọi phản hồi đều là mẫu có sẵn, và không có gì được gửi đến Magisterium AI.
