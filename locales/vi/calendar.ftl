# Model-translated from English; corrections are welcome.

## Word lists: Ambo reads every spelling, in any case and without accents, and writes the first.

date-month-1 = tháng 1, thg 1, tháng một, tháng giêng
date-month-2 = tháng 2, thg 2, tháng hai
date-month-3 = tháng 3, thg 3, tháng ba
date-month-4 = tháng 4, thg 4, tháng tư
date-month-5 = tháng 5, thg 5, tháng năm
date-month-6 = tháng 6, thg 6, tháng sáu
date-month-7 = tháng 7, thg 7, tháng bảy
date-month-8 = tháng 8, thg 8, tháng tám
date-month-9 = tháng 9, thg 9, tháng chín
date-month-10 = tháng 10, thg 10, tháng mười
date-month-11 = tháng 11, thg 11, tháng mười một
date-month-12 = tháng 12, thg 12, tháng mười hai

date-weekday-1 = Thứ Hai, thứ 2, t2
date-weekday-2 = Thứ Ba, thứ 3, t3
date-weekday-3 = Thứ Tư, thứ 4, t4
date-weekday-4 = Thứ Năm, thứ 5, t5
date-weekday-5 = Thứ Sáu, thứ 6, t6
date-weekday-6 = Thứ Bảy, thứ 7, t7
date-weekday-7 = Chúa Nhật, Chủ Nhật, cn

date-yesterday = hôm qua
date-today = hôm nay
date-tomorrow = ngày mai, mai
date-after-tomorrow = ngày kia
date-next = tới, sau, sắp tới
date-last = trước, vừa qua, vừa rồi
date-ignored = ngày, năm, này, vào, mùng, mồng

when-through = đến
when-every = mỗi
when-hour = giờ, h, g
when-am = sáng
when-pm = chiều, tối
when-ignored = lúc, vào, và, từ, phút, mỗi ngày, hằng ngày, hằng tuần

calendar-epiphany = Hiển Linh
calendar-ascension = Thăng Thiên, Chúa Lên Trời
calendar-corpus-christi = Mình Máu Thánh Chúa, Mình Máu Thánh
calendar-ignored = và, lễ, vào Chúa Nhật

## Dates, times and zones

date-full = { $weekday }, ngày { $day } { $month } năm { $year }
date-in-week = { $weekday }, { $day }
date-with-time = { $date } lúc { $time }
date-impossible = Không có ngày đó. Hãy kiểm tra lại ngày và tháng.
date-out-of-range = Hãy chọn một năm từ { $first } đến { $last }.

when-unreadable = Tôi không hiểu giờ đó. Hãy thử 07:00, 7h30, Thứ Tư 18:30 hoặc t2-t6 7:00.
when-bad-cron = Biểu thức cron không hợp lệ. Năm trường của nó là phút, giờ, ngày, tháng và thứ, ví dụ 30 18 * * 3.
when-seconds = Cron ở đây có năm trường, không có giây hay năm: phút, giờ, ngày, tháng và thứ.
when-too-often = Lịch đăng chỉ được chạy tối đa mỗi giờ một lần. Hãy chọn một phút duy nhất.
when-never = Lịch đăng đó sẽ không bao giờ chạy. Hãy kiểm tra lại ngày và tháng.

zone-unknown = Tôi không biết múi giờ đó. Hãy cho tên múi giờ hoặc thành phố chính, ví dụ America/Chicago hoặc Hồ Chí Minh.
zone-near = Tôi không biết múi giờ đó. Có phải bạn muốn nói { $suggestion }?
zone-several = Có nhiều múi giờ mang tên đó. Hãy chọn một: { $zones }.
zone-abbreviation = Tên viết tắt có thể chỉ nhiều múi giờ và không theo việc đổi giờ. Hãy nêu một địa điểm, ví dụ { $suggestion }.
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
