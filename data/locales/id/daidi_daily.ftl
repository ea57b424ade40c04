## /daidi daily

name-daily = harian
name-board = papan
command-daidi-daily = Kartu hari ini, sama untuk semua: sekali coba melawan tiga bot jago
command-daidi-daily-board = Lihat klasemen server ini, tanpa membagi kartu
daily-occasion = Harian { $day }
daily-title = { "" }**Capsa Banting harian** · { $day }
button-daily-play = Ronde hari ini
button-daily-result = Hasilku
button-daily-share = Bagikan di sini
button-daily-line = Tonton master
button-daily-board = Klasemen server
refused-daily-not-finished = Itu hanya untuk yang sudah memainkan ronde hari itu sampai selesai.

## The result

daily-won = 🏆 Menang: **{ $score }**
daily-lost = Sisa { $cards } kartu: **{ $score }**
daily-par = { $versus ->
    [above] ⭐ Unggul { $by } dari par ({ $par })
    [below] 🎯 Kurang { $by } dari par ({ $par })
   *[level] ⭐ Sama dengan par ({ $par })
}
daily-streak = 🔥 Beruntun: { $days } hari
daily-late = Selesai terlambat, jadi tidak masuk klasemen atau hitungan beruntun.
daily-unfinished = Satu-satunya kesempatanmu di ronde ini tidak dimainkan sampai selesai, jadi tidak ada hasilnya.
daily-next = Ronde berikutnya { $when } (tengah malam, { $zone })
daily-shared-by = Hasil **{ $name }**:

## The master's line

daily-master = Master
daily-line = { "" }**Langkah master** · par { $par } · { $page }/{ $pages }
daily-line-hand = Kartu master: { $cards }
daily-line-plays = Master membuang **{ $cards }**.
daily-line-passes = Master pas.

## The board

daily-board-summary = Par { $par } · { $people } pemain
daily-board-row = `{ $place }` **{ $name }** · { $score }
daily-board-empty = Tidak ada siapa pun di klasemen server ini untuk hari itu.
daily-posted-in = Klasemen kemarin dikirim tiap pagi ke { $channel } ({ $zone }).
button-daily-post = Kirim ke sini tiap pagi
button-daily-unpost = Berhenti mengirim
refused-daily-cannot-post = Untuk mengirim ke sini, aku perlu izin melihat channel ini, mengirim pesan, dan membaca riwayat pesannya.
daily-still-open = Skor sejauh ini. Zona waktu yang lebih barat masih bisa menambahnya sampai { $when }.
daily-one-try = Hanya **sekali coba**, tanpa batas waktu.
daily-unbooked = Ronde harian tidak mengubah chip atau rating.
daily-played = Kesempatanmu hari ini sudah terpakai.
daily-key = 🟩 kartu yang kamu buang, ⬜ yang tersisa. Par adalah skor bot master dengan kartumu.
button-daily-forward = Bagikan
daily-forward = Teruskan atau salin pesan itu: tidak ada kartu yang terlihat. Atau pakai `/daidi daily` di server atau obrolan, lalu ketuk **Bagikan di sini**.
button-daily-remind-on = Ingatkan aku
button-daily-remind-off = Hentikan pengingat
daily-reminding = 🔔 Mulai besok aku mengirim DM pukul 18.00 kalau kamu belum main. Aku berhenti setelah { $most } kali diabaikan, atau kalau DM-mu tertutup.
daily-quiet = 🔕 Tidak ada pengingat lagi.
daily-reminder = Pengingatmu: ronde hari ini terbuka sampai { $when }.
daily-reminder-last = Kalau kamu tidak main, ini pengingat terakhir.
command-preferences-time-zone = Zona waktu pergantian harimu untuk ronde harian: kota, misalnya Jakarta, atau UTC+7
preferences-zone = 🕛 **Zona waktu** · Ronde harianmu berganti tengah malam, { $zone }.
preferences-no-zone = 🕛 **Zona waktu** · Mengikuti server tempat kamu terakhir main, kalau ada.
button-follow-server = Pakai zona server
