zebra-why-colour = Kartu POINT sudah pasti { $side }. Memasang { $better } menambah warna itu, sedangkan { $worse } tidak.
zebra-why-ahead = Memasang { $better } membuat { $high } di { $side }, melewati yang lain yang paling tinggi baru { $best }. Dengan { $worse } jadinya { $low }.
zebra-why-total = Memasang { $better } membuat { $high } di { $side }, sedangkan { $worse } hanya { $low }.
zebra-why-takes = Peluangmu mendapat kartu POINT sekitar { $with_better }% dengan { $better }, dan sekitar { $with_worse }% dengan { $worse }.
zebra-why-low-point = Memasang { $worse } menghabiskan kartu kuat untuk POINT { $value }, sedangkan { $better } menyimpannya.
zebra-why-saves = Memasang { $worse } menghabiskan kartu yang lebih kuat daripada { $better }, dan hasilnya tidak sepadan.
zebra-why-leader = Peluang pemain yang unggul mendapat kartu POINT sekitar { $with_better }% dengan { $better }, dan sekitar { $with_worse }% dengan { $worse }.
zebra-why-risk = Kamu sedang unggul, dan kartu GAMBLE bisa mengurangi poinmu. Peluangmu menariknya sekitar { $with_better }% dengan { $better }, dan sekitar { $with_worse }% dengan { $worse }.
zebra-why-sheds = Memasang { $better } membuang kartu yang tidak punya angka, sedangkan { $worse } menyisakannya di tanganmu.
zebra-why-later = Kartu POINT berikutnya lebih mungkin { $side }. Memasang { $worse } menghabiskan angka yang lebih tinggi di warna itu daripada { $better }.
zebra-why-wins = Peluangmu menang sekitar { $with_better }% dengan { $better }, dan sekitar { $with_worse }% dengan { $worse }.

zebra-luck = Poinmu: { $points }. Dari kartu yang dipasang semua pemain, rata-ratanya { $expected }, jadi faktor keberuntunganmu **{ $luck }**.
zebra-luck-parts = Dari warna yang keluar { $colours }, dan dari kartu GAMBLE { $gambles }.
zebra-luck-rival = Poin lawan tertinggi: { $points }, dengan faktor keberuntungan { $luck }.
zebra-luck-hand = Di antara para master, kartu awalmu menang sekitar { $chance }%. Kalau dibagi rata, peluangnya { $fair }%.
