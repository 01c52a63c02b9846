# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, { $day } { $month } { $year }
date-in-week = { $weekday }, { $day }
date-with-time = { $date } pukul { $time }
date-impossible = Tanggal itu tidak ada. Periksa tanggal dan bulannya.
date-out-of-range = Pilih tahun antara { $first } dan { $last }.

when-unreadable = Saya tidak memahami waktu itu. Coba 07:00, Rabu 18:30, atau Senin-Jumat 7:00.
when-ambiguous = Itu bisa berarti “{ $one }” atau “{ $other }”. Ketik yang Anda maksud.
when-which-day = Itu bisa berarti “{ $one }” atau seminggu sekali pada hari lain. Ketik hari dan jam yang Anda maksud.
when-bad-cron = Ekspresi cron itu tidak sah. Kelima kolomnya adalah menit, jam, tanggal, bulan, dan hari, seperti 30 18 * * 3.
when-seconds = Cron di sini terdiri atas lima kolom, tanpa detik atau tahun: menit, jam, tanggal, bulan, dan hari.
when-too-often = Jadwal hanya boleh berjalan paling sering sekali sejam. Tentukan satu menit saja.
when-never = Jadwal itu tidak akan pernah berjalan. Periksa tanggal dan bulannya.

zone-unknown = Saya tidak mengenal zona waktu itu. Sebutkan nama atau kota utamanya, seperti Asia/Makassar atau Jakarta.
zone-near = Saya tidak mengenal zona waktu itu. Apakah maksud Anda { $suggestion }?
zone-several = Ada beberapa zona waktu dengan nama itu. Pilih salah satu: { $zones }.
zone-offset = Selisih waktu tetap tidak mengikuti perubahan jam. Sebutkan tempat, seperti { $suggestion }.

## The liturgical year

calendar-general = Penampakan Tuhan, Kenaikan Tuhan, serta Tubuh dan Darah Kristus pada harinya sendiri
calendar-on-sunday = Pada hari Minggu: { $feasts }
calendar-unknown = Saya tidak mengenal kalender itu. Sebutkan hari raya yang dirayakan pada hari Minggu (Epifani, Kenaikan, Tubuh dan Darah Kristus), atau pilih salah satu: { $presets }.
calendar-choose = Kalender ini tidak memuat perayaan nasional. Moderator dapat memilih negara dengan { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Yang merayakan hari raya yang sama pada hari Minggu: { $presets }.
calendar-countries-differ = Ini Kalender Romawi Umum. Beberapa negara memiliki perayaan lain pada hari ini.

liturgy-colour-green = Hijau
liturgy-colour-violet = Ungu
liturgy-colour-rose = Merah muda
liturgy-colour-white = Putih
liturgy-colour-red = Merah

liturgy-season-advent = Adven
liturgy-season-lent = Prapaskah
liturgy-season-easter = Paskah
liturgy-season-ordinary = Biasa

liturgy-with-cycle = { $day }, Tahun { $cycle }
liturgy-sunday = Hari Minggu { $season } ke-{ $week }
liturgy-weekday = { $weekday } Pekan { $season } ke-{ $week }
liturgy-christmas-octave = { $weekday } dalam Oktaf Natal
liturgy-christmas-time = { $weekday } Masa Natal
liturgy-after-ash-wednesday = { $weekday } sesudah Rabu Abu
liturgy-holy-week = { $weekday } dalam Pekan Suci
liturgy-easter-octave = { $weekday } dalam Oktaf Paskah

liturgy-rank-triduum = Trihari Paskah
liturgy-rank-solemnity = Hari Raya
liturgy-rank-feast = Pesta
liturgy-rank-memorial = Peringatan Wajib
liturgy-rank-optional-memorial = Peringatan Fakultatif

liturgy-duty-holy-day = Hari raya wajib
liturgy-duty-fast-and-abstinence = Puasa dan pantang daging
liturgy-duty-abstinence = Pantang daging
liturgy-duty-penance = Tobat hari Jumat: pantang daging atau laku tobat lain
liturgy-duty-universal-short = { $duty } (hukum universal)
liturgy-duty-universal = { $duty } (hukum universal; aturan uskup setempat dapat berbeda)

liturgy-mass-day = Misa Siang
liturgy-mass-vigil = Misa Vigili
liturgy-mass-night = Misa Malam
liturgy-mass-dawn = Misa Fajar
liturgy-mass-evening = Misa Sore
liturgy-mass-chrism = Misa Krisma
liturgy-mass-lords-supper = Misa Perjamuan Tuhan
liturgy-mass-easter-vigil = Malam Paskah
liturgy-mass-for-the-dead = Misa Arwah (salah satu pilihan)

liturgy-reading-first = Bacaan pertama
liturgy-reading-psalm = Mazmur
liturgy-reading-second = Bacaan kedua
liturgy-reading-numbered = Bacaan { $number }
liturgy-reading-epistle = Epistola
liturgy-reading-gospel = Injil
liturgy-or = atau
