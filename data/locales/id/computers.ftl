computers-easy = Bot Bebek, Bot Domba, Bot Panda, Bot Koala, Bot Siput
computers-normal = Bot Rusa, Bot Kancil, Bot Kucing, Bot Kuda, Bot Tupai
computers-expert = Bot Macan, Bot Rubah, Bot Gagak, Bot Musang, Bot Elang
computers-master = Bot Orka, Bot Naga, Bot Singa, Bot Hiu, Bot Kobra
computer-with-level = { $name } ({ $level })
