# Model-translated from English; corrections are welcome.

help-intro = Saya menjawab pertanyaan tentang iman Katolik dengan Magisterium AI, disertai sumbernya. Jawaban dibuat oleh AI dan bisa keliru, dan saya bukan seorang imam.
help-moderators = Untuk moderator
help-follow-up = { $platform ->
    [discord] Setiap jawaban membuka utas. Untuk bertanya lagi di sana, gunakan tombol, sebut saya, atau gunakan /ask. Di pesan langsung, cukup tulis saja.
    [matrix] Setiap jawaban membuka utas. Untuk bertanya lagi di sana, gunakan !ask, sebut saya, atau balas pesan saya. Di pesan langsung, cukup tulis saja.
   *[other] Cukup tulis untuk bertanya atau melanjutkan percakapan.
  }
help-privacy = Pertanyaan Anda dikirim ke Magisterium AI tanpa nama Anda, juga dari ruangan terenkripsi atau pesan langsung. { $prefix }forget menghapus apa yang saya simpan tentang Anda.
help-unknown = Saya tidak mengenal perintah itu. { $prefix }help menampilkan perintah yang saya kenal.
help-ask = Bertanya
help-day = Bacaan dan orang kudus hari ini
help-look-up = Mencari
help-yours = Permintaan Anda
help-example = Coba:
help-example-ask = Apa itu rahmat?
help-example-day = besok
help-example-look-up = CCC 1324
help-one = { $prefix }help dengan nama perintah menjelaskan perintah itu.

button-back = Kembali
button-more = Berikutnya
button-details = Rincian
button-follow-up = Tanya lagi
button-ask-readings = Tanyakan tentang bacaan ini
button-cancel = Batal
button-retry = Coba lagi
button-collect = Ambil jawaban saya
button-link-account = Tempel alamat
form-question-title = Tanya Magisterium AI
form-question = Pertanyaan Anda
form-paste-title = { form-question-title }
form-paste = Tempel teksnya di sini dan ajukan pertanyaan
form-address-title = Tautkan akun
form-address = Alamat yang dibuka browser Anda
hint-more = Ketik !more untuk halaman berikutnya.
hint-details = Ketik !more untuk rinciannya.
hint-pick = Ketik !pick dan nomornya untuk memilih.
hint-cancel = Ketik !cancel untuk membatalkannya.
hint-retry = Ketik !retry untuk mencoba lagi.
hint-ask-readings = Balas pesan ini untuk bertanya tentang bacaannya.
page-of = Halaman { $page } dari { $pages }
picture = Gambar

option-missing = Opsi { $option } perlu diisi: { $usage }
option-too-long = Panjangnya { $length } karakter, sedangkan saya menerima paling banyak { $most }.
option-not-a-number = { $option } harus berupa bilangan bulat di atas 0.
option-not-a-person = Sebut orangnya, atau berikan ID lengkapnya.
option-not-one-of = Pilih salah satu dari: { $choices }.
question-empty = Pertanyaannya kosong.
about-nothing = Pesan itu tidak berisi teks untuk ditanyakan.
day-not-a-date = Saya tidak memahami tanggal itu. Coba besok, 19 Maret, atau 2027-03-19.
day-ambiguous = { $typed } bisa berarti dua tanggal yang berbeda.
day-several = Ada beberapa perayaan dengan nama itu.
day-which = Tanggal yang mana?
readings-for = Bacaan: { $occasion }
lead-also = Juga hari ini
lead-vigil = { $solemnity }, misa vigili sore ini
lead-bishops-page = Di situs para uskup
week-from = Mulai { $date }
week-countries-differ = Ini Kalender Romawi Umum. Beberapa negara berbeda.
pick-range = Pilih nomor dari 1 sampai { $most }.
pick-nothing = Tidak ada daftar untuk dipilih di sini.
more-nothing = Tidak ada halaman lagi di sini.
reply-expired = Saya sudah tidak menyimpannya. Silakan jalankan perintahnya lagi.
reply-lost = Jawaban ini rusak di pihak saya dan tidak dapat ditampilkan. Silakan bertanya lagi.
conversation-lost = Sebuah pertanyaan yang diajukan di sini hilang karena gangguan di pihak saya. Jika itu milik Anda, silakan ajukan lagi.
not-yours = Itu milik orang lain.

