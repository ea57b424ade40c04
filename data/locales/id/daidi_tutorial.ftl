tutorial-title = **Belajar Capsa Banting** · { $step } dari { $steps }
tutorial-open = Yang kartunya habis paling dulu menang. Angka 3 paling kecil dan 2 paling besar, dan urutan kembang dari kecil ♦ ♣ ♥ ♠. Ronde dibuka kartu terkecil: turunkan kartu itu.
tutorial-beat = Aku turun **Q♣**. Balas dengan jumlah kartu yang sama, tapi lebih besar. Kalahkan!
tutorial-pass = Aku turun **A♠**. Hanya 2♠ milikmu yang bisa menang, tapi kamu selalu boleh pas untuk menyimpan kartu bagus. Pas dulu, ya.
tutorial-pair = Kamu pas, jadi putaran ini milikku dan aku jalan bebas. Aku turun pair **5♦ 5♠**. Hanya pair yang lebih besar yang bisa menang.
tutorial-lead = Aku pas, jadi kamu yang jalan. Lima angka berurutan, seperti 7 sampai J milikmu, disebut **seri**. Tapi tidak boleh tutup dengan 2♠ saja. Mana yang turun dulu?
tutorial-five =
    2♠ tak terkalahkan, jadi kamu jalan lagi. Paket lima kartu, dari yang terlemah:
    - **Seri**: lima angka berurutan
    - **Flush**: lima kartu sekembang
    - **Full house**: tris dan pair
    - **Piting**: empat kartu seangka dan satu kartu bebas
    - **Straight flush**: seri yang sekembang

    Ketuk **{ button-pick }** untuk menyusun serimu.
tutorial-stranded = Kartumu akan tinggal 2♠, dan kamu tidak bisa menang dengannya.
tutorial-try-again = ❌ { $why } Coba lagi.
tutorial-done = 🏆 **Kamu menang!** Aku masih pegang { $cards }, jadi aku bayar { $count } chip: satu taruhan untuk tiap kartu. Sekarang coba main sungguhan melawan tiga bot level mudah.
tutorial-pick = Begini cara menyusun kombinasi apa pun. Ketuk kelima kartu, lalu tombol hijau, dan habiskan!
tutorial-not-out = Itu boleh, tapi kelima kartu sekaligus langsung menang.
button-tutorial-start = Main sungguhan
