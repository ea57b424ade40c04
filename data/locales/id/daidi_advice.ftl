level-master = master
name-master = master

hint-go-out = Kartumu habis dan kamu menang.
hint-sure = Tidak ada yang bisa melawan, lalu kamu pasti bisa tutup.
hint-unbeatable = Tidak ada yang bisa melawan, jadi kamu jalan lagi.
hint-too-many = Ada yang hampir habis, dan kartunya kurang untuk membalas.
hint-block = Ada yang hampir habis, jadi jaga dengan kartu besar.
hint-shed = Ada yang hampir habis, jadi buang sebisanya.
hint-five = Lima kartu terbuang sekaligus.
hint-press = Kartu besar bisa merebut jalan, atau memancing yang lebih besar.
hint-low = Kartu kecil terbuang tanpa memecah kombinasi.
hint-split = Kali ini kombinasi layak dipecah.

hint-no-play = Tidak ada kartu yang bisa turun.
hint-two-of-spades = Kalau turun, kartumu tinggal 2♠ dan tidak bisa tutup.
hint-keep-together = Kalau turun, kombinasimu pecah.
hint-save = Simpan dulu: nanti lebih berguna.
