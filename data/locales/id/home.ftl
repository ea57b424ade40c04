help-night = -# Malam kartu: `/night start`
help-managers = -# Untuk pengelola: `/settings` `/presets save` `/admin void` `/admin bar` `/admin export`
help-set-up = -# Setelan di sini: `/settings` `/presets save`
button-home-play = Main { $game }
button-home-tables = Mejaku
button-home-sheet = Buka lembar skor
button-home-scores = Skorku
button-home-language = Bahasa
button-home-back = ‹ Beranda
button-home-alone = Sendiri
button-home-friends = Dengan teman
button-home-strangers = Cari lawan
button-add-to-server = Tambahkan ke server
button-add-to-account = Tambahkan ke akunku
button-set-up = Atur
home-alone = 🤖 **Sendiri**: langsung main melawan bot.
home-friends = 👥 **Dengan teman**: buka meja di sini supaya mereka bisa gabung.
home-friends-elsewhere = 👥 Untuk main dengan teman, pakai `/help` di server yang ada aku. Untuk grup, tambahkan dulu aku ke akunmu.
home-strangers = 🌐 **Cari lawan**: cari pemain dari server lain.
home-options = -# Untuk level atau aturan lain: { $start }
home-no-tables = Kamu sedang tidak duduk di meja mana pun.
home-language = Pilih bahasa untuk pesan pribadimu. Pilihan lainnya ada di `/preferences`.
home-learn = Belajar lewat latihan singkat yang hanya kamu lihat, atau baca aturannya.
welcome =
    { "" }**Halo, aku Big Zebra.** Aku membagikan Capsa Banting dan Gamble Zebra, dengan uang mainan.
    Ketuk **Main** untuk mulai, atau **Belajar** untuk latihan singkat. **Atur** khusus pengelola.
    -# Cukup ingat `/help`.
button-welcome-play = Main
button-welcome-learn = Belajar
