level-master = master
name-master = master

hint-and = { $first } { $second }
rather-a-pass = pas
rather-the-other = yang satunya

hint-go-out = Kartumu habis dan kamu menang.
hint-go-out-place = Kartumu habis dan kamu dapat { $place }.
hint-only = Hanya ini langkah yang boleh.
hint-no-play = Tidak ada kartu yang bisa turun.

then-sure = Lalu kamu pasti bisa tutup.
then-sure-with = Lalu kamu pasti bisa tutup: { $then }.
then-lead = Lalu turunkan { $then }.
plan-out = Rencananya tutup dengan { $then }.
plan-trick-out = Rebut jalan, lalu tutup dengan { $then }.
plan-lead-out = Nanti rebut jalan dengan { $winner }, lalu tutup: { $then }.
plan-lead = Nanti rebut jalan dengan { $winner }, lalu turunkan { $then }.

rather-go-out = Kartumu habis dan kamu menang, tidak seperti { $other }.
rather-go-out-place = Kartumu habis, tidak seperti { $other }, dan kamu dapat { $place }.
rather-strands = Setelah { $other }, kartumu tinggal 2♠ dan tidak bisa tutup.
rather-careless = Dengan { $other }, kamu membayar untuk semua kalau pemain berikutnya tutup.
rather-lead = Beda dari { $other }, ini pasti dapat jalan.
rather-likely-lead = Beda dari { $other }, ini mestinya dapat jalan.
rather-too-many = Lawan dengan { $held } kartu tak bisa membalasnya, tetapi cukup untuk { $other }.
rather-block = Lawan tinggal satu kartu. { $outs } kartu belum terlihat bisa tutup di atas ini; setelah { $other }, { $others }.
rather-stop = Lawan dengan { $held } kartu sedang unggul, dan pas membiarkannya.
rather-twos = Tiap 2 yang tersisa menggandakan rugi; { $other } menyisakan lebih banyak.
rather-penalty = Sisa { $left } kartu lolos dari denda lebih tinggi, beda dari { $other }.
rather-together = { $cards } tetap utuh; { $other } memecahnya.
rather-fewer-plays = Sisanya butuh { $plays } kali turun; setelah { $other }, { $others } kali.
rather-saves = Simpan { $other } untuk merebut jalan nanti: { $higher ->
        [0] tak ada
       *[other] hanya { $higher }
    } kartu belum terlihat di atasnya.
rather-spends = { $card } tersimpan untuk merebut jalan; { $other } memakainya.
rather-split = { $cards } layak dipecah: pas memberi lawan jalan gratis.
rather-spare = Peluang membuang { $size ->
        [1] kartu lepas
       *[other] kartu yang tak dipakai kombinasi lain
    }, yang hilang kalau pas.
rather-chance = Bisa dapat jalan: { $higher ->
        [0] tak ada
       *[other] hanya { $higher }
    } kartu belum terlihat di atasnya. Pas tidak mencobanya.
rather-free = Memecah { $cards } tak rugi: dibanding pas, kartu berkurang tanpa tambah kali turun.
rather-wait = Lebih baik menunggu: { $other } mungkin sekali dikalahkan sekarang.
rather-contest = Lawan harus membayar untuk dapat jalan; pas memberinya gratis.
rather-draws = Pas membuatmu mengambil satu kartu lagi.
rather-covered = Kalau dikalahkan, { $cards } bisa merebutnya lagi. { $other } tak punya pelapis.
rather-unpaired = Sisa { $lone } kartu tanpa pair di bawah A; setelah { $other }, { $others }.
rather-weaker = Lebih lemah dari { $other }, dan yang lemah sulit dibuang.
rather-harder = Lebih sedikit yang bisa mengalahkannya daripada { $other }.
rather-more = Sekali turun membuang { $more } kartu lebih banyak dari { $other }.
rather-cut-loss = Lawan hampir tutup, jadi kurangi rugi: buang { $more } kartu lebih banyak dari { $other }.
rather-lowest = Kartu terlemahmu, { $card }, terbuang; { $other } menyisakannya.
rather-low-first = Kartu kecil dulu: { $size ->
        [1] { $other } lebih tinggi dan lebih berguna nanti
       *[other] { $other } memakai { $card } yang lebih tinggi
    }.
rather-higher = Lebih sulit dikalahkan dari { $other }: { $higher } kartu belum terlihat di atasnya, bukan { $others }.
rather-judgement = Tak ada patokan sederhana, tetapi aku menilainya lebih baik dari { $other }.

odds-as-sure = Mulai dengan { $other } sama pastinya.
odds-only-win = Dengan main terbaik ini menang, { $other } kalah.
odds-only-win-place = Dengan main terbaik ini dapat { $place }, { $other } terakhir.
odds-both-win = Dengan main terbaik ini menang, { $other } juga.
odds-both-win-place = Dengan main terbaik ini dapat { $place }, { $other } juga.
odds-sure-win = Dengan main terbaik ini menang; { $other } belum terhitung.
odds-sure-win-place = Dengan main terbaik ini dapat { $place }; { $other } belum terhitung.
odds-worked = Berhasil { $worked } dari { $runs } simulasi; { $other } menang { $others }.
odds-worked-place = Berhasil dapat { $place } di { $worked } dari { $runs } simulasi; { $other } { $others } kali.
odds-wins = Langkah ini menang { $wins } dari { $runs } simulasi; { $other } { $others } kali.
odds-wins-place = Ini dapat { $place } di { $wins } dari { $runs } simulasi; { $other } { $others } kali.
odds-chips = Di simulasi, { $chips } chip lebih untung dari { $other }.
odds-seldom = Itu jauh lebih jarang berhasil setelah { $other }.
odds-close = Ini dan { $other } kurang lebih sama baiknya.
odds-close-still = Tetapi bedanya tipis.
odds-behind = Aku ragu: di simulasi, { $other } lebih baik.
