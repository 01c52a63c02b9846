# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, ngày { $day } { $month } năm { $year }
date-in-week = { $weekday }, { $day }
date-with-time = { $date } lúc { $time }
date-impossible = Không có ngày đó. Hãy kiểm tra lại ngày và tháng.
date-out-of-range = Hãy chọn một năm từ { $first } đến { $last }.

when-unreadable = Tôi không hiểu giờ đó. Hãy thử 07:00, 7h30, Thứ Tư 18:30 hoặc t2-t6 7:00.
when-ambiguous = Có thể hiểu là “{ $one }” hoặc “{ $other }”. Hãy nhập điều bạn muốn.
when-which-day = Điều đó có thể là “{ $one }” hoặc mỗi tuần một lần vào ngày khác. Hãy nhập thứ và giờ bạn muốn.
when-bad-cron = Biểu thức cron không hợp lệ. Năm trường của nó là phút, giờ, ngày, tháng và thứ, ví dụ 30 18 * * 3.
when-seconds = Cron ở đây có năm trường, không có giây hay năm: phút, giờ, ngày, tháng và thứ.
when-too-often = Lịch đăng chỉ được chạy tối đa mỗi giờ một lần. Hãy chọn một phút duy nhất.
when-never = Lịch đăng đó sẽ không bao giờ chạy. Hãy kiểm tra lại ngày và tháng.

zone-unknown = Tôi không biết múi giờ đó. Hãy cho tên múi giờ hoặc thành phố chính, ví dụ America/Chicago hoặc Hồ Chí Minh.
zone-near = Tôi không biết múi giờ đó. Có phải bạn muốn nói { $suggestion }?
zone-several = Có nhiều múi giờ mang tên đó. Hãy chọn một: { $zones }.
zone-offset = Độ lệch cố định không theo việc đổi giờ. Hãy nêu một địa điểm, ví dụ { $suggestion }.

## The liturgical year

calendar-general = Lễ Hiển Linh, Thăng Thiên và Mình Máu Thánh Chúa vào đúng ngày
calendar-on-sunday = Mừng vào Chúa Nhật: { $feasts }
calendar-unknown = Tôi không biết lịch đó. Hãy liệt kê các lễ mừng vào Chúa Nhật (Hiển Linh, Thăng Thiên, Mình Máu Thánh Chúa), hoặc chọn một trong: { $presets }.
calendar-choose = Lịch này không có các lễ riêng của quốc gia. Người điều hành có thể chọn quốc gia bằng { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Các lịch mừng cùng những lễ ấy vào Chúa Nhật: { $presets }.
calendar-countries-differ = Đây là Lịch Rôma Chung. Một số quốc gia mừng lễ khác vào ngày này.

liturgy-colour-green = Xanh lá
liturgy-colour-violet = Tím
liturgy-colour-rose = Hồng
liturgy-colour-white = Trắng
liturgy-colour-red = Đỏ

liturgy-season-advent = Mùa Vọng
liturgy-season-lent = Mùa Chay
liturgy-season-easter = Phục Sinh
liturgy-season-ordinary = Thường Niên

liturgy-with-cycle = { $day }, Năm { $cycle }
liturgy-sunday = Chúa Nhật { $week } { $season }
liturgy-weekday = { $weekday } tuần { $week } { $season }
liturgy-christmas-octave = { $weekday } trong tuần Bát Nhật Giáng Sinh
liturgy-christmas-time = { $weekday } Mùa Giáng Sinh
liturgy-after-ash-wednesday = { $weekday } sau Lễ Tro
liturgy-holy-week = { $weekday } Tuần Thánh
liturgy-easter-octave = { $weekday } trong tuần Bát Nhật Phục Sinh

liturgy-rank-triduum = Tam Nhật Vượt Qua
liturgy-rank-solemnity = Lễ trọng
liturgy-rank-feast = Lễ kính
liturgy-rank-memorial = Lễ nhớ
liturgy-rank-optional-memorial = Lễ nhớ tùy ý

liturgy-duty-holy-day = Lễ buộc
liturgy-duty-fast-and-abstinence = Giữ chay và kiêng thịt
liturgy-duty-abstinence = Kiêng thịt
liturgy-duty-penance = Đền tội ngày thứ Sáu: kiêng thịt hoặc làm việc đền tội khác
liturgy-duty-universal-short = { $duty } (luật chung)
liturgy-duty-universal = { $duty } (luật chung; quy định của các giám mục địa phương có thể khác)

liturgy-mass-day = Lễ ban ngày
liturgy-mass-vigil = Lễ Vọng
liturgy-mass-night = Lễ Đêm
liturgy-mass-dawn = Lễ Rạng Đông
liturgy-mass-evening = Lễ chiều
liturgy-mass-chrism = Lễ Truyền Dầu
liturgy-mass-lords-supper = Lễ Tiệc Ly
liturgy-mass-easter-vigil = Đêm Vọng Phục Sinh
liturgy-mass-for-the-dead = Lễ cầu hồn (một trong nhiều lựa chọn)

liturgy-reading-first = Bài đọc 1
liturgy-reading-psalm = Đáp ca
liturgy-reading-second = Bài đọc 2
liturgy-reading-numbered = Bài đọc { $number }
liturgy-reading-epistle = Thánh thư
liturgy-reading-gospel = Tin Mừng
liturgy-or = hoặc
