level-master = 大师
name-master = 大师

hint-and = { $first }{ $second }
rather-a-pass = 不出
rather-the-other = 另一手

hint-go-out = 出完这手就赢了。
hint-go-out-place = 出完这手就是{ $place }。
hint-only = 你只能这样出。
hint-no-play = 你没有能出的牌。

then-sure = 之后没人拦得住你出完。
then-sure-with = 之后没人拦得住你出完：{ $then }。
then-lead = 接着就能出 { $then }。
plan-out = 打算之后用 { $then } 出完。
plan-trick-out = 先拿下这一轮，再用 { $then } 出完。
plan-lead-out = 之后用 { $winner } 抢回牌权，再用 { $then } 出完。
plan-lead = 打算用 { $winner } 抢回牌权，再出 { $then }。

rather-go-out = 出完这手就赢了，{ $other } 还不行。
rather-go-out-place = 出完这手就是{ $place }，{ $other } 还不行。
rather-strands = 出 { $other } 就只剩 2♠，走不掉了。
rather-careless = 选 { $other } 的话，下家一出完你就得包赔。
rather-lead = 这手稳拿牌权，{ $other } 没这个保证。
rather-likely-lead = 这手多半能拿到牌权，{ $other } 多半不能。
rather-too-many = 只剩 { $held } 张的对手跟不了这手，跟 { $other } 却够张数。
rather-block = 有对手只剩一张。没露面的牌里，能跟这手走掉的有 { $outs } 张，选 { $other } 则有 { $others } 张。
rather-stop = 这一轮最大的是只剩 { $held } 张的对手，不出就拦不了他。
rather-twos = 手里每留一张 2，输的就翻倍，而 { $other } 留下的 2 更多。
rather-penalty = 这样只剩 { $left } 张，躲过了 { $other } 可能挨的加重罚分。
rather-together = 能把 { $cards } 完整留着，{ $other } 却会拆开它。
rather-fewer-plays = 这样再 { $plays } 手就能出完，选 { $other } 则要 { $others } 手。
rather-saves = 把 { $other } 留着抢后面的牌权：没露面的牌里{ $higher ->
        [0] 没有比它大的
       *[other] 只有 { $higher } 张比它大
    }。
rather-spends = 能留着 { $card } 抢后面的牌权，{ $other } 却会用掉它。
rather-split = 拆开 { $cards } 也值得：不出等于白送牌权。
rather-spare = 趁机走掉其他牌型用不上的{ $size ->
        [1] 单张
       *[other] 牌
    }，不出就错过了。
rather-chance = 没露面的牌里{ $higher ->
        [0] 没有比它大的
       *[other] 只有 { $higher } 张比它大
    }，有机会拿到牌权；不出就是不争。
rather-free = 拆 { $cards } 不吃亏：比不出少剩几张，手数也没变多。
rather-wait = 先等一等：现在出 { $other } 多半会被管上。
rather-contest = 让对手花牌才拿得到牌权，不出就是白送。
rather-draws = 不出得多摸一张，又多一张要走。
rather-covered = 就算被管上，还能用 { $cards } 收回来；出 { $other } 就没有牌稳收。
rather-unpaired = 剩下比 A 小又不成对的牌有 { $lone } 张，出 { $other } 则有 { $others } 张。
rather-weaker = 它比 { $other } 小，而小牌才难脱手。
rather-harder = 没露面的牌里，管得上它的出法比管得上 { $other } 的少。
rather-more = 一手比 { $other } 多走 { $more } 张。
rather-cut-loss = 有对手快出完了，先少输一点：比 { $other } 多走 { $more } 张。
rather-lowest = 能走掉你最小的 { $card }，{ $other } 却把它留在手里。
rather-low-first = 先走小牌：{ $size ->
        [1] { $other } 更大，留到后面更有用
       *[other] { $other } 会用掉更大的 { $card }
    }。
rather-higher = 比 { $other } 难管：没露面的牌里比它大的有 { $higher } 张，那张则有 { $others } 张。
rather-judgement = 这手没有简单的道理可讲，但我认为它比 { $other } 好。

odds-as-sure = 先出 { $other } 也一样稳。
odds-only-win = 双方都不走错的话，这样走会赢，{ $other } 会输。
odds-only-win-place = 双方都不走错的话，这样走是{ $place }，{ $other } 会垫底。
odds-both-win = 不走错就必胜，不过 { $other } 也是。
odds-both-win-place = 不走错就稳拿{ $place }，不过 { $other } 也是。
odds-sure-win = 不走错就必胜；{ $other } 我还算不清。
odds-sure-win-place = 不走错就稳拿{ $place }；{ $other } 我还算不清。
odds-worked = 模拟 { $runs } 次，这招成功 { $worked } 次，{ $other } 赢 { $others } 次。
odds-worked-place = 模拟 { $runs } 次，这招拿到{ $place } { $worked } 次，{ $other } 是 { $others } 次。
odds-wins = 模拟 { $runs } 次，这样走赢 { $wins } 次，{ $other } 赢 { $others } 次。
odds-wins-place = 模拟 { $runs } 次，这样走拿到{ $place } { $wins } 次，{ $other } 是 { $others } 次。
odds-chips = 模拟下来，平均比 { $other } 好 { $chips } 筹码。
odds-seldom = 选 { $other } 的话，这招就难成得多。
odds-close = 这样走和 { $other } 差不多。
odds-close-still = 不过两者差不多。
odds-behind = 我没把握：模拟下来 { $other } 反而更好。
