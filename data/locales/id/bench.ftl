bench = 🪑 Cadangan: { $names }
bench-next-deal = 🔁 Ronde berikutnya: { $swaps }
bench-swap = { $new } menggantikan { $old }
bench-yours = 🪑 { $ahead ->
    [0] Kamu cadangan pertama.
   *[other] Kamu di bangku cadangan, ada { $ahead } orang di depanmu.
} Aku kabari saat kamu ikut main.
bench-no-more = 🪑 Kamu di bangku cadangan, dan pertandingan ini tidak punya ronde lagi.
lost-bench = Kamu sudah meninggalkan bangku cadangan. Ronde terakhirmu ronde { $deal }, dan ronde sesudahnya bukan tanggunganmu.
done-benched = Kamu di bangku cadangan. Ronde yang tidak kamu ikuti bukan tanggunganmu.
alert-dealt-in = Saatnya kamu main, kartumu sudah dibagikan.
lobby-rotate = 🔁 Hingga { $people } orang: { $rotate ->
    [loser] yang kalah terbanyak
   *[in_turn] yang main paling lama
} diganti.
host-rotate = { $rotate ->
    [off] Untuk hingga { $people } orang, aktifkan rotasi: yang tak dapat kursi menunggu sebagai cadangan.
    [loser] 🔁 Setelah tiap ronde, yang kalah terbanyak bertukar dengan cadangan pertama.
   *[in_turn] 🔁 Setelah tiap ronde, yang main paling lama bertukar dengan cadangan pertama.
}
button-rotate = { $rotate ->
    [off] Tanpa rotasi
    [loser] Kalah diganti
   *[in_turn] Bergiliran
}
bench-advice = { $host ->
    [rotate] { " " }Tuan rumah bisa mengaktifkan rotasi (`rotate`) lewat **Kursi**, lalu kamu bisa jadi cadangan.
    [rematch] { " " }Saat main lagi, tuan rumah bisa mengaktifkan rotasi (`rotate`) lewat **Kursi** agar kamu bisa ikut.
   *[nothing] { "" }
}
refused-bench-full = Kursi dan bangku cadangan penuh: satu meja memuat { $people } orang.
refused-bench-in-use = Masih ada cadangan, jadi rotasi harus tetap berjalan.
refused-no-next-deal = Meja ini tidak punya ronde lagi, jadi kursi tidak bisa berganti.
refused-waiting-for-seat = Kamu sedang menunggu kursi, jadi tidak punya kartu di ronde ini.
refused-rotate-in-dm = Tidak ada orang lain yang bisa bergabung di sini, jadi `rotate` tidak berguna. Buka meja di server atau obrolan grup.
option-rotate = Hingga 8 orang dengan cadangan: siapa yang diganti setelah tiap ronde
name-rotate = rotasi
name-loser = yang_kalah
name-in-turn = bergiliran
lobby-until = 🎯 Pertandingan selesai saat kekalahan seseorang mencapai { $until }.
until-unplayed = 🎯 Kekalahan, batas { $until }: belum ada
until-so-far = 🎯 Kekalahan, batas { $until }: { $losses }
until-reached = Batasnya tercapai, jadi pertandingan selesai.
command-daidi-start-until = Akhiri pertandingan saat ada yang kalah sebanyak ini kartu, termasuk pengali
name-until = sampai
left-out = Kartumu sudah habis, jadi urutanmu di ronde ini tetap.