access-not-here = Perintah itu hanya berfungsi di server atau ruangan.
access-moderators = { $platform ->
    [discord] Hanya moderator yang dapat melakukannya: perlu izin Kelola Server (Manage Server).
   *[other] Hanya moderator yang dapat melakukannya: perlu tingkat daya 50.
  }
access-blocked = Moderator tidak mengizinkan Anda bertanya di sini.
access-paused = Moderator menjeda saya di sini untuk sementara.
access-channels = Di sini saya hanya menerima pertanyaan di:
access-roles = Moderator membatasi pertanyaan di sini untuk peran tertentu.
access-stranger = Bot ini tidak tersedia bagi Anda di sini. Bot ini hanya melayani komunitas yang dipilih pengelolanya.
access-unchecked = Saya belum bisa memeriksa apakah Anda ada di salah satu komunitas saya. Silakan coba lagi sebentar lagi.

thread-unnamed = Pertanyaan
neutral-person = seseorang
neutral-role = sebuah kelompok
neutral-channel = sebuah kanal
neutral-file = sebuah berkas
new-done = Saya sudah melupakan percakapan ini. Pertanyaan Anda berikutnya memulai percakapan baru.
new-not-here = Di sini, pertanyaan di luar utas dengan sendirinya memulai percakapan baru.
private-greeting = Tulis pertanyaan Anda di sini, tempat hanya Anda yang dapat melihat jawaban saya. Pertanyaan itu tetap dikirim ke Magisterium AI.
private-opened = Saya sudah mengirimi Anda pesan langsung.
private-failed = Saya tidak dapat mengirimi Anda pesan langsung, jadi belum ada yang ditanyakan. Coba kirim pesan langsung kepada saya.
hint-undecrypted = Saya tidak dapat mendekripsi sebuah pesan di sini karena kuncinya belum saya terima. Jika pesan itu untuk saya, silakan kirim ulang, dan pastikan aplikasi Anda mengirim kunci ke perangkat yang belum diverifikasi.
hint-withheld = Discord tidak mengizinkan saya membaca balasan untuk pesan itu. Untuk bertanya tentangnya, sebut saya dalam balasan Anda.
hint-subject-withheld = { $platform ->
    [discord] Saya tidak dapat membaca pesan yang Anda balas. Buka menunya, pilih Aplikasi, lalu “{ $menu }”. Atau bertanyalah tanpa membalasnya.
   *[other] Saya tidak dapat membaca teks apa pun dalam pesan yang Anda balas. Silakan tulis isinya dalam pertanyaan Anda.
  }
hint-role-mention = Anda menyebut peran saya, jadi Discord tidak mengizinkan saya membaca pesan Anda. Gunakan /ask, atau pilih saya, bukan perannya, dari daftar @.
hint-not-text = Saya hanya dapat membaca teks yang diketik, bukan pesan terusan, berkas, gambar, atau pesan suara. Silakan tulis pertanyaan Anda dalam pesan tersendiri.
hint-no-question = Apa yang ingin Anda ketahui tentang pesan itu? Balas lagi pesan itu, lalu tulis pertanyaan Anda setelah nama saya.
hint-unknown-button = { reply-expired }
small-talk = Damai bersama Anda. Bertanyalah kapan pun Anda punya pertanyaan.
about-message = Tentang: “{ $text }”
about-readings = Tentang bacaan { $date }
lead-thread = Selebihnya dan sumbernya ada di utas, atau di balik { button-more }.
lead-more = Ini baru bagian awalnya.
answer-ready = Jawaban Anda sudah tiba.
refused-flood = Anda sudah menerima banyak balasan dari saya dalam waktu singkat, jadi untuk sementara saya tidak akan menjawab Anda di depan umum.
trouble-store = Terjadi kesalahan di pihak saya, dan permintaan Anda tidak tersimpan. Silakan coba sebentar lagi.
forget-done = Saya sudah menghapus pertanyaan, jawaban, dan percakapan Anda. Pesan yang sudah ada di obrolan tetap di sana. Selama satu jam saya hanya menyimpan hitungan berapa kali Anda bertanya.

