command-help = Mulai di sini: main, belajar, dan lihat apa saja yang aku bisa
help =
    { "" }**Big Zebra** · chip cuma uang mainan
    💡 **Petunjuk** menyarankan langkah, dan **Ulasan** menunjukkan yang terlewat.
    -# Main: `/daidi start` `/zebra start`
    -# Dengan kartu asli: `/score start`
    -# Skor: `/leaderboard` `/settle`
    -# Datamu: `/preferences` `/privacy`
help-alt = Satuan, pair, dan seri
help-this-table = Meja di channel ini main { $game }: { $terms }
help-contact = Ada pertanyaan atau masalah? Hubungi { $contact }
button-tutorial = Belajar Capsa
button-rules-of = Aturan { $game }
button-privacy = Kebijakan privasi

command-preferences = Pilihan pribadimu: gambar, DM, bahasa, dan lainnya
command-preferences-pictures = Tampilkan gambar. Kalau mati, teks saja
command-preferences-four-colour = Beri tiap kembang warnanya sendiri
command-preferences-by-suit = Urutkan kartu menurut kembang, bukan angka
command-preferences-auto-pass = Pas otomatis saat tidak bisa turun, setelah jeda acak
command-preferences-dms = Kirim kartu lewat DM. Kalau mati, kartu tampil di channel hanya untukmu
command-preferences-language = Bahasa untuk pesan pribadimu
preferences = **Preferensimu.** Ketuk untuk mengubah.
prefer-pictures = Gambar
prefer-four-colour = Empat warna
prefer-by-suit = Urut kembang
prefer-auto-pass = Pas otomatis
prefer-dms = DM

command-settings = Lihat atau ubah setelan bawaan server atau grup ini
command-settings-rules = Aturan bawaan: satu preset plus setelan lain, misalnya capsa bombs=on, atau carry
command-settings-stake = Taruhan bawaan
command-settings-max-stake = Taruhan tertinggi untuk satu meja
command-settings-turn-seconds = Waktu bawaan tiap giliran, dalam detik
command-settings-max-turn-seconds = Waktu giliran terlama untuk satu meja, dalam detik
command-settings-language = Bahasa untuk pesan publik
command-settings-chip-name = Sebutan chip di sini, misalnya kacang
command-settings-time-zone = Zona waktu pergantian hari, minggu, dan bulan: kota, misalnya Jakarta, atau UTC+7
command-settings-call-role = Role yang dipanggil saat meja butuh pemain
command-settings-call-nobody = Berhenti memanggil role
command-settings-allow-channel = Tambahkan channel ke daftar tempat meja boleh dibuka
command-settings-disallow-channel = Keluarkan channel dari daftar itu
command-settings-all-channels = Izinkan lagi meja dibuka di semua channel
command-settings-reset = Kembalikan semua setelan seperti semula. Aturan tersimpan tetap ada
settings =
    { "" }**Pengaturan server ini.** Berlaku mulai meja berikutnya, dan zona waktu saat itu juga.
    { $rules }
    - Taruhan: { $stake }, maksimal { $highest }
    - Waktu giliran: { $time }, maksimal { $longest }
    - Bahasa: { $language }
    - Zona waktu: { $zone }, sekarang pukul { $now }
    - Sebutan chip: { $chips }
    - Role yang dipanggil: { $role }
    - Channel: { $channels }
settings-any-channel = semua
settings-no-role = tidak ada
settings-role-silent = Role itu tidak akan mendapat notifikasi sampai kamu mengizinkan siapa pun me-mention-nya, di pengaturan role.
refused-settings = Tidak ada yang diubah. { $why }
refused-stake-above-most = Taruhan bawaan, { $stake }, akan melebihi batas { $highest }. Turunkan `stake` atau naikkan `max_stake`.
refused-turn-above-most = Waktu giliran bawaan, { $seconds } detik, akan melebihi batas { $longest }. Turunkan `turn_seconds` atau naikkan `max_turn_seconds`.
refused-call-everyone = Aku tidak akan memanggil seluruh server. Pilih role yang bisa diikuti pemain.
refused-channel-not-listed = Channel itu tidak ada di daftar, atau tinggal satu-satunya. Tentukan channel untuk main dengan `allow_channel`, atau buka semua dengan `all_channels`.
refused-too-many-channels = Daftar ini maksimal berisi { $limit } channel.
name-max-turn-seconds = detik_giliran_maks
name-time-zone = zona_waktu
name-call-role = role_panggilan
name-call-nobody = tanpa_panggilan
