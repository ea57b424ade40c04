level-master = 大師
name-master = 大師

hint-and = { $first }{ $second }
rather-a-pass = 過牌
rather-the-other = 另一手

hint-go-out = 出完這手就贏了。
hint-go-out-place = 出完這手就是{ $place }。
hint-only = 你只能這樣出。
hint-no-play = 你沒有牌可出。

then-sure = 接著沒人擋得住你出完。
then-sure-with = 接著沒人擋得住你出完：{ $then }。
then-lead = 接著就能出 { $then }。
plan-out = 打算之後用 { $then } 出完。
plan-trick-out = 先拿下這一輪，再用 { $then } 出完。
plan-lead-out = 之後用 { $winner } 搶回牌權，再用 { $then } 出完。
plan-lead = 打算用 { $winner } 搶回牌權，再出 { $then }。

rather-go-out = 出完這手就贏了，{ $other } 還不行。
rather-go-out-place = 出完這手就是{ $place }，{ $other } 還不行。
rather-strands = 出 { $other } 會只剩 2♠，就出不完了。
rather-careless = 選 { $other } 的話，下家一出完你就得包賠。
rather-lead = 這手穩拿牌權，{ $other } 沒這個保證。
rather-likely-lead = 這手多半能拿到牌權，{ $other } 多半不能。
rather-too-many = 只剩 { $held } 張的對手跟不了這手，跟 { $other } 卻夠張數。
rather-block = 有對手只剩一張。沒露面的牌裡，能跟這手出完的有 { $outs } 張，選 { $other } 則有 { $others } 張。
rather-stop = 這一輪最大的是只剩 { $held } 張的對手，過牌就攔不了他。
rather-twos = 手裡每留一張 2，輸的就加倍，而 { $other } 留下的 2 更多。
rather-penalty = 這樣只剩 { $left } 張，躲過了 { $other } 可能吃到的加重罰分。
rather-together = 能把 { $cards } 完整留著，{ $other } 卻會拆開它。
rather-fewer-plays = 這樣再 { $plays } 手就能出完，選 { $other } 則要 { $others } 手。
rather-saves = 把 { $other } 留著搶後面的牌權：沒露面的牌裡{ $higher ->
        [0] 沒有比它大的
       *[other] 只有 { $higher } 張比它大
    }。
rather-spends = 能留著 { $card } 搶後面的牌權，{ $other } 卻會用掉它。
rather-split = 拆開 { $cards } 也值得：過牌等於白送牌權。
rather-spare = 趁機出掉其他牌型用不到的{ $size ->
        [1] 單張
       *[other] 牌
    }，過牌就錯過了。
rather-chance = 沒露面的牌裡{ $higher ->
        [0] 沒有比它大的
       *[other] 只有 { $higher } 張比它大
    }，有機會拿到牌權；過牌則是不爭。
rather-free = 拆 { $cards } 不吃虧：比過牌少剩幾張，手數也沒變多。
rather-wait = 先等一等：現在出 { $other } 多半會被壓過。
rather-contest = 讓對手花牌才拿得到牌權，過牌則是白送。
rather-draws = 過牌得多摸一張，又多一張要出。
rather-covered = 就算被壓過，還能用 { $cards } 收回來；出 { $other } 就沒有牌穩收。
rather-unpaired = 剩下比 A 小又不成對的牌有 { $lone } 張，出 { $other } 則有 { $others } 張。
rather-weaker = 它比 { $other } 小，而小牌才難脫手。
rather-harder = 沒露面的牌裡，壓得過它的出法比壓得過 { $other } 的少。
rather-more = 一手比 { $other } 多出掉 { $more } 張。
rather-cut-loss = 有對手快出完了，先少輸一點：比 { $other } 多出掉 { $more } 張。
rather-lowest = 能出掉你最小的 { $card }，{ $other } 卻把它留在手裡。
rather-low-first = 先出小牌：{ $size ->
        [1] { $other } 比較大，留到後面更有用
       *[other] { $other } 會用掉較大的 { $card }
    }。
rather-higher = 比 { $other } 難壓：沒露面的牌裡比它大的有 { $higher } 張，那張則有 { $others } 張。
rather-judgement = 這手沒有簡單的道理可講，但我認為它比 { $other } 好。

odds-as-sure = 先出 { $other } 也一樣穩。
odds-only-win = 雙方都不走錯的話，這樣走會贏，{ $other } 會輸。
odds-only-win-place = 雙方都不走錯的話，這樣走是{ $place }，{ $other } 會墊底。
odds-both-win = 不走錯就必勝，不過 { $other } 也是。
odds-both-win-place = 不走錯就穩拿{ $place }，不過 { $other } 也是。
odds-sure-win = 不走錯就必勝；{ $other } 我還算不清。
odds-sure-win-place = 不走錯就穩拿{ $place }；{ $other } 我還算不清。
odds-worked = 模擬 { $runs } 次，這招成功 { $worked } 次，{ $other } 贏 { $others } 次。
odds-worked-place = 模擬 { $runs } 次，這招拿到{ $place } { $worked } 次，{ $other } 是 { $others } 次。
odds-wins = 模擬 { $runs } 次，這樣走贏 { $wins } 次，{ $other } 贏 { $others } 次。
odds-wins-place = 模擬 { $runs } 次，這樣走拿到{ $place } { $wins } 次，{ $other } 是 { $others } 次。
odds-chips = 模擬下來，平均比 { $other } 好 { $chips } 籌碼。
odds-seldom = 選 { $other } 的話，這招就難成得多。
odds-close = 這樣走和 { $other } 差不多。
odds-close-still = 不過兩者差不多。
odds-behind = 我沒把握：模擬下來 { $other } 反而比較好。
