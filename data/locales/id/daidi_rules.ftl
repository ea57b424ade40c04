play-name = { $kind ->
   *[single] satuan { $card }
    [pair] pair { $first }
    [triple] tris { $first }
    [straight] seri { $first } sampai { $last }
    [flush] flush { $suit }, tertinggi { $last }
    [full_house] full house { $first } dan { $last }
    [four_of_a_kind] piting { $first }
    [straight_flush] straight flush { $first } sampai { $last }
}
play-subject = { $kind ->
   *[single] { $card }
    [pair] Pair { $first }
    [triple] Tris { $first }
    [straight] Seri { $first } sampai { $last }
    [flush] Flush { $suit } (tertinggi { $last })
    [full_house] Full house { $first } dan { $last }
    [four_of_a_kind] Piting { $first }
    [straight_flush] Straight flush { $first } sampai { $last }
}

daidi-played = { $name } turun { $cards }
daidi-played-five = { $name } turun { $cards } ({ $play })
daidi-passed = { $name } pas
daidi-drew = { $name } pas dan mengambil satu kartu
daidi-won = Kartu { $name } habis, dan dia menang
daidi-place = urutan ke-{ $place }
daidi-out-first = Kartu { $name } habis di { $place }, dan dia menang
daidi-out = Kartu { $name } habis di { $place }
daidi-left-last = { $name } masih memegang kartu, dan dapat { $place }
daidi-paid = { $payer } bayar { $chips } ke { $payee }
daidi-holds = { $name }: { $cards }

refused-deal-over = Ronde sudah selesai.
refused-not-your-turn = Belum giliranmu.
refused-leader-must-play = Kamu yang jalan, jadi tidak boleh pas. Turunkan apa saja.
refused-not-in-hand = Kamu tidak punya { $card }.
refused-card-twice = { $card } disebut dua kali.
refused-not-a-pair = { $cards } bukan pair: angka kedua kartu harus sama.
refused-not-a-triple = { $cards } bukan tris: angka ketiga kartu harus sama.
refused-four-cards = Empat kartu tidak bisa turun. Piting perlu satu kartu tambahan, apa saja.
refused-too-many = Sekali turun paling banyak lima kartu.
refused-no-triples = Di meja ini tris tidak boleh turun sendiri.
refused-no-flushes = Di meja ini flush biasa tidak berlaku.
refused-not-a-straight = Di meja ini { $run } bukan seri.
refused-not-five = { $cards } bukan seri, flush, full house, atau piting.
refused-wrong-size = Perlu { $size ->
    [1] satu kartu
   *[other] { $size } kartu
} untuk melawan { $cards }.
refused-not-a-bomb = { $cards } hanya kalah oleh bom yang lebih besar.
refused-same-kind = Di meja ini { $cards } harus dilawan dengan paket sejenis.
refused-too-weak = { $play } tidak bisa mengalahkan { $cards }.
refused-opening-card = Jalan pertama harus memakai { $card }.
refused-two-of-spades = Tidak boleh tutup dengan 2♠ saja, jadi kamu hanya bisa pas.
refused-last-card-highest = Pemain berikutnya sisa satu kartu, jadi satuanmu harus yang tertinggi: { $card }.
refused-last-card-pass = Pemain berikutnya sisa satu kartu, jadi kamu tidak boleh pas selama { $card } bisa menang.

refused-no-cards = Sebutkan kartunya, misalnya 3D 3S, atau ketik pas.
refused-not-a-card = “{ $text }” bukan kartu. Tulis angka dan kembangnya, misalnya 3 wajik, 10H, atau QS.
refused-too-long = Terlalu panjang: maksimal { $limit } karakter.
refused-no-such-cards = Tidak ada kartumu yang cocok dengan “{ $text }”.
refused-unknown-preset = Tidak ada preset “{ $text }”. Pilihannya: { $choices }.
refused-unknown-setting = “{ $text }” bukan preset atau setelan. Pilihannya: { $choices }.
refused-bad-setting = { $setting } tidak bisa diisi “{ $text }”. Pilihannya: { $choices }.
refused-bad-penalty = { $setting } tidak bisa diisi “{ $text }”. Pilihannya: { $choices }, atau satu sampai tiga angka menaik dari 2 sampai 26, dipisah /.
refused-bad-suits = { $setting } tidak bisa diisi “{ $text }”. Sebut keempat kembang masing-masing sekali, dari yang terkecil: DCHS, ♦♣♥♠, atau wajik keriting hati sekop.
refused-two-presets = Pilih satu preset saja. Kamu boleh menambah setelan lain, misalnya bombs=on.

daidi-dragon = { $name } dapat naga, satu kartu dari tiap angka, dan langsung menang: { $cards }
loss-cards = { $cards } kartu × { $stake }
loss-starred = { $product } × { $times } (berbintang)
loss-twos = { $product } × { $times } (sisa { $twos } kartu 2)
loss-two-finish = { $product } × 2 (ditutup dengan 2)
loss-place = { $place }, { $ahead } pemain di depan × { $stake }
loss-total = { $product } = { $chips }
loss-of = { $name }: { $loss }
loss-careless = { $name } lalai menjaga kartu terakhir, dan menanggung semua kekalahan: { $chips }
loss-everyone = Tiap dua pemain saling membayar selisih kekalahannya
