command-daidi = Capsa Banting (Big Two): habiskan kartumu paling dulu
command-daidi-start = Buka meja Capsa Banting di channel ini
command-daidi-start-stake = Chip yang dibayar pihak kalah untuk tiap sisa kartu
command-daidi-start-rules = Aturan meja: satu preset plus setelan lain, misalnya capsa bombs=on
command-daidi-start-deals = Jumlah ronde dalam pertandingan
command-daidi-play = Turunkan kartu
command-daidi-play-cards = Misalnya 3 wajik 3 sekop, 3D 3S, 77, pair 7, atau pas
command-daidi-pass = Pas di giliran ini
command-daidi-tutorial = Belajar main lewat satu ronde singkat, khusus untukmu

daidi-stake = { $chips } per kartu
daidi-pile = { $cards } di tumpukan
daidi-cards = { $cards } kartu
daidi-last-card = ❗ **Sisa satu!**
daidi-has-passed = pas
daidi-opening = Jalan pertama harus memakai **{ $card }**.
daidi-free-lead = Jalan bebas: boleh turun apa saja.
daidi-to-beat = Kalahkan: **{ $cards }**{ $kind ->
    [single] {""}
   *[other] {" "}({ $play })
} dari { $name }
daidi-turn = Giliran **{ $name }**. Waktu habis { $when }.
daidi-thinking = Giliran **{ $name }**…
daidi-result = 🏆 **{ $name }** menang { $chips }!
daidi-pays = { $payer } bayar **{ $chips }** ke { $payee } untuk { $cards }
daidi-table-alt = Meja. Sisa kartu: { $counts }. Terakhir turun: { $cards }

daidi-your-turn = 🟢 **Giliranmu!** Waktu habis { $when }.
daidi-hand = Kartumu: { $cards }
daidi-hand-alt = Kartumu: { $cards }
daidi-count = { $name }: { $cards ->
    [1] ❗ sisa satu
   *[other] { $cards }
}
daidi-must-pass = Tidak ada yang bisa turun, jadi kamu hanya bisa pas.
daidi-menu = { $menu ->
   *[all] Mau turun apa? ({ $count })
    [singles] Satuan, { $first } sampai { $last }
    [pairs] Pair, { $first } sampai { $last }
    [small] Dari { $first } sampai { $last }
    [bigger] Tris dan paket ({ $count })
    [some] Tris dan paket (lainnya: Pilih kartu)
}
daidi-picked = Dipilih: **{ $cards }**
daidi-hint = 💡 **{ $move }**. { $reason }
daidi-stranded = ⚠️ Kartumu akan tinggal 2♠, padahal tidak boleh tutup dengan 2♠ saja.
daidi-you-played = Kamu menurunkan { $cards }.
daidi-you-passed = Kamu pas.
button-pass = Pas
button-pick = Pilih kartu
button-sort-rank = Urut angka
button-sort-suit = Urut kembang
button-clear = Ulang
button-cancel = Kembali
button-more-cards = Kartu lain ({ $page }/{ $pages })
button-pick-first = Ketuk kartunya
button-play = Turunkan { $play }
button-play-anyway = Tetap turunkan { $cards }

button-review = Ulasan
review = **Ulasan mainmu.** Langkah ini paling merugikan, dinilai hanya dari yang bisa kamu lihat.
review-clean = **Ulasan mainmu.** Mantap: tidak ada langkah yang jelas merugikanmu.
review-move = **Langkah { $number }**, { $facing }
review-leading = saat jalan bebas
review-facing = melawan { $cards }
review-better = Kamu memilih { $played }. Lebih untung sekitar { $cost } chip: **{ $better }**. { $reason }
