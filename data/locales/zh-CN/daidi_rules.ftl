play-name = { $kind ->
   *[single] 单张 { $card }
    [pair] 对 { $first }
    [triple] 三张 { $first }
    [straight] 顺子 { $first } 到 { $last }
    [flush] 同花 { $suit }，最大 { $last }
    [full_house] 葫芦 { $first } 带 { $last }
    [four_of_a_kind] 金刚 { $first }
    [straight_flush] 同花顺 { $first } 到 { $last }
}
play-subject = { $kind ->
   *[single] { $card }
    [pair] 对 { $first }
    [triple] 三张 { $first }
    [straight] 顺子 { $first } 到 { $last }
    [flush] 同花 { $suit }（最大 { $last }）
    [full_house] 葫芦 { $first } 带 { $last }
    [four_of_a_kind] 金刚 { $first }
    [straight_flush] 同花顺 { $first } 到 { $last }
}

daidi-played = { $name } 出了 { $cards }
daidi-played-five = { $name } 出了 { $cards }（{ $play }）
daidi-passed = { $name } 不出
daidi-drew = { $name } 不出，摸了一张
daidi-won = { $name } 出完了牌，获胜
daidi-place = 第 { $place } 名
daidi-out-first = { $name } 出完了牌，{ $place }，获胜
daidi-out = { $name } 出完了牌，{ $place }
daidi-left-last = { $name } 没出完牌，{ $place }
daidi-paid = { $payer } 付 { $chips } 给 { $payee }
daidi-holds = { $name }：{ $cards }

refused-deal-over = 本局已结束。
refused-not-your-turn = 还没轮到你。
refused-leader-must-play = 该你领出，不能不出。随便出一手吧。
refused-not-in-hand = 你手里没有 { $card }。
refused-card-twice = { $card } 写了两遍。
refused-not-a-pair = { $cards } 不是对子：两张牌点数要一样。
refused-not-a-triple = { $cards } 不能一起出：三张牌点数要一样。
refused-four-cards = 不能只出四张。金刚要再带任意一张。
refused-too-many = 一手最多出五张。
refused-no-triples = 本桌不能单出三张。
refused-no-flushes = 本桌不能出同花。
refused-not-a-straight = { $run } 在本桌不算顺子。
refused-not-five = { $cards } 不是顺子、同花、葫芦或金刚。
refused-wrong-size = 要压 { $cards }，得出{ $size ->
    [1] 单张
   *[other] {" "}{ $size } 张牌
}。
refused-not-a-bomb = 只有更大的炸弹才管得上 { $cards }。
refused-same-kind = 本桌只能用相同牌型压 { $cards }。
refused-too-weak = { $play } 管不上 { $cards }。
refused-opening-card = 首手必须带 { $card }。
refused-two-of-spades = 最后一手不能单出 2♠，你只能不出。
refused-last-card-highest = 下家报单了，出单张必须顶最大的：{ $card }。
refused-last-card-pass = 下家报单了，你的 { $card } 管得上，不能不出。

refused-no-cards = 请输入要出的牌，如 3D 3S，或者输入“不出”。
refused-not-a-card = “{ $text }”不是一张牌。请写花色和点数，如 方块3、10H 或 QS。
refused-too-long = 太长了：最多 { $limit } 个字符。
refused-no-such-cards = 你手里没有符合“{ $text }”的牌。
refused-unknown-preset = 没有叫“{ $text }”的玩法。可选：{ $choices }。
refused-unknown-setting = “{ $text }”既不是玩法，也不是设置项。可选：{ $choices }。
refused-bad-setting = { $setting } 不能设成“{ $text }”。可选：{ $choices }。
refused-bad-penalty = { $setting } 不能设成“{ $text }”。可选：{ $choices }，或一到三个从小到大的张数（2 到 26），用 / 隔开。
refused-bad-suits = { $setting } 不能设成“{ $text }”。请把四种花色从小到大各写一次，例如 DCHS、♦♣♥♠ 或 方块 梅花 红桃 黑桃。
refused-two-presets = 玩法只能选一种，可以再加单项设置，如 bombs=on。

daidi-dragon = { $name } 摸到一条龙，直接获胜：{ $cards }
loss-cards = { $cards } 张 × { $stake }
loss-starred = { $product } × { $times }（星号加倍）
loss-twos = { $product } × { $times }（剩 { $twos } 张 2）
loss-two-finish = { $product } × 2（赢家尾手带 2）
loss-place = { $place }，前面 { $ahead } 人 × { $stake }
loss-total = { $product } = { $chips }
loss-of = { $name }：{ $loss }
loss-careless = { $name } 没有顶大，包赔全部：{ $chips }
loss-everyone = 每两人之间按输分的差结算