working = Sedang dikerjakan…
queue-place = Anda nomor { $place } dalam antrean. Jawaban Anda diperkirakan tiba
queue-running = Jawaban Anda sedang disusun.
queue-elsewhere = Jawaban akan muncul di tempat percakapan berlangsung.
queue-private = Jika perlu lebih dari 15 menit, jawabannya saya simpan selama 24 jam. Ambil dengan tombol atau dengan /status.
wait-seconds = sekitar { $seconds } detik lagi
wait-minutes = sekitar { $minutes } menit lagi
refused-waiting = Anda sudah punya { $most } pertanyaan dalam antrean. Tunggu jawabannya, atau gunakan { $prefix }cancel.
refused-hourly = Anda sudah mencapai batas pertanyaan per jam ({ $most }). Anda dapat bertanya kembali
refused-lookups = Beberapa pencarian Anda masih dalam antrean. Mohon tunggu sampai selesai.
refused-full = Antrean penuh dan waktu tunggunya akan terlalu lama, jadi permintaan ini tidak saya terima. Silakan coba lagi nanti.
refused-search = Cari di dokumen saja
refused-no-account = Saya hanya menjawab di komunitas yang sudah menautkan akun Magisterium sendiri. Moderator dapat melakukannya dengan { $prefix }settings account.
cancel-done = Permintaan Anda sudah dibatalkan.
cancel-withdrawn = Permintaan ini telah dibatalkan.
cancel-nothing = Tidak ada permintaan Anda dalam antrean.
retry-nothing = Anda tidak punya permintaan gagal untuk dicoba lagi.
status-well = Setahu saya tidak ada gangguan pada Magisterium AI.
status-retrying = Beberapa panggilan ke Magisterium AI gagal, dan saya sedang mencobanya lagi.
status-outage = Magisterium AI sudah { $minutes } menit tidak berfungsi. Saya menyimpan pertanyaan yang menunggu dan akan mencoba lagi
status-lost = Salah satu permintaan Anda hilang karena gangguan di pihak saya. Silakan ajukan lagi.
status-slowed = Magisterium AI meminta saya melambat sejenak.
status-queue = Pertanyaan dalam antrean: { $waiting }. Sedang dijawab: { $running }.
status-nothing = Tidak ada permintaan Anda dalam antrean.

fault-rate-limited = Kuota Magisterium AI habis; coba lagi dalam { $seconds } detik.
fault-protocol = Magisterium AI tidak memahami permintaan saya. Kesalahan ini perlu dilaporkan kepada pengelola bot.
fault-invalid = Magisterium AI menolak permintaan itu karena tidak sah.
fault-no-task = Magisterium AI tidak memiliki tugas itu, atau tugasnya sudah kedaluwarsa.
fault-no-skill = Magisterium AI tidak melayani jenis permintaan itu.
fault-signed-out = Saya belum masuk ke Magisterium AI, dan pengelola bot perlu masuk.
fault-no-plan = Akun Magisterium bot ini memerlukan paket berbayar, yang harus diurus pengelolanya.
fault-own-account = Akun Magisterium komunitas ini sudah keluar atau tidak memiliki paket berbayar, dan moderator perlu menautkannya kembali.
fault-service = Magisterium AI sedang mengalami gangguan.
fault-unreadable = Magisterium AI mengirim balasan yang tidak dapat saya baca.
fault-too-large = Magisterium AI mengirim balasan yang terlalu besar untuk ditampilkan.
fault-timeout = Magisterium AI terlalu lama menjawab.
fault-unreachable = Saya tidak dapat menghubungi Magisterium AI.
fault-canceled = Magisterium AI membatalkan permintaan itu.
fault-failed = Magisterium AI tidak dapat menjawabnya.
fault-reason = Magisterium AI tidak dapat menjawabnya. Alasannya: “{ $reason }”
fault-not-found = Tidak ada yang ditemukan; coba kata lain. Kata Magisterium AI: “{ $reason }”
fault-stale = Permintaan Anda sudah menunggu lebih dari sehari, jadi tidak saya lanjutkan.

