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
rules-paying = Yang kalah membayar ke pemenang: satu taruhan untuk tiap sisa kartu.
rules-house = Aturan { $name }. Bedanya dari klasik: { $changes }.
rules-house-listed = Aturan { $name }. Bedanya dari klasik:
rules-choose-preset = Pilih preset
rules-choose-setting = Ubah satu setelan
rules-comma = { ", " }
rules-list = { $items }, { $last }
rules-semicolon = { "; " }
rules-name = Aturan { $name }
rules-paying-everyone = Tiap sisa kartu berarti kalah satu taruhan.
rules-play-on = Ronde berlanjut sampai tinggal satu pemain yang memegang kartu. Kalau kartu penutup seseorang tidak dilawan, pemain berikutnya yang jalan.
rules-paying-places = Yang habis paling dulu menang. Yang lain membayar ke pemenang: satu taruhan untuk tiap pemain yang habis sebelum dia.
rules-paying-places-everyone = Yang habis paling dulu menang. Yang lain kalah satu taruhan untuk tiap pemain yang habis sebelum dia.
rules-penalty = Sisa banyak, kalah berlipat: { $steps }.
rules-line = **{ $name }**: { $rule }.
rules-choose-steps = Atau pilih hingga 3 batas
rules-tap-suits = Untuk urutan apa pun, ketuk kembang dari kecil ke besar. Sekarang: { $suits }
rules-no-effect = Saat main terus untuk urutan, denda, penggandaan, kelalaian, dan naga tidak berlaku.
rules-step = Mulai { $cards } kartu

preset-own = sendiri
preset-saved = { $name }
preset-classic = Klasik
preset-hong-kong = Hong Kong
preset-taiwan = Taiwan
preset-pusoy-dos = Pusoy Dos
preset-capsa = Capsa
preset-taiwan-online = Taiwan online
setting-suits = Urutan kembang
setting-straights = Seri
setting-flush = Flush
setting-same-kind = Paket sejenis
setting-bombs = Bom
setting-triples = Tris
setting-lock-out = Kunci pas
setting-last-card = Wajib jaga
setting-two-of-spades = Larangan dua sekop
setting-draw-on-pass = Ambil saat pas
setting-hand-size = Jumlah kartu
setting-penalty = Denda
setting-winner-leads = Pemenang jalan dulu
setting-twos-held = Sisa kartu dua
setting-two-finish = Tutup dengan dua
setting-careless-pays = Lalai menanggung
setting-pays = Pembayaran
setting-dragon = Naga
setting-spare-card = Kartu lebih
setting-redeal = Bagi ulang
setting-play-on = Main terus
setting-value = { $value ->
    [on] ya
    [off] tidak
    [in_order] berurutan
    [poker] poker
    [hong_kong] { preset-hong-kong }
    [taiwan] { preset-taiwan }
    [all] semua
    [top_card] kartu tertinggi
    [suit] kembang
    [flat] rata
    [double_at_10] 10/13
    [double_at_8] 8/10/13
    [winner] pemenang
    [everyone] semua pemain
   *[other] { $value }
}

rule-suits = kembang dari kecil { $suits }
rule-straights-in-order = seri dari 34567 sampai JQKA2
rule-straights-poker = seri dari A2345 sampai 10JQKA
rule-straights-hong-kong = seri terbesar A2345, lalu 23456; tanpa JQKA2
rule-straights-taiwan = seri terkecil A2345, terbesar 23456; tanpa JQKA2
rule-straights-all = seri dari A2345 sampai JQKA2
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
rule-penalty-steps = bayar { $steps }
rule-penalty-step = ×{ $times } mulai { $cards } kartu
rule-winner-leads-off = tiap ronde dibuka kartu terkecil
rule-winner-leads-on = pemenang jalan dulu di ronde berikutnya
rule-twos-held-off = sisa kartu 2 tidak menggandakan
rule-twos-held-on = tiap sisa kartu 2 menggandakan kekalahan
rule-two-finish-off = tutup dengan 2 tidak menggandakan
rule-two-finish-on = tutup dengan 2 menggandakan semua kekalahan
rule-careless-pays-off = yang lalai menjaga tidak menanggung
rule-careless-pays-on = lalai menjaga sampai pemain berikut tutup, tanggung semua
rule-pays-winner = hanya pemenang yang dibayar
rule-pays-everyone = tiap dua pemain saling membayar selisih
rule-dragon-off = tanpa naga
rule-dragon-on = 13 kartu yang semua angkanya beda langsung menang
rule-spare-card-off = saat bertiga, kartu sisa tidak dibagikan
rule-spare-card-on = saat bertiga 17 kartu, kartu sisa untuk pemegang kartu terkecil
rule-redeal-off = kartu selalu dimainkan apa adanya
rule-redeal-on = bagi ulang jika ada yang tanpa A, tanpa 2, dan J/Q/K-nya paling banyak dua
rule-play-on-off = ronde selesai begitu ada yang habis
rule-play-on-on = main terus untuk urutan; kalah satu taruhan per pemain yang habis duluan
