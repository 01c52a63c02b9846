# Model-translated from English; corrections are welcome.

greeting = Hãy thử { $prefix }ask hoặc { $prefix }today. Người điều hành có thể dùng { $prefix }setup để chọn ngôn ngữ, lịch, múi giờ và bài đăng các bài đọc hằng ngày. Chỉ mất một phút.
button-setup = Thiết lập
button-skip = Bỏ qua
button-type = Nhập lựa chọn khác
form-setup-title = { button-setup }
form-setup = Câu trả lời của bạn
setup-choose = Chọn…
setup-how = Trả lời như sau: !setup { $example }. Để giữ nguyên: !setup skip.
setup-language = Tôi nên đăng bằng ngôn ngữ nào?
setup-language-example = Tiếng Việt
setup-calendar = Cộng đồng theo lịch phụng vụ của nước nào?
setup-calendar-example = Việt Nam
setup-zone = Múi giờ của bạn là gì? Chỉ cần một thành phố lớn ở gần.
setup-zone-example = Hà Nội
setup-channel = Tôi nên đăng các bài đọc hằng ngày ở đâu?
setup-time = Tôi nên đăng các bài đọc lúc mấy giờ mỗi ngày?
setup-time-example = 7:00
setup-alerts = Tôi nên báo cho người điều hành về các báo cáo và bài đăng lỗi ở đâu? Hãy chọn nơi chỉ họ đọc được.
setup-alerts-example = #mods:example.org
setup-preview = Đã xong; sau này có thể đổi bằng { $prefix }settings. Đây là bài đăng hôm nay:
word-skip = bỏ qua, không
word-here = ở đây

settings-moderators = Cũng là người điều hành
settings-moderators-see = Discord ẩn các lệnh điều hành với vai trò đó cho đến khi bạn cho phép trong Cài đặt máy chủ, mục Tích hợp.
settings-moderators-unusable = { $platform ->
    [discord] Hãy chọn vai trò không phải ai cũng có.
   *[other] Hãy cho biết cấp thấp nhất được điều hành, ví dụ 25. Cấp đó phải lớn hơn 0.
  }
settings-alerts = Cảnh báo
settings-no-alerts = chưa đặt; báo cáo được gửi cho chủ sở hữu
settings-alerts-unusable = { $platform ->
    [discord] Hãy chọn một kênh văn bản của máy chủ này mà tôi xem và viết được.
   *[other] Hãy cho địa chỉ một phòng có cả bạn và tôi, nơi tôi được viết, hoặc gõ “ở đây”.
  }
settings-care = Liên hệ trợ giúp riêng
settings-no-care = không có

alert-report = Có người báo một câu trả lời của tôi là sai.
alert-how-to-retract = { $platform ->
    [discord] Để rút lại, hãy mở menu của tin nhắn, chọn Ứng dụng, rồi “{ $menu }”.
   *[other] Để rút lại, hãy đến câu trả lời và trả lời ở đó với !retract.
  }
alert-no-channel = Bạn nhận tin này vì chưa chọn nơi nhận cảnh báo bằng { $prefix }settings alerts.
alert-care = Một tin nhắn công khai có thể đến từ người đang cần được giúp đỡ. Tôi đã chỉ cho họ nơi trợ giúp.
alert-post = Một bài đăng hằng ngày bị lỗi: { $result }. Xem thêm ở { $prefix }daily list.
alert-ping = Bài đăng hằng ngày đã gửi nhưng không báo cho ai. { $platform ->
    [discord] Vai trò không còn, hoặc tôi cần: { permission-mention }.
   *[other] Tôi cần: { permission-notify-room }.
  }
alert-unsaved = Có người đã xóa tin nhắn của một câu trả lời đã lưu, nên câu đó bị rút lại và không còn được lưu.
