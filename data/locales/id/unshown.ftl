answer-refused = Discord menolak jawabanku. Di server, AutoMod mungkin memblokir salah satu katanya, dan moderator bisa memeriksanya.
refused-made-private = Discord hanya menampilkan meja itu kepadamu, jadi aku menariknya. Penyebabnya bisa mode lambat, AutoMod, atau tingkat verifikasi server. Mainlah di DM-ku, atau minta aku ditambahkan: <{ $link }>
permission-connect = Hubungkan
refused-unposted = Discord menolak pesan mejanya, jadi mejanya kututup. Mungkin AutoMod memblokir salah satu katanya; moderator bisa memeriksanya.
