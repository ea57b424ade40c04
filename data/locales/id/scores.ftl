command-leaderboard = Lihat siapa yang unggul di server ini
command-leaderboard-game = Permainan yang mana (bawaan: semua yang pernah dimainkan)
command-leaderboard-by = Dasar peringkat
command-leaderboard-period = Minggu ini, bulan ini, musim ini, sepanjang masa, atau musim yang lalu
command-stats = Lihat catatan seorang pemain
command-stats-player = Milik siapa (bawaan: milikmu)
command-settle = Lihat siapa berutang ke siapa, dan tandai lunas
command-history = Putar ulang atau unduh ronde yang lalu
command-history-player = Hanya ronde pemain ini
command-history-deal = Langsung buka ronde bernomor ini
command-admin = Kelola skor server ini
command-admin-season = Mulai musim baru
command-admin-void = Batalkan ronde yang sudah selesai
command-admin-void-deal = Nomornya di /history
command-admin-export = Unduh buku kas sebagai CSV
command-privacy = Lihat, ekspor, atau hapus data tentangmu

period-week = Minggu ini
period-month = Bulan ini
period-season = Musim ini
period-all = Sepanjang masa
period-numbered = Musim { $number }
by-chips = Chip
by-wins = Kemenangan
by-rating = Rating
by-stakes = Taruhan 1
board-title = { $game } · { $period }
board-empty = { $period }: belum ada ronde. Coba `/daidi start` atau `/zebra start`.
legend-chips = { $chips } dari orang · dari bot · menang/ronde
legend-wins = Menang/ronde · { $chips } dari orang · dari bot
legend-points = Menang/main · poin
legend-rating = Rating (? berarti sementara) · menang/ronde
legend-stakes = { $chips } dari orang, jika semua taruhan 1 · menang/ronde
refused-period = Pilih periode dari daftar: minggu ini, bulan ini, musim ini, sepanjang masa, atau nomor musim.
refused-no-such-season = Musim itu tidak ada. Server ini sedang di musim { $season }.

score-points = { $points } poin
stats-title = { $name } · { $game }
stats-won = Menang: **{ $wins }** dari { $deals } ronde ({ $rate })
stats-rating = Rating: **{ $rating }**, peringkat { $place }
stats-provisional = Rating: **{ $rating }** (sementara), peringkat { $place }
stats-chips = { $chips }: **{ $people }** dari orang, { $computers } dari bot
stats-points = Poin: **{ $points }**
stats-streak = Menang beruntun: **{ $wins }**
stats-best = Kemenangan terbesar: **{ $score }**, di ronde { $deal }
stats-rivals = Rekor pertemuan
stats-rival = { $name }: menang { $wins }, kalah { $losses } dari { $deals }
stats-chart-chips = Chip dari orang berubah dari { $start } ke { $end } dalam { $deals } ronde terakhir.
stats-chart-rating = Rating berubah dari { $start } ke { $end } dalam { $deals } ronde terakhir.
refused-no-deals = Pemain itu belum pernah menyelesaikan ronde di server ini.

debts-title = Hitung-hitungan
debt = { $debtor } berutang **{ $chips }** ke { $creditor }
debt-settled = ✅ { $creditor } menandai { $chips } dari { $debtor } sudah lunas.
debts-none = Tidak ada yang berutang.
debts-note = Selisih bersih dari semua ronde antarorang. Hanya yang diutangi yang bisa menandai lunas.
button-settled = Lunas: { $debtor } → { $creditor }
refused-not-your-debt = Hanya { $name }, yang diutangi, yang bisa menandainya lunas.
refused-debt-changed = Daftar tadi sudah usang, jadi tidak ada yang dicatat. Sekarang sudah diperbarui.

history-deal = Ronde { $deal } · { $game }
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · batal
history-won = { $name } menang dengan { $score }
history-shared = { $name } dan { $others } lainnya menang bersama dengan { $score }
history-choose = Putar ulang ronde
button-newer = Lebih baru
button-older = Lebih lama
button-record = Unduh
button-deals = Ke daftar
replay-dealt = Saat dibagikan
replay-step = Langkah { $step } dari { $steps }
record-file = `bigzebra replay { $file }` memutar ulang ronde ini dan mencetak hash-nya.
refused-no-history = Belum ada ronde yang selesai di server ini.
refused-no-such-deal = Server ini tidak punya ronde selesai bernomor { $deal }. Lihat `/history`.

button-never-mind = Tidak jadi
never-mind = Tidak ada yang diubah.
season-confirm = Akhiri musim { $number }? Klasemennya tetap bisa dilihat. Rating dan utang berlanjut.
button-season = Mulai musim { $number }
season-started = Musim { $number } sudah dimulai.
refused-season-over = Musim itu sudah berakhir.
void-confirm = Batalkan ronde ini? Chip-nya dikembalikan, dan ronde ini tidak dihitung lagi. Ini tidak bisa diurungkan.
button-void = Batalkan ronde { $deal }
void-done = { $name } membatalkan ronde { $deal }. Ronde itu tidak dihitung lagi.
refused-already-void = Ronde { $deal } sudah dibatalkan.
done = Selesai.
ledger-file = Buku kas server ini. Pembatalan atau pelunasan dicatat sebagai chip yang berbalik arah.
ledger-computer = Komputer
refused-empty-ledger = Belum ada chip yang berpindah tangan di server ini.
refused-barred-here = Moderator melarangmu duduk di meja server ini.

privacy-stored =
    Begitu kamu duduk di meja, bot ini menyimpan:
    - ID dan nama Discord-mu, bahasamu, preferensimu, dan ID DM-mu dengannya
    - ronde yang kamu mainkan, beserta kartu dan langkahnya, juga chip dan ratingmu

    Data itu hanya dipakai untuk menjalankan permainan dan mencatat skor, dan bot ini tidak membaca obrolan. Semua orang di server bisa melihat skor dan ronde yang sudah selesai di sana.
refused-nothing-stored = Tidak ada data tersimpan tentangmu.
privacy-contact = Pertanyaan atau masalah: { $contact }
button-policy = Kebijakan privasi
button-export = Ekspor dataku
button-erase = Hapus dataku
privacy-file = Ini data yang tersimpan tentangmu. Kartu tiap ronde ada di `/history`.
erase-confirm = Hapus datamu di semua server? Kamu keluar dari semua meja, dan nama serta ID Discord-mu dihapus. Ronde, chip, dan utangmu tetap ada sebagai milik pemain anonim, dan tidak bisa dikembalikan kepadamu.
button-erase-sure = Hapus permanen
erase-done = Datamu sudah dihapus. Kalau main lagi, kamu mulai dari awal.

name-at-stake-1 = Taruhan 1
