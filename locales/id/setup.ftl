# Model-translated from English; corrections are welcome.

greeting = Coba { $prefix }ask atau { $prefix }today. Moderator dapat memakai { $prefix }setup untuk memilih bahasa, kalender, zona waktu, dan kiriman bacaan harian. Hanya perlu satu menit.
button-setup = Siapkan
button-skip = Lewati
button-type = Ketik yang lain
form-setup-title = { button-setup }
form-setup = Jawaban Anda
setup-choose = Pilih…
setup-how = Jawab seperti ini: !setup { $example }. Untuk membiarkannya: !setup skip.
setup-language = Dalam bahasa apa saya harus menulis?
setup-language-example = id
setup-calendar = Kalender liturgi negara mana yang Anda ikuti?
setup-calendar-example = Indonesia
setup-zone = Apa zona waktu Anda? Cukup sebutkan kota besar terdekat.
setup-zone-example = Jakarta
setup-channel = Di mana bacaan harian harus dikirim?
setup-time = Pukul berapa bacaan harian harus dikirim?
setup-time-example = 7:00
setup-alerts = Di mana saya harus memberi tahu moderator tentang laporan dan kiriman yang gagal? Pilih tempat yang hanya mereka baca.
setup-alerts-example = #mods:example.org
setup-preview = Semua siap; nanti dapat diubah dengan { $prefix }settings. Inilah kiriman hari ini:
word-skip = lewati, tidak
word-here = di sini

settings-moderators = Juga moderator
settings-moderators-see = Discord menyembunyikan perintah moderator dari peran itu sampai Anda mengizinkannya di Pengaturan Server, bagian Integrasi.
settings-moderators-unusable = { $platform ->
    [discord] Pilih peran yang tidak dimiliki semua orang.
   *[other] Sebutkan level terendah yang boleh memoderasi, misalnya 25. Harus di atas 0.
  }
settings-alerts = Peringatan
settings-no-alerts = belum diatur; laporan dikirim ke pemilik
settings-alerts-unusable = { $platform ->
    [discord] Pilih saluran teks di server ini yang dapat saya lihat dan tulisi.
   *[other] Sebutkan alamat ruang yang kita berdua ikuti dan boleh saya tulisi, atau kata “di sini”.
  }
settings-care = Kontak bantuan sendiri
settings-no-care = tidak ada

alert-report = Seseorang melaporkan bahwa salah satu jawaban saya keliru.
alert-how-to-retract = { $platform ->
    [discord] Untuk menariknya, buka menunya dan pilih Aplikasi, lalu “{ $menu }”.
   *[other] Untuk menariknya, buka jawabannya dan balas di sana dengan !retract.
  }
alert-no-channel = Anda menerima ini karena belum ada tempat peringatan yang dipilih dengan { $prefix }settings alerts.
alert-care = Sebuah pesan publik mungkin berasal dari orang yang membutuhkan pertolongan. Saya sudah menunjukkan tempat mencari bantuan.
alert-post = Kiriman harian gagal: { $result }. Selengkapnya di { $prefix }daily list.
alert-ping = Kiriman harian terkirim, tetapi tidak memberi tahu siapa pun. { $platform ->
    [discord] Perannya sudah tidak ada, atau saya perlu: { permission-mention }.
   *[other] Saya perlu: { permission-notify-room }.
  }
alert-unsaved = Seseorang menghapus pesan dari jawaban tersimpan, sehingga jawaban itu ditarik dan tidak lagi tersimpan.