notice-signed-out = Ambo belum masuk ke Magisterium AI dan tidak dapat menjawab. Jalankan "ambo login" di mesinnya, atau ganti magisterium.token.
notice-no-plan = Akun Magisterium milik Ambo memerlukan paket berbayar (Pro, Organization, atau Enterprise). Tanpa itu, Ambo tidak dapat menjawab.
notice-outage = Panggilan ke Magisterium AI gagal selama { $minutes } menit: { $cause }. Ambo terus mencoba dan akan memberi tahu saat berfungsi lagi.
notice-outage-over = Magisterium AI berfungsi lagi, setelah { $minutes } menit.
notice-set-aside = Ambo menyisihkan baris tersimpan yang tidak dapat dipakai: { $rows }, dari { $tables }. Sisanya tetap berjalan. Log menyebutkannya, dan "ambo doctor" menghitungnya.
notice-guest = Seseorang menambahkan Ambo ke server { $id }, yang tidak dapat memakai kuota Anda. Server itu boleh menautkan akunnya sendiri. Untuk menerimanya, cantumkan bersama server Anda yang lain di discord.servers.
notice-platform = Ambo tidak dapat bekerja di { $platform }: { $cause }

care-self-harm = Jika Anda berpikir untuk menyakiti diri sendiri, mohon bicaralah dengan seseorang sekarang. Hidup Anda berharga, dan saya hanyalah sebuah program. Jika Anda dalam bahaya, hubungi nomor darurat setempat.
care-self-harm-contacts = Layanan bantuan yang gratis dan rahasia di negara Anda: https://findahelpline.com
care-abuse = Jika Anda atau orang lain mengalami kekerasan atau pelecehan, itu bukan kesalahan korban, dan ada yang siap menolong. Saya hanyalah sebuah program dan tidak dapat menerima laporan.
care-abuse-contacts = Mohon sampaikan kepada polisi atau layanan perlindungan anak atau orang dewasa setempat. Jika ada yang sedang dalam bahaya, hubungi nomor darurat.
care-confession = Saya adalah sebuah program: saya tidak dapat mendengarkan pengakuan dosa atau memberikan absolusi, dan apa pun yang ditulis di sini tidak dilindungi oleh rahasia pengakuan.
care-confession-contacts = Imam di paroki Katolik mana pun akan dengan senang hati mendengarkan pengakuan dosa Anda.

content-both = Bacaan dan orang kudus
content-readings = Bacaan
content-saints = Orang kudus
content-sunday = Bacaan hari Minggu mendatang
content-week = Sepekan
daily-unknown-content = Kiriman dapat berupa readings, saints, both, sunday, atau week.
daily-added = Sudah ditambahkan. Tiga kiriman berikutnya:
daily-edited = Diubah. Tiga kiriman berikutnya:
daily-missing = Saya tidak dapat mengirim di sana. Saya memerlukan: { $permissions }.
daily-wanted = Kiriman akan berjalan, tetapi lebih baik jika saya juga memiliki: { $permissions }.
daily-not-here = Itu bukan saluran komunitas ini yang dapat saya kirimi pesan.
daily-bad-role = { $platform ->
    [discord] Itu bukan peran di server ini.
   *[other] Satu-satunya peran yang dapat saya beri tahu di sini adalah @room.
  }
daily-unchecked = Saya belum dapat memeriksa saluran itu. Silakan coba lagi.
daily-exists = Jadwal itu sudah ada, dengan ID { $id }.
daily-too-many = Satu komunitas dapat memiliki paling banyak { $most } jadwal.
daily-none = Belum ada jadwal di sini. Tambahkan dengan { $prefix }daily add.
daily-unknown = Tidak ada jadwal { $id } di sini. { $prefix }daily list menampilkan ID-nya.
daily-from-file = Jadwal itu berasal dari bot.toml milik pengelola, jadi hanya pengelola yang dapat mengubah atau menghapusnya. Anda dapat menjedanya dengan { $prefix }daily pause.
daily-removed = Jadwal { $id } sudah dihapus.
daily-next = Berikutnya: { $time }
daily-overdue = Tertunda sejak { $time }
daily-awaiting-texts = Berikutnya: { $time }. Utas kiriman terakhir masih menunggu Magisterium AI.
daily-paused = Dijeda
daily-ended = Berakhir
daily-never = Belum pernah berjalan
daily-last = Terakhir: { $time }, { $result }
result-posted = terkirim
result-partial = terkirim, tetapi Magisterium AI tidak memberikan semua teksnya
result-no-content = tidak terkirim, karena Magisterium AI tidak memberikan isinya
result-missed = tidak terkirim, karena saya tidak aktif pada hari itu
result-unreachable = tidak terkirim, karena layanan obrolan tidak menerima pesannya
result-forbidden = tidak terkirim, karena saya tidak punya izin mengirim di sana
result-rejected = tidak terkirim, karena teksnya ditolak, mungkin oleh filter
result-gone = tidak terkirim, karena salurannya sudah tidak ada
result-closed = tidak dikirim, karena saya tertutup bagi komunitas ini

