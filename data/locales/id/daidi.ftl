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

kind = { $kind ->
   *[single] satuan
    [pair] pair
    [triple] tris
    [straight] seri
    [flush] flush
    [full_house] full house
    [four_of_a_kind] piting (plus satu kartu bebas)
    [straight_flush] straight flush
}
rules-title = **Capsa Banting**: habiskan kartumu paling dulu.
rules-order = Urutan dari kecil: 3 4 5 6 7 8 9 10 J Q K A **2**. Kalau angkanya sama, adu kembang: { $suits }.
rules-opening = Pemegang { $card }, atau kartu terkecil yang dibagikan, jalan pertama dengan kartu itu.
rules-turn = Di giliranmu, kalahkan kartu di meja dengan jumlah yang sama, atau pas. Kalau yang lain pas semua, kamu jalan bebas.
rules-small = Kombinasi kecil: { $kinds }.
rules-fives = Paket lima kartu: { $kinds }.
rules-runs = Seri terkecil { $low }, dan terbesar { $high }.
rules-draw = Kalau ada sisa kartu setelah dibagi, yang pas mengambil satu.
rules-two-of-spades = Tidak boleh tutup dengan 2♠ saja.
rules-paying = Yang kalah membayar taruhan ke pemenang untuk tiap sisa kartunya.
rules-classic = Aturan klasik
rules-house = Aturan { $name }. Bedanya dari klasik: { $changes }.
rules-choose-preset = Pilih preset
rules-choose-setting = Ubah satu setelan
preset-own = sendiri
preset-classic = Klasik
preset-hong-kong = Hong Kong
preset-taiwan = Taiwan
preset-pusoy-dos = Pusoy Dos
preset-capsa = Capsa

rule-suits-dchs = kembang dari kecil ♦ ♣ ♥ ♠
rule-suits-cdhs = kembang dari kecil ♣ ♦ ♥ ♠
rule-suits-cshd = kembang dari kecil ♣ ♠ ♥ ♦
rule-straights-in-order = seri dari 34567 sampai JQKA2
rule-straights-poker = seri dari A2345 sampai 10JQKA
rule-straights-hong-kong = seri terbesar A2345, lalu 23456; tanpa JQKA2
rule-straights-taiwan = seri dari A2345 sampai 23456; tanpa JQKA2
rule-flush-top-card = flush diadu kartu tertingginya
rule-flush-suit = flush diadu kembangnya
rule-flush-off = tanpa flush
rule-same-kind-off = paket jenis lebih tinggi menang
rule-same-kind-on = paket hanya dilawan paket sejenis
rule-bombs-off = tanpa bom
rule-bombs-on = piting dan straight flush jadi bom
rule-triples-on = tris boleh turun
rule-triples-off = tanpa tris
rule-lock-out-off = setelah pas boleh ikut lagi
rule-lock-out-on = sekali pas, tunggu putaran berikutnya
rule-last-card-off = tanpa wajib jaga
rule-last-card-on = wajib jaga dengan satuan tertinggi saat lawan sisa satu
rule-two-of-spades-on = tidak boleh tutup dengan dua sekop
rule-two-of-spades-off = boleh tutup dengan dua sekop
rule-draw-on-pass-on = pas ambil kartu dari tumpukan
rule-draw-on-pass-off = pas tidak ambil kartu
rule-hand-size-all = semua kartu dibagikan
rule-hand-size-13 = 13 kartu per orang
rule-hand-size-17 = maksimal 17 kartu per orang
rule-hand-size-21 = maksimal 21 kartu per orang
rule-penalty-flat = tiap kartu senilai taruhan
rule-penalty-double-at-10 = bayar ×2 mulai 10 kartu, ×3 mulai 13
rule-penalty-double-at-8 = bayar ×2 mulai 8 kartu, ×3 mulai 10, ×4 mulai 13
rule-winner-leads-off = tiap ronde dibuka kartu terkecil
rule-winner-leads-on = pemenang jalan dulu di ronde berikutnya

tutorial-title = **Belajar Capsa Banting** · { $step } dari { $steps }
tutorial-open = Yang kartunya habis paling dulu menang. Angka 3 paling kecil dan 2 paling besar, dan urutan kembang dari kecil ♦ ♣ ♥ ♠. Ronde dibuka kartu terkecil: turunkan kartu itu.
tutorial-beat = Aku turun **Q♣**. Balas dengan jumlah kartu yang sama, tapi lebih besar. Kalahkan!
tutorial-pass = Aku turun **A♠**. Hanya 2♠ milikmu yang bisa menang, tapi kamu selalu boleh pas untuk menyimpan kartu bagus. Pas dulu, ya.
tutorial-pair = Kamu pas, jadi putaran ini milikku dan aku jalan bebas. Aku turun pair **5♦ 5♠**. Hanya pair yang lebih besar yang bisa menang.
tutorial-lead = Aku pas, jadi kamu yang jalan. Awas: tidak boleh tutup dengan 2♠ saja. Mana yang turun dulu?
tutorial-five = 2♠ tak terkalahkan, jadi kamu jalan lagi. Lima kartu bisa jadi paket: seri < flush < full house < piting < straight flush. Habiskan!
tutorial-stranded = Kartumu akan tinggal 2♠, dan kamu tidak bisa menang dengannya.
tutorial-try-again = ❌ { $why } Coba lagi.
tutorial-done = 🏆 **Kamu menang!** Aku masih pegang { $cards }, jadi aku bayar { $count } chip: satu taruhan untuk tiap kartu. Sekarang coba main sungguhan dengan `/daidi start computers:3`.
