zebra-white = 白
zebra-black = 黑
zebra-number = { $side } { $number }
zebra-card = ⚪{ $white }/⚫{ $black }
zebra-special = { $card ->
   *[twelve] 12
    [double] 加倍
    [change] 变色
}
zebra-point-value = { $value }（颜色未知）
zebra-point-side = { $side }（分值未知）
zebra-totals = ⚪{ $white } ⚫{ $black }
zebra-list = { $items }、{ $last }

zebra-first-reveal = Zebra！第 { $round } 轮第一注。POINT 牌：{ $point }
zebra-second-reveal = Zebra！第 { $round } 轮结束。POINT 牌：{ $point }
zebra-bets = { $name }：{ $bets } → { $totals }
zebra-reversed = 被变色反转，改比{ $side }色。
zebra-taken = { $name } 凭{ $side } { $total } 拿下：{ $pairs }（先 POINT 牌，后 GAMBLE 牌）
zebra-takes = { $name } 凭{ $side } { $total } 拿下。
zebra-gamble = POINT { $value } 配 GAMBLE { $gamble }，得 { zebra-points }。
zebra-gambles = POINT 配 GAMBLE：{ $pairs }，共 { zebra-points }。
zebra-tied = { $side } { $total } 打平。{ $fate }
zebra-no-bets = 没人押{ $side }色。{ $fate }
zebra-carried = 这张牌留给下一个赢家。
zebra-discarded = 这张牌没人拿到。
zebra-lost = 游戏结束，没人拿的 { $cards } 张牌作废。
zebra-points = { $points } 分
zebra-score = { $name }：{ zebra-points }
zebra-won = { $names } 以 { zebra-points }获胜
zebra-shared = { $names } 以 { zebra-points }并列第一
zebra-holds = { $name }：{ $cards }

refused-zebra-over = 游戏已结束。
refused-zebra-card-played = 这张牌已经用过了：白 { $white } 和黑 { $black } 是同一张。你还剩：{ $left }
refused-zebra-special-played = 你的“{ $card }”已经用过了。你还剩：{ $left }
refused-zebra-special-not-held = 你没有发到“{ $card }”。你还剩：{ $left }

refused-zebra-which-side = 押白还是押黑？
refused-zebra-no-card = 请输入要押的牌，如 白8、b3、加倍 或 变色。
refused-zebra-one-card = 一次只能押一张，如 白8。
refused-zebra-two-colours = 白和黑都写了，请只选一面。
refused-zebra-no-such-number = 没有 { $text } 这张牌。数字只有 1 到 8，以及特殊牌 12。
refused-zebra-not-a-bet = 看不懂“{ $text }”要押什么。请写颜色和数字，如 白8 或 b3，也可以写 加倍 或 变色。

zebra-hint-ahead = 这样你的{ $side }色有 { $total }，别人亮出的最多才 { $best }。
zebra-hint-strong = 第一注押大，别人想抢这张 POINT 牌就得下血本。
zebra-hint-save = 把最强的牌留到后面。
zebra-hint-best = 大师在这里多半会这么押。