permission-view = Lihat Saluran (View Channel)
permission-send = Kirim Pesan (Send Messages)
permission-embed = Sematkan Tautan (Embed Links)
permission-history = Baca Riwayat Pesan (Read Message History)
permission-threads = Buat Utas Publik (Create Public Threads)
permission-send-in-threads = Kirim Pesan di Utas (Send Messages in Threads)
permission-mention = Sebut Semua Orang (Mention Everyone), atau peran yang boleh disebut siapa saja
permission-speak = tingkat daya yang boleh mengirim pesan
permission-notify-room = tingkat daya yang boleh memberi tahu seluruh ruangan

settings-state = Status
settings-answering = aktif menjawab
settings-paused = dijeda
settings-language = Bahasa
settings-timezone = Zona waktu
settings-calendar = Kalender
settings-no-calendar = belum dipilih
settings-channels = Tempat bertanya
settings-everywhere = di mana saja
settings-roles = Yang boleh bertanya
settings-everyone = semua orang
settings-level = tingkat daya { $level } ke atas
settings-caps = Pertanyaan per orang
settings-caps-value = { $waiting } dalam antrean, { $hourly } per jam
settings-length = Panjang jawaban
settings-length-short = singkat
settings-length-medium = sedang
settings-length-full = lengkap
settings-blocked = Diblokir
settings-nobody = tidak ada
settings-account = Akun Magisterium
settings-account-operator = milik pengelola
settings-account-own = milik komunitas ini
settings-account-lapsed = milik komunitas ini, perlu ditautkan kembali
settings-account-none = belum ada, dan harus ditautkan
settings-usage = 30 hari terakhir
settings-usage-counts = pertanyaan { $questions }, pencarian { $lookups }, kiriman harian { $posts }
settings-above-cap = Pengelola mengizinkan paling banyak { $most } untuk { $option }.
settings-audience = { $platform ->
    [discord] Pilih peran, saluran, atau keduanya.
   *[other] Sebutkan tingkat daya terendah yang boleh bertanya, misalnya 10.
  }
settings-list-full = Daftar itu sudah penuh: batasnya { $most }.
settings-not-listed = Itu tidak ada dalam daftar.
settings-lost = Pengaturan komunitas ini rusak, jadi saya dijeda di sini. Moderator dapat mengaturnya lagi, lalu memakai { $prefix }settings resume.

account-steps = Buka tautan di bawah dan masuk ke Magisterium. Browser Anda lalu akan menuju alamat di 127.0.0.1 yang tidak dapat dimuat. Dalam 15 menit, salin seluruh alamat itu dan { $platform ->
    [discord] tempelkan melalui tombol.
   *[other] kirimkan kepada saya di sini.
  }
account-open = Masuk ke Magisterium
account-linked = Akun sudah ditautkan. Komunitas ini kini memiliki kuota dan antrean sendiri.
account-unlinked = Tautan akun sudah dilepas, dan tokennya dihapus.
account-not-linked = Komunitas ini belum menautkan akun sendiri.
account-no-link = Itu tampak seperti alamat untuk masuk, tetapi saya tidak sedang menunggunya. Moderator dapat memulai lagi dengan { $prefix }settings account.
account-wrong-address = Itu bukan alamat dari proses masuk ini. Salin seluruh alamat yang dibuka browser Anda.
account-refused = Magisterium menolak proses masuk itu. Silakan mulai lagi.

terminal-welcome = Tulis pertanyaan, atau !help untuk melihat perintah. Ctrl-D mengakhiri obrolan.
terminal-sample = Ini demo: setiap balasan adalah contoh bawaan, dan tidak ada yang dikirim ke Magisterium AI.
