zebra-white = 白
zebra-black = 黑
zebra-number = { $side } { $number }
zebra-card = ⚪{ $white }/⚫{ $black }
zebra-special = { $card ->
   *[twelve] 12
    [double] 加倍
    [change] 變色
}
zebra-point-value = { $value }（顏色未知）
zebra-point-side = { $side }（分數未知）
zebra-totals = ⚪{ $white } ⚫{ $black }
zebra-list = { $items }、{ $last }

zebra-first-reveal = Zebra！第 { $round } 回合第一注。POINT 牌：{ $point }
zebra-second-reveal = Zebra！第 { $round } 回合結束。POINT 牌：{ $point }
zebra-bets = { $name }：{ $bets } → { $totals }
zebra-reversed = 被變色反轉了，改比{ $side }色。
zebra-taken = { $name } 以{ $side } { $total } 拿下：{ $pairs }（先 POINT 牌，後 GAMBLE 牌）
zebra-takes = { $name } 以{ $side } { $total } 拿下。
zebra-gamble = POINT { $value } 配 GAMBLE { $gamble }，得 { zebra-points }。
zebra-gambles = POINT 配 GAMBLE：{ $pairs }，共 { zebra-points }。
zebra-tied = { $side } { $total } 平手。{ $fate }
zebra-no-bets = 沒人押{ $side }色。{ $fate }
zebra-carried = 這張牌留給下一位得主。
zebra-discarded = 沒人拿到這張牌。
zebra-lost = 遊戲結束，沒人拿的 { $cards } 張牌作廢。
zebra-points = { $points } 分
zebra-score = { $name }：{ zebra-points }
zebra-won = { $names } 以 { zebra-points }獲勝
zebra-shared = { $names } 以 { zebra-points }並列第一
zebra-holds = { $name }：{ $cards }

refused-zebra-over = 遊戲已經結束了。
refused-zebra-card-played = 那張牌你用過了：白 { $white } 和黑 { $black } 是同一張。你還有：{ $left }
refused-zebra-special-played = 你的「{ $card }」用過了。你還有：{ $left }
refused-zebra-special-not-held = 你沒有拿到「{ $card }」。你還有：{ $left }

refused-zebra-which-side = 要押白還是黑？
refused-zebra-no-card = 請輸入要押的牌，例如 白8、b3、加倍 或 變色。
refused-zebra-one-card = 一次只能押一張，例如 白8。
refused-zebra-two-colours = 白和黑都寫到了，請選一面。
refused-zebra-no-such-number = 沒有 { $text } 這張牌。數字是 1 到 8，還有特殊牌 12。
refused-zebra-not-a-bet = 看不懂「{ $text }」要押什麼。請寫顏色和數字，例如 白8 或 b3，也可以寫 加倍 或 變色。

zebra-hint-ahead = 這樣你的{ $side }色有 { $total }，別人亮出的最多只有 { $best }。
zebra-hint-strong = 第一注押大，別人想搶這張 POINT 牌就得付出代價。
zebra-hint-save = 把最強的牌留到後面。
zebra-hint-best = 大師在這裡最可能這樣押。
