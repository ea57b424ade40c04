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
daily-next = Ronde berikutnya { $when }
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
daily-posted-in = Klasemen hari terakhir yang sudah usai dikirim tiap pagi ke { $channel } ({ $zone }).
button-daily-post = Kirim ke sini tiap pagi
button-daily-unpost = Berhenti mengirim
refused-daily-cannot-post = Untuk mengirim ke sini, aku perlu izin melihat channel ini, mengirim pesan, dan membaca riwayat pesannya.
