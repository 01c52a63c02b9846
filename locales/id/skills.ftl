# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Dibuat oleh AI, jadi periksalah sumbernya · { $credit }

result-nothing = Magisterium AI tidak menemukan apa pun untuk ditampilkan.
result-yes = Ya
result-no = Tidak
result-file = Berkas terlampir
result-untitled = Tanpa judul
result-page = hlm. { $page }
date-plain = { $day } { $month } { $year }
result-cut = Sebagian hasil ini tidak ditampilkan karena terlalu besar.

answer-empty = Magisterium AI mengirim jawaban kosong. Coba bertanya dengan kata-kata lain.
answer-sources = Sumber
answer-uncited = Rujukan lainnya
answer-no-sources = Jawaban ini tidak disertai daftar sumber.

search-title = Hasil untuk “{ $query }”
search-none = Tidak ada hasil untuk “{ $query }”. Coba kata lain.
search-pick = Pilih hasil untuk membacanya
document-none = Dokumen itu tidak ditemukan. Sebagian hasil pencarian hanya dapat dibuka lewat tautannya.

quote-work-catechism = Katekismus Gereja Katolik
quote-work-latin-code = Kitab Hukum Kanonik (1983)
quote-work-eastern-code = Kitab Kanon Gereja-Gereja Timur
quote-not-understood = Saya tidak memahami rujukan itu. Coba seperti KGK 1324, KGK 1324-1327, can. 844 §4, LG 11, atau ST I, q.2, a.3.
quote-out-of-range = Nomor itu tidak ada: nomor dalam { $work } dimulai dari 1 sampai { $last }.
quote-too-many = Rentang itu terlalu panjang. Saya dapat mengutip paling banyak { $most } paragraf sekaligus.
quote-ambiguous = Itu dapat dibaca dengan lebih dari satu cara. Mana yang Anda maksud?
quote-pick = Pilih satu bagian
quote-not-found = Saya tidak menemukan teks { $citation }, dan tidak akan menampilkan kutipan lain sebagai gantinya.
quote-unconfirmed = Saya tidak dapat memastikan teks { $citation }, dan tidak akan menampilkan kutipan lain sebagai gantinya.
quote-read-online = Baca daring
quote-excerpt = Ini mungkin hanya kutipan sebagian. Teks lengkapnya ada di tautan.
quote-nearest = Saya tidak dapat memisahkan tepat { $citation }, jadi inilah bagian yang diterima.
quote-psalm-numbers = Mazmur di sini memakai penomoran Ibrani. Nomor Vulgata sering lebih kecil satu.
quote-revised = Buku VI Kitab Hukum Kanonik direvisi pada 2021. Periksa versi rumusan ini sebelum menjadikannya pegangan.

card-none = Tidak ada yang cocok dengan “{ $name }”. Periksa ejaannya, atau coba nama yang lebih lengkap.
card-several = Hasil untuk “{ $name }”
card-pick = Pilih yang Anda maksud
card-others = Hasil lainnya
card-picture = Gambar { $name }

stats-none = Tidak ada statistik untuk “{ $diocese }”. Periksa ejaannya, atau coba nama kotanya.
stats-pick = Pilih data untuk grafik
stats-unknown-metric = Tidak ada data bernama “{ $metric }” untuk { $diocese }. Yang tersedia: { $metrics }.
stats-unnamed = Nilai
stats-latest = Terbaru
stats-earliest = Terawal
stats-highest = Tertinggi
stats-lowest = Terendah
stats-figure = { $value } pada { $year }
stats-gaps = Tahun tanpa data dibiarkan kosong.
stats-alt = Grafik { $metric } per tahun untuk { $diocese }. Terawal: { $earliest }. Terbaru: { $latest }.
