# Model-translated from English; corrections are welcome.

button-report = Laporkan
hint-report = Jika keliru, balas dengan !report.
form-report-title = Beri tahu moderator
form-report = Apa yang keliru? (opsional)
form-save-title = { menu-save }
form-save = Judul (kosongkan untuk memakai pertanyaan)
form-retract-title = { menu-retract }
form-retract = Catatan sebagai gantinya (opsional)
go-to-message = Buka pesannya
answer-reply-to-one = Tulislah sebagai balasan untuk jawaban yang Anda maksud.
answer-unknown = Itu bukan jawaban publik saya di sini dalam 30 hari terakhir.
answer-retracted = Jawaban itu sudah ditarik.
report-done = Terima kasih. Saya memberi tahu moderator.
report-kept = Terima kasih. Sudah saya catat, tetapi saya tidak dapat menghubungi moderator; mohon beri tahu salah satunya juga.
report-known = Terima kasih. Jawaban itu sudah dilaporkan.
retract-note = Moderator telah menarik satu jawaban saya di sini.
retract-note-on = Moderator telah menarik jawaban saya atas “{ $question }”.
retract-done = Jawaban itu ditarik, beserta semua salinannya di sini.
save-off = Operator bot telah mematikan jawaban tersimpan.
save-private = Jawaban pribadi tidak dapat disimpan.
save-too-old = Teks jawaban itu sudah tidak ada. Saya menyimpannya 7 hari, kecuali penanya meminta dihapus.
save-needs-title = Jawaban itu perlu judul, sedikitnya satu kata.
save-title-taken = Judul itu dipakai jawaban lain. Pilih judul baru, atau hapus yang lain dengan { $prefix }unsave.
save-full = Satu komunitas dapat menyimpan { $most } jawaban. Hapus satu dengan { $prefix }unsave.
save-done = Disimpan sebagai “{ $title }”. Siapa pun di sini dapat menemukannya dengan { $prefix }faq.
unsave-done = “{ $title }” tidak lagi tersimpan.
unsave-which = Mana yang harus saya hapus?

faq-empty = Belum ada jawaban tersimpan di sini. { $platform ->
    [discord] Moderator dapat menyimpannya dari menunya: Aplikasi, lalu “{ $menu }”.
   *[other] Moderator dapat menyimpannya dengan membalasnya dengan !save.
  }
faq-list = Jawaban tersimpan: { $count }. { $prefix }faq dan satu kata dari judul menampilkannya.
faq-none = Tidak ada jawaban tersimpan dengan kata itu di judulnya. { $prefix }faq saja menampilkan semuanya.
faq-which = Apakah salah satu ini yang Anda maksud?
faq-menu = Jawaban tersimpan
faq-date = Disimpan oleh moderator. Dijawab pada { $date }.
similar-menu = Atau pilih salah satu ini, lebih cepat
similar-gone = Saran itu sudah tidak ada. Silakan bertanya dengan kata-kata Anda sendiri.
repeat-told = Itu baru saja saya jawab di sini.
repeat-waiting = Itu baru saja ditanyakan di sini. Saya akan memberi tahu Anda saat jawabannya tiba.
