review-moment = **Ulasan mainmu** · langkahmu ke-{ $number }
review-slip = Yang dimainkan: { $worse }. Lebih untung sekitar { $chips } chip: **{ $better }**.
review-best = ⭐ Langkah terbaik yang dimainkan: **{ $better }**, sekitar { $chips } chip lebih untung daripada { $worse }.
review-no-slips = Aku tidak menemukan langkahmu yang jelas merugikan.
review-nothing = **Ulasan mainmu.** Dari langkah yang kamu pilih, aku tidak menemukan yang jelas merugikan atau menguntungkan.
review-basis = Dinilai hanya dari yang bisa kamu lihat.
button-review-slip = Langkah { $number }
button-review-best = ⭐ { $number }

mistake-missed-out = Melewatkan cara pasti untuk tutup
mistake-no-block = Memberi celah pada lawan yang hampir tutup
mistake-passed = Pas padahal lebih baik turun
mistake-broke-set = Memecah kombinasi
mistake-spent-high = Terlalu cepat memakai kartu tinggi
mistake-no-pass = Turun padahal lebih baik pas
mistake-poor-lead = Salah memilih kartu saat jalan
mistake-poor-answer = Salah memilih kartu balasan
