command-find = Main dengan orang dari server lain, lewat DM
option-alias = Nama yang dilihat orang asing sebagai ganti namamu, di meja dan di klasemen dunia
name-find = cari
name-alias = alias
find-title = Main dengan orang asing
find-seen = Orang asing akan melihatmu sebagai **{ $name }**, di meja dan di klasemen dunia, beserta langkah dan hasilmu. Avatar, nama panggilan, dan servermu tidak pernah terlihat.
find-no-alias = { $kind ->
    [made-up] Itu nama yang dibuatkan untukmu. Untuk memilih sendiri, pakai `{ $command } alias:`
   *[account] Itu nama akunmu. Untuk nama lain, pakai `{ $command } alias:`
}
find-alias-hides = Itu aliasmu, jadi nama akunmu juga tersembunyi.
find-terms =
    - Satu ronde untuk { $seats } pemain, lewat DM, kursi diundi
    - { $rules }
    - { $time } per giliran, tanpa petunjuk
    - Hasilnya masuk `/leaderboard world:True`, meski kamu keluar. Tidak ada utang.
find-entered = Kamu sudah masuk antrean. Kartumu akan dikirim lewat DM.
find-entered-here = Kamu sudah masuk antrean.
find-looking = Mencari pemain
find-offer-not-made = Kartu dibagi begitu ada { $seats } orang yang menunggu. Setelah { $offer } aku akan menawarkan bot.
find-offer-made = Meja belum penuh. Bot bisa mengisinya sekarang, bersama orang lain yang menunggu dan setuju. Atau tunggu lagi.
find-offer-declined = Kartu dibagi begitu ada { $seats } orang yang menunggu. Kamu masih bisa memilih bot.
find-offer-accepted = Bot akan mengisi meja. Orang lain yang menunggu punya paling lama { $gather } untuk ikut.
find-limit = Orang asing melihatmu sebagai { $name }. Penantian berakhir { $when }.
find-over = Kamu tidak lagi menunggu
find-too-long = Aku tidak menemukan meja untukmu dalam { $minutes } menit.
button-find-start = Cari meja
button-find-incognito = Main dengan alias
button-find-rules = Aturan
button-find-unalias = Hapus aliasku
button-find-dm = Buka DM
button-find-computers = Tambah bot
button-find-wait = Tunggu lagi
button-find-stop = Berhenti menunggu
button-find-again = Cari lagi
preferences-alias = 🌐 **Alias** · Orang asing melihatmu sebagai { $name }.
preferences-no-alias = 🌐 **Alias** · Belum ada, jadi orang asing melihat nama akunmu. Atur dengan `/preferences alias:`
preferences-made-up = 🌐 **Alias** · Orang asing melihatmu dengan nama buatan { $name }. Pilih sendiri dengan `/preferences alias:`
refused-alias = Alias terdiri dari 1 sampai { $limit } karakter, dan harus ada yang terlihat.
refused-already-matched = Kamu sudah duduk di meja hasil pencarian untuk permainan ini. Lihat di DM-ku dengan `{ $hand }`, atau keluar di sana dengan `{ $leave }`.
refused-find-dms-off = Meja ini dimainkan lewat DM, dan kamu mematikannya, jadi kamu belum masuk antrean. Nyalakan dengan `/preferences dms:True`, lalu coba lagi.
refused-find-closed-dms = Meja ini dimainkan lewat DM, dan Discord tidak mengizinkanku mengirim pesan kepadamu. Izinkan DM dari server tempat kita sama-sama ada, lalu coba lagi.
refused-find-no-dm = Meja ini dimainkan lewat DM, dan DM-mu sedang tidak terjangkau. Coba lagi sebentar lagi.
refused-find-too-late = Penantian itu baru saja berakhir. Kalau kamu dapat meja, kartumu segera tiba di sini.
