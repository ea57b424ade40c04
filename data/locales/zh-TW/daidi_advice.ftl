level-master = 大師
name-master = 大師

hint-go-out = 出完這手就贏了。
hint-sure = 沒人壓得過，接著你一定能出完。
hint-unbeatable = 沒人壓得過，牌權會回到你手上。
hint-too-many = 有人快出完了，但他的張數不夠跟這手。
hint-block = 有人快出完了，出大牌擋住他。
hint-shed = 有人快出完了，能出多少是多少。
hint-five = 一次出掉五張。
hint-press = 出大牌可能搶到牌權，或逼出更大的牌。
hint-low = 出掉小牌，又不用拆牌。
hint-split = 這時候值得拆牌。

hint-no-play = 你沒有牌可出。
hint-two-of-spades = 出了會只剩 2♠，就出不完了。
hint-keep-together = 要出就得拆牌。
hint-save = 先留著，之後更有用。
