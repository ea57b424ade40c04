## Start times and time zones

start-weekly = { $when }, setiap pekan
start-examples = Coba `20.30`, `besok jam 8 malam`, `31 Jan 19.00` atau `45 menit lagi`.
refused-start-word = Aku tidak bisa membaca waktu itu: aku tidak paham “{ $word }” di situ. { start-examples }
refused-start-clock = Aku tidak menemukan jamnya. { start-examples }
refused-start-impossible = Tanggal atau jam itu tidak ada. { start-examples }
refused-start-days = Hari dan tanggalnya tidak cocok. Tulis tanggalnya saja, atau harinya saja.
refused-start-range = Waktunya harus yang akan datang, paling lama { $days } hari lagi. Kalau kamu tidak menyebut zona waktu, aku memakai zona server, yang terlihat di `/settings`.
refused-start-skipped = Saat itu jam dimajukan, jadi { $time } terlewati. Pilih waktu yang lebih awal atau lebih lambat.
refused-start-unsure =
    Itu bisa berarti lebih dari satu waktu. Pilih dari daftar saat mengetik, atau salin salah satu ini:
    { $readings }
refused-zone-unknown = Zona waktu itu tidak kukenal. Ketik negaramu, kota besar, jam di tempatmu sekarang atau selisih seperti UTC+7, lalu pilih dari daftar.
refused-zone-unsure =
    Itu bisa berarti lebih dari satu zona waktu. Pilih dari daftar saat mengetik, atau salin salah satu ini:
    { $readings }

## What people type. The English catalogue explains these lists.

time-words =
    ignored: pada, mulai, sekitar, tepat, pas, dan, ya
    at: jam, pukul, pkl, pk
    on: hari
    in: dalam
    later: lagi, lg, kemudian, dari sekarang, nanti
    today: hari ini, hr ini
    tomorrow: besok, esok, bsk, esok hari
    2 day: lusa, besok lusa
    this: ini, nanti, ntar, entar
    next: depan, dpn
    this-week: minggu ini, pekan ini
    this sunday: minggu ini
    next-week: minggu depan, pekan depan
    next sunday: minggu depan, hari minggu depan
    next-week night: malam minggu depan
    next eve sunday: malam minggu depan
    every: setiap, tiap
    every week: mingguan
    friday: jum'at
    sunday: minggu, min, ahad, hari minggu
    this sunday: hari minggu ini
    eve monday: malam senin
    eve tuesday: malam selasa
    eve wednesday: malam rabu
    eve thursday: malam kamis
    eve friday: malam jumat, malam jum'at
    eve saturday: malam sabtu
    eve sunday: malam minggu, malming
    august: agt, ags
    date: tanggal, tgl
    am: dini hari, subuh, pagi hari
    midday: siang hari
    pm: sore, sore hari, petang
    night: malem, mlm
    plus: lewat, lebih
    minus: kurang
    30 minute to: setengah
    15 minute: seperempat, seperempat jam
    half: setengah
    week: minggu, pekan
    day: hari
    hour: jam
    minute: menit, mnt
    1 week: seminggu, sepekan
    1 day: sehari
    1 hour: sejam
    1: satu
    2: dua
    3: tiga
    4: empat
    5: lima
    6: enam
    7: tujuh
    8: delapan
    9: sembilan
    10: sepuluh
    11: sebelas
    12: dua belas
    15: lima belas
    20: dua puluh
    30: tiga puluh

zone-words = zone: waktu, zona waktu

zone-abbreviations =
    Asia/Jakarta: WIB
    Asia/Makassar: WITA
    Asia/Jayapura: WIT

zone-places =
    Asia/Jakarta: Indonesia Barat, Jawa, Sumatera, Surabaya, Bandung, Medan, Semarang, Palembang, Yogyakarta, Jogja, Bekasi, Tangerang, Depok, Bogor, Malang, Batam, Padang, Pekanbaru
    Asia/Makassar: Indonesia Tengah, Bali, Denpasar, Lombok, Sulawesi, Manado, Balikpapan, Samarinda, Banjarmasin, Kupang
    Asia/Jayapura: Indonesia Timur, Papua, Maluku, Ambon, Sorong
    Asia/Shanghai: Tiongkok, Cina
    Asia/Riyadh: Mekkah, Makkah, Madinah
    Europe/London: Inggris
