review-moment = **本局复盘** · 你的第 { $number } 手
review-slip = 实际走的是 { $worse }。换成 **{ $better }** 能多赚约 { $chips } 筹码。
review-best = ⭐ 最好的一手：**{ $better }**，比 { $worse } 多赚约 { $chips } 筹码。
review-no-slips = 没发现你有明显吃亏的一手。
review-nothing = **本局复盘**：你自己选的几手里，没发现明显吃亏或占便宜的。
review-basis = 只按你当时能看到的信息判断。
button-review-slip = 第 { $number } 手
button-review-best = ⭐ { $number }

mistake-missed-out = 错过稳赢的出法
mistake-no-block = 没拦住快出完的对手
mistake-passed = 该出却没出
mistake-broke-set = 拆了牌型
mistake-spent-high = 太早用掉大牌
mistake-no-pass = 不该出却出了
mistake-poor-lead = 有牌权时出错牌
mistake-poor-answer = 跟错了牌
