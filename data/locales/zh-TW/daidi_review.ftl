review-moment = **你的覆盤** · 你的第 { $number } 手
review-slip = 實際走的是 { $worse }。改成 **{ $better }** 大約多賺 { $chips } 籌碼。
review-best = ⭐ 最好的一手：**{ $better }**，比 { $worse } 大約多賺 { $chips } 籌碼。
review-no-slips = 沒發現你有明顯吃虧的一手。
review-nothing = **你的覆盤**：你自己選的幾手裡，沒發現明顯吃虧或佔便宜的。
review-basis = 只看你當時知道的資訊來判斷。
button-review-slip = 第 { $number } 手
button-review-best = ⭐ { $number }

mistake-missed-out = 錯過穩贏的出法
mistake-no-block = 沒擋住快出完的對手
mistake-passed = 該出牌卻過牌
mistake-broke-set = 拆了牌型
mistake-spent-high = 太早用掉大牌
mistake-no-pass = 該過牌卻出牌
mistake-poor-lead = 有牌權時出錯牌
mistake-poor-answer = 跟錯了牌
