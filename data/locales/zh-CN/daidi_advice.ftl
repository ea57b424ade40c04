level-master = 大师
name-master = 大师

hint-none = { "" }
hint-go-out = 出完这手就赢了。
hint-go-out-place = 出完这手就是{ $place }。
hint-sure = 没人管得上，之后你稳稳出完。
hint-unbeatable = 没人管得上，下一轮还是你出。
hint-only = 你只能这样出。
hint-forces-win = 没露面的牌都在对手手里。之后不走错，这样走必胜。
hint-forces-win-place = 没露面的牌都在剩下的对手手里。之后不走错，这样走稳拿{ $place }。
hint-too-many = 有对手只剩 { $held } 张，张数不够，跟不了。
hint-block = 有对手只剩一张，这是你最大的牌。
hint-few-above = { $higher ->
        [0] 没露面的牌里没有比它大的。
       *[other] 没露面的牌里只有 { $higher } 张比它大。
    }
hint-few-plays = 剩下的牌只有 { $plays } 手。
hint-five = 一次走掉五张。
hint-low = 这是不拆牌能出的最小{ $size ->
        [1] 单张
        [2] 对子
       *[3] 三张
    }。
hint-tidy = 不用拆牌。
hint-lowest = 这是你能出的最小{ $size ->
        [1] 单张
        [2] 对子
       *[3] 三张
    }。
hint-whole-rank = 手里的 { $rank } 一次出完。
hint-keeps-top = 你还留着 { $card }，没露面的牌都没它大。
hint-lone = 你只有这一张 { $rank }，不用拆对子。

hint-no-play = 你没有能出的牌。
hint-two-of-spades = 出了就只剩 2♠，走不掉了。
hint-save = 要出就得用掉 A 或 2。
hint-keep-together = 要出就得拆牌。

rather-a-pass = 不出
rather-strands = 出 { $other } 就只剩 2♠，走不掉了。
rather-forces-win = 双方都不走错的话，这样走会赢，{ $other } 会输。
rather-forces-win-place = 双方都不走错的话，这样走是{ $place }，{ $other } 会垫底。
rather-careless = 选 { $other } 的话，下家一出完你就得包赔。
rather-too-many = 只剩 { $held } 张的对手跟不了这手，跟 { $other } 却够张数。
rather-unbeatable = 没露面的牌管不上它，却管得上 { $other }。
rather-fewer-plays = 剩下的牌是 { $plays } 手，{ $other } 之后则是 { $others } 手。
rather-together = 它不拆 { $cards }，{ $other } 却会拆开。
rather-more = 比 { $other } 多走 { $more } 张。
rather-keeps = 能把 { $card } 留到后面。
rather-higher = 没露面的牌里比它大的有 { $higher } 张，比 { $other } 大的有 { $others } 张。
rather-sheds = 它走掉了 { $card }，{ $other } 却把这张留在手里。
