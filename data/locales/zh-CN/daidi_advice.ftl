level-master = 大师
name-master = 大师

hint-go-out = 出完这手就赢了。
hint-sure = 没人管得上，之后你稳稳出完。
hint-unbeatable = 没人管得上，下一轮还是你出。
hint-too-many = 有人快跑了，但他的张数不够，跟不了。
hint-block = 有人快跑了，出大牌顶住。
hint-shed = 有人快跑了，能出几张是几张。
hint-five = 一次走掉五张。
hint-press = 出大牌有机会抢到出牌权，或者逼出更大的牌。
hint-low = 顺走小牌，还不用拆牌。
hint-split = 这时候值得拆牌。

hint-no-play = 你没有能出的牌。
hint-two-of-spades = 出了就只剩 2♠，走不掉了。
hint-keep-together = 要出就得拆牌。
hint-save = 先留着，后面用处更大。
