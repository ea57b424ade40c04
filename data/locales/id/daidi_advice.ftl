level-master = master
name-master = master

hint-none = { "" }
hint-go-out = Kartumu habis dan kamu menang.
hint-go-out-place = Kartumu habis dan kamu dapat { $place }.
hint-sure = Tidak ada yang bisa melawan, lalu kamu pasti bisa tutup.
hint-unbeatable = Tidak ada yang bisa melawan, jadi kamu jalan lagi.
hint-only = Hanya ini langkah yang boleh.
hint-forces-win = Semua kartu yang belum terlihat ada di lawan. Dengan main terbaik, langkah ini pasti menang.
hint-forces-win-place = Semua kartu yang belum terlihat ada di lawan terakhirmu. Dengan main terbaik, langkah ini pasti dapat { $place }.
hint-too-many = Ada lawan yang tinggal { $held } kartu, tidak cukup untuk membalas.
hint-block = Ada lawan yang tinggal satu kartu, dan ini kartu tertinggimu.
hint-few-above = { $higher ->
        [0] Tidak ada kartu belum terlihat yang lebih tinggi.
       *[other] Hanya { $higher } kartu belum terlihat yang lebih tinggi.
    }
hint-few-plays = Sisa kartumu bisa habis dalam { $plays } kali turun.
hint-five = Lima kartu terbuang sekaligus.
hint-low = { $size ->
        [1] Kartu satuan
        [2] Pair
       *[3] Tris
    } terkecil yang bisa turun tanpa memecah kombinasi.
hint-tidy = Tidak ada kombinasi yang pecah.
hint-lowest = { $size ->
        [1] Kartu satuan
        [2] Pair
       *[3] Tris
    } terkecil yang bisa kamu turunkan.
hint-whole-rank = Semua kartu { $rank } milikmu terbuang.
hint-keeps-top = { $card } tetap di tangan, dan tidak ada kartu belum terlihat yang lebih tinggi.
hint-lone = Ini satu-satunya { $rank } milikmu, jadi tidak ada pair yang pecah.

hint-no-play = Tidak ada kartu yang bisa turun.
hint-two-of-spades = Kalau turun, kartumu tinggal 2♠ dan tidak bisa tutup.
hint-save = Semua pilihan turunmu memakai A atau 2.
hint-keep-together = Kalau turun, kombinasimu pecah.

rather-a-pass = pas
rather-strands = Setelah { $other }, kartumu tinggal 2♠ dan tidak bisa tutup.
rather-forces-win = Kalau keduanya main terbaik, langkah ini menang, sedangkan { $other } kalah.
rather-forces-win-place = Kalau keduanya main terbaik, langkah ini dapat { $place }, sedangkan { $other } dapat urutan terakhir.
rather-careless = Dengan { $other }, kamu membayar untuk semua kalau pemain berikutnya tutup.
rather-too-many = Lawan dengan { $held } kartu tidak cukup untuk membalasnya, tetapi cukup untuk { $other }.
rather-unbeatable = Kartu yang belum terlihat tidak bisa mengalahkannya, tetapi bisa mengalahkan { $other }.
rather-fewer-plays = Sisa kartumu butuh { $plays } kali turun, sedangkan setelah { $other } butuh { $others }.
rather-together = { $cards } tetap utuh, sedangkan { $other } memecahnya.
rather-more = Membuang { $more } kartu lebih banyak daripada { $other }.
rather-keeps = { $card } tersimpan untuk nanti.
rather-higher = Kartu belum terlihat yang lebih tinggi ada { $higher }, sedangkan untuk { $other } ada { $others }.
rather-sheds = { $card } terbuang, sedangkan dengan { $other } kartu itu tetap di tangan.
