level-master = 大師
name-master = 大師

hint-none = { "" }
hint-go-out = 出完這手就贏了。
hint-go-out-place = 出完這手就是{ $place }。
hint-sure = 沒人壓得過，接著你一定能出完。
hint-unbeatable = 沒人壓得過，牌權會回到你手上。
hint-only = 你只能這樣出。
hint-forces-win = 沒露面的牌都在對手手裡。之後不走錯，這樣走必勝。
hint-forces-win-place = 沒露面的牌都在剩下的對手手裡。之後不走錯，這樣走穩拿{ $place }。
hint-too-many = 有對手只剩 { $held } 張，張數不夠跟這手。
hint-block = 有對手只剩一張，這是你最大的牌。
hint-few-above = { $higher ->
        [0] 沒露面的牌裡沒有比它大的。
       *[other] 沒露面的牌裡只有 { $higher } 張比它大。
    }
hint-few-plays = 剩下的牌只有 { $plays } 手。
hint-five = 一次出掉五張。
hint-low = 這是不拆牌能出的最小{ $size ->
        [1] 單張
        [2] 對子
       *[3] 三條
    }。
hint-tidy = 不用拆牌。
hint-lowest = 這是你能出的最小{ $size ->
        [1] 單張
        [2] 對子
       *[3] 三條
    }。
hint-whole-rank = 手裡的 { $rank } 一次出完。
hint-keeps-top = 你還留著 { $card }，沒露面的牌都沒它大。
hint-lone = 你只有這一張 { $rank }，不用拆對子。

hint-no-play = 你沒有牌可出。
hint-two-of-spades = 出了會只剩 2♠，就出不完了。
hint-save = 要出就得用掉 A 或 2。
hint-keep-together = 要出就得拆牌。

rather-a-pass = 過牌
rather-strands = 出 { $other } 會只剩 2♠，就出不完了。
rather-forces-win = 雙方都不走錯的話，這樣走會贏，{ $other } 會輸。
rather-forces-win-place = 雙方都不走錯的話，這樣走是{ $place }，{ $other } 會墊底。
rather-careless = 選 { $other } 的話，下家一出完你就得包賠。
rather-too-many = 只剩 { $held } 張的對手跟不了這手，跟 { $other } 卻夠張數。
rather-unbeatable = 沒露面的牌壓不過它，卻壓得過 { $other }。
rather-fewer-plays = 剩下的牌是 { $plays } 手，{ $other } 之後則是 { $others } 手。
rather-together = 它不拆 { $cards }，{ $other } 卻會拆開。
rather-more = 比 { $other } 多出掉 { $more } 張。
rather-keeps = 能把 { $card } 留到後面。
rather-higher = 沒露面的牌裡比它大的有 { $higher } 張，比 { $other } 大的有 { $others } 張。
rather-sheds = 它出掉了 { $card }，{ $other } 卻把這張留在手裡。
