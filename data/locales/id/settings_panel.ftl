settings-of-group =
    { "" }**Pengaturan grup ini.** Siapa pun di sini boleh mengubahnya, dan grup diberi tahu. Berlaku mulai meja berikutnya, dan zona waktu saat itu juga.
    { $rules }
    - Taruhan: { $stake }
    - Waktu giliran: { $time }
    - Bahasa: { $language }
    - Zona waktu: { $zone }, sekarang pukul { $now }
    - Sebutan chip: { $chips }
settings-changed-by = ⚙️ **{ $who }** mengubah pengaturan grup ini:
settings-servers-only = `{ $option }` hanya ada di server.
refused-no-settings-in-dm = Pengaturan ini milik server atau grup. Punyamu ada di `/preferences`.
choose-rules = Pilih aturan permainan
settings-rules = - { $game }: { $rules }
choose-stake = Taruhan: { $stake }
choose-turn = Waktu giliran: { $time }
choose-language = 🌐 Bahasa: { $language }
button-settings-zone = Zona waktu
settings-zone-hint = Kota, UTC+7, atau jammu sekarang
button-settings-chips = Sebutan chip
button-settings-limits = Batas
settings-max-stake = Taruhan tertinggi
settings-max-turn-seconds = Giliran terlama, dalam detik
refused-settings-number = Ketik bilangan bulat dengan angka saja, bukan “{ $typed }”.
settings-by-options = -# Role dan channel diatur lewat opsi `/settings`.
button-settings-reset = Setel ulang
ask-settings-reset = Kembalikan semua setelan seperti semula? Aturan tersimpan tetap ada.
setup-recalled = Yang tidak kamu pilih sama seperti terakhir kali. Level: **{ $level }**. { $rules }
setup-usual-rules = Aturan biasa.
button-setup-forget = Lain kali pakai bawaan
setup-forgotten = Permainan barumu yang berikutnya di sini memakai level sedang dan aturan biasa.
