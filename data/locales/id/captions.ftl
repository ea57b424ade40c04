loss-many = { $product } × { $times } (denda sisa { $cards } kartu)
played-out = ⏰ { $names } kehabisan waktu, jadi ronde ini diselesaikan otomatis untuknya.
lobby-needs-two = Perlu dua pemain untuk mulai.
call-rematch = 📣 **{ $host }** menyimpan kursi untukmu untuk main { $game } lagi.
lost-total = Totalmu di pertandingan ini: **{ $total }**
lobby-alt-held = Disimpan untuk: { $names }
picture-went-out = Tutup dengan
picture-computers = bot
