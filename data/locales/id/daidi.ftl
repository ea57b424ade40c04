command-daidi = Capsa Banting (Big Two): habiskan kartumu paling dulu
command-daidi-start = Buka meja Capsa Banting di channel ini
command-daidi-start-stake = Chip yang dibayar untuk tiap sisa kartu, atau dengan play_on untuk tiap pemain di depan
command-daidi-start-rules = Aturan meja: satu preset plus setelan lain, misalnya capsa bombs=on
command-daidi-start-deals = Jumlah ronde dalam pertandingan
command-daidi-play = Turunkan kartu
command-daidi-play-cards = Misalnya 3 wajik 3 sekop, 3D 3S, 77, pair 7, atau pas
command-daidi-pass = Pas di giliran ini
command-daidi-tutorial = Belajar main lewat satu ronde singkat, khusus untukmu

daidi-stake = { $chips } per kartu
daidi-stake-places = { $chips } per urutan
daidi-seat-out = 🏁 habis, { $place }
daidi-placed = { $place } **{ $name }**
daidi-those-out = 🏁 Sudah habis: { $places }
daidi-you-are-out = 🏁 Kartumu habis di **{ $place }**. Tidak ada lagi yang perlu kamu lakukan di ronde ini.
daidi-pile = { $cards } di tumpukan
daidi-cards = { $cards } kartu
daidi-last-card = ❗ **Sisa satu!**
daidi-last-cards = ❗ **Sisa satu!** { $names }
daidi-has-passed = pas
daidi-those-away = 🤖 { $names }: sedang pergi
daidi-opening = Jalan pertama harus memakai **{ $card }**.
daidi-free-lead = Jalan bebas: boleh turun apa saja.
daidi-to-beat = Kalahkan: **{ $cards }**{ $size ->
    [5] {" "}({ $play })
   *[other] {""}
} dari { $name }
daidi-turn = Giliran **{ $name }**.
daidi-waiting = Menunggu giliranmu.
daidi-played-cards = Sudah turun: { $cards }
daidi-result = 🏆 **{ $name }** menang { $chips }!
daidi-wins = 🏆 **{ $name }** menang!
daidi-by-dragon = 🐉 Naga: satu kartu dari tiap angka.
daidi-went-out = Tutup dengan { $cards }
daidi-table-alt = Meja. Sisa kartu: { $counts }. Terakhir turun: { $cards }

daidi-your-turn = 🟢 **Giliranmu!**
daidi-hand = Kartumu: { $cards }
daidi-hand-alt = Kartumu: { $cards }
daidi-count = { $name }: { $cards ->
    [1] ❗1
   *[other] { $cards }
}
daidi-must-pass = Tidak bisa turun, jadi harus pas.
daidi-auto-passing = Tidak bisa turun. Pas otomatis…
daidi-menu = { $menu ->
   *[all] Semua pilihan ({ $count })
    [singles] Satuan, { $first } sampai { $last }
    [pairs] Pair, { $first } sampai { $last }
    [small] Satuan dan pair ({ $count })
    [bigger] Tris dan paket ({ $count })
    [some] Sebagian tris dan paket
}
daidi-picked = Dipilih: **{ $cards }**
daidi-not-yet = { $why ->
    [wrong-size] Harus { $size } kartu
    [too-weak] Kurang tinggi
    [same-kind] Harus jenis yang sama
    [not-a-bomb] Harus bom lebih tinggi
    [opening-card] Harus memakai { $card }
    [last-card-highest] Hanya yang tertinggi, { $card }
    [four-cards] Empat kartu tidak sah
   *[other] Ini bukan kombinasi
}
daidi-hint = 💡 **{ $move }**. { $reason }
daidi-stranded = ⚠️ Kartumu akan tinggal 2♠, padahal tidak boleh tutup dengan 2♠ saja.
daidi-careless = ⚠️ Pemain berikutnya sisa satu. Kalau ia langsung tutup, semua kekalahan kamu tanggung.
daidi-you-played = Kamu menurunkan { $cards }.
daidi-you-passed = Kamu pas.
button-pass = Pas
button-auto-pass-on = Pas otomatis jika buntu
button-auto-pass-off = Matikan pas otomatis
button-pick = Pilih kartu
button-sort-rank = Urut angka
button-sort-suit = Urut kembang
button-clear = Ulang
button-cancel = Kembali
button-more-cards = Lain ({ $page }/{ $pages })
button-pick-first = Ketuk kartunya
button-play = Turunkan { $play }
button-play-anyway = Tetap turunkan { $cards }
button-pass-anyway = Tetap pas
button-moves = Langkah

button-review = Ulasan
