seat = `{ $number }` **{ $name }**
seat-computer = { $seat } 🤖 { $level }
seat-away = { $seat } 🤖 sedang pergi
seat-late = { $seat } ⏰
away = Kamu sedang pergi, jadi bot level mudah main untukmu.
closed-dms = 📪 { $names }: aku tidak bisa mengirimimu DM, jadi ketuk **Kartuku**.
closed-dms-several = 📪 Kartu tidak masuk DM? Ketuk **Kartuku**.
next-up = 🪑 Ikut mulai ronde berikutnya: { $names }
unscored = Meja ini tidak dihitung: tidak ada yang dicatat.
seal = Segel kocokan: { $hash }

time-allowed = ⏱️ { $time } per giliran
time-slow = ⏱️ { $time } per giliran, habis { $when }
time-nearly-up = ⚠️ **Waktu hampir habis!**
timed-out = ⏰ Waktu habis. Dimainkan untukmu: **{ $move }**
timed-out-next = Telat lagi, bot mudah mengambil kursimu.

deal-of = ronde { $number } dari { $deals }
deal-last = ronde { $number }
match-total = { $name } { $total }
match-so-far = Setelah ronde { $deals }: { $totals }
match-goes-on = Ronde berikutnya segera mulai…
match-won = 🏁 **{ $names }** menang pertandingan setelah ronde { $deals }. Total akhir:
match-tied = 🏁 Pertandingan seri: **{ $names }**.
match-void = 🏁 Semua ronde batal, jadi tidak ada pemenang.
match-early = { $why ->
    [deserted] Berakhir setelah { $played } dari { $deals } ronde, karena semua pemain pergi.
    [stopped] Dihentikan setelah { $played } dari { $deals } ronde.
   *[unsaid] Berakhir setelah { $played } dari { $deals } ronde.
}
ended-idle = { $stage ->
    [lobby] Lobi ini ditutup karena sepi.
   *[dealt] Meja ini ditutup karena tidak ada yang main.
}
ended-stopped = { $stage ->
    [lobby] Lobi ini sudah ditutup.
   *[dealt] Meja ini sudah ditutup.
}
ended-voided = Tuan rumah atau moderator menghentikan meja ini.
ended-gone = Channel meja ini sudah tidak ada, atau seminggu tidak bisa kujangkau.
ended-in-mid-deal = Ronde yang belum selesai batal. Tidak ada yang membayar.

sheet-choose = Buka satu ronde
sheet-deal = Ronde { $number }
sheet-deal-void = Batal, tidak dihitung.
sheet-line-void = ~~{ $line }~~ batal

button-hand = Kartuku
button-table = Meja
button-back = Duduk lagi
button-rematch = Main lagi
button-details = Rincian
button-try-again = Coba lagi dari sini
button-sheet = Lembar skor
button-earlier = ‹ Sebelumnya
button-later = Berikutnya ›
