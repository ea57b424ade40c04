zebra-white = putih
zebra-black = hitam
zebra-number = { $side } { $number }
zebra-card = ⚪{ $white }/⚫{ $black }
zebra-special = { $card ->
   *[twelve] 12
    [double] Dobel
    [change] Ganti warna
}
zebra-point-value = { $value } (warna tertutup)
zebra-point-side = { $side } (nilai tertutup)
zebra-totals = ⚪{ $white } ⚫{ $black }
zebra-list = { $items }, { $last }

zebra-first-reveal = Zebra! Babak { $round }, kartu pertama. Kartu POINT: { $point }
zebra-second-reveal = Zebra! Babak { $round } selesai. Kartu POINT: { $point }
zebra-bets = { $name }: { $bets } → { $totals }
zebra-reversed = Dibalik oleh Ganti warna, jadi yang dihitung { $side }.
zebra-taken = { $name } mendapatkannya dengan { $total } di { $side }: { $pairs } (kartu POINT, lalu kartu GAMBLE)
zebra-takes = { $name } mendapatkannya dengan { $total } di { $side }.
zebra-gamble = POINT { $value }, GAMBLE { $gamble }: { zebra-points }.
zebra-gambles = POINT dan GAMBLE { $pairs }: { zebra-points }.
zebra-tied = Imbang { $total } di { $side }. { $fate }
zebra-no-bets = Tidak ada yang pasang di { $side }. { $fate }
zebra-carried = Kartunya menunggu pemenang berikutnya.
zebra-discarded = Tidak ada yang mendapat kartunya.
zebra-lost = Permainan selesai, jadi { $cards } kartu yang menunggu hangus.
zebra-points = { $points } poin
zebra-score = { $name }: { zebra-points }
zebra-won = { $names } menang dengan { zebra-points }
zebra-shared = { $names } menang bersama dengan { zebra-points }
zebra-holds = { $name }: { $cards }

refused-zebra-over = Permainan sudah selesai.
refused-zebra-card-played = Kartu itu sudah terpakai: putih { $white } dan hitam { $black } itu satu kartu. Sisa kartumu: { $left }
refused-zebra-special-played = Kartu { $card } milikmu sudah terpakai. Sisa kartumu: { $left }
refused-zebra-special-not-held = Kamu tidak kebagian kartu { $card }. Sisa kartumu: { $left }

refused-zebra-which-side = Sisi mana, putih atau hitam?
refused-zebra-no-card = Sebutkan kartu yang dipasang, misalnya putih 8, hitam 3, dobel, atau ganti warna.
refused-zebra-one-card = Pasang satu kartu saja, misalnya putih 8.
refused-zebra-two-colours = Kamu menyebut putih dan hitam sekaligus. Pilih satu sisi.
refused-zebra-no-such-number = Tidak ada kartu berangka { $text }. Angkanya 1 sampai 8, dan kartu spesial 12.
refused-zebra-not-a-bet = “{ $text }” tidak bisa dipasang. Tulis sisi dan angkanya, misalnya putih 8 atau hitam 3, atau tulis dobel atau ganti warna.

zebra-hint-ahead = Kamu jadi punya { $total } di { $side }, sedangkan yang lain paling tinggi baru { $best }.
zebra-hint-strong = Kartu pertama yang tinggi membuat kartu POINT ini mahal untuk dikejar lawan.
zebra-hint-save = Kartu terkuatmu tersimpan untuk nanti.
zebra-hint-best = Ini yang paling mungkin dipasang bot master di sini.
