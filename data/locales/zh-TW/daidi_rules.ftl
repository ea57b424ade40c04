play-name = { $kind ->
   *[single] 單張 { $card }
    [pair] 對子 { $first }
    [triple] 三條 { $first }
    [straight] 順子 { $first } 到 { $last }
    [flush] 同花 { $suit }，最大 { $last }
    [full_house] 葫蘆 { $first } 帶 { $last }
    [four_of_a_kind] 鐵支 { $first }
    [straight_flush] 同花順 { $first } 到 { $last }
}
play-subject = { $kind ->
   *[single] { $card }
    [pair] 一對 { $first }
    [triple] 三條 { $first }
    [straight] 順子 { $first } 到 { $last }
    [flush] 同花 { $suit }（最大 { $last }）
    [full_house] 葫蘆 { $first } 帶 { $last }
    [four_of_a_kind] 鐵支 { $first }
    [straight_flush] 同花順 { $first } 到 { $last }
}

daidi-played = { $name } 出 { $cards }
daidi-played-five = { $name } 出 { $cards }（{ $play }）
daidi-passed = { $name } 喊過
daidi-drew = { $name } 喊過，抽了一張
daidi-won = { $name } 出完牌，獲勝
daidi-place = 第 { $place } 名
daidi-out-first = { $name } 出完牌，{ $place }，獲勝
daidi-out = { $name } 出完牌，{ $place }
daidi-left-last = { $name } 沒出完牌，{ $place }
daidi-paid = { $payer } 付 { $chips } 給 { $payee }
daidi-holds = { $name }：{ $cards }

refused-deal-over = 這一局已經結束了。
refused-not-your-turn = 還沒輪到你。
refused-leader-must-play = 你有牌權，不能過。出什麼都可以。
refused-not-in-hand = 你手上沒有 { $card }。
refused-card-twice = { $card } 重複了。
refused-not-a-pair = { $cards } 不是對子：兩張的點數要相同。
refused-not-a-triple = { $cards } 不是三條：三張的點數要相同。
refused-four-cards = 不能只出四張。鐵支要任帶一張。
refused-too-many = 一手最多五張。
refused-no-triples = 這一桌不能單出三條。
refused-no-flushes = 這一桌不能出同花。
refused-not-a-straight = { $run } 在這一桌不算順子。
refused-not-five = { $cards } 不是順子、同花、葫蘆或鐵支。
refused-wrong-size = 要壓 { $cards }，必須出{ $size ->
    [1] 單張
   *[other] {" "}{ $size } 張
}。
refused-not-a-bomb = 只有更大的炸彈壓得過 { $cards }。
refused-same-kind = 這一桌只能用同牌型壓 { $cards }。
refused-too-weak = { $play } 壓不過 { $cards }。
refused-opening-card = 第一手必須帶 { $card }。
refused-two-of-spades = 最後一手不能單出 2♠，你只能過。
refused-last-card-highest = 下家只剩一張，出單張就要頂最大的：{ $card }。
refused-last-card-pass = 下家只剩一張，你的 { $card } 壓得過，所以不能過。

refused-no-cards = 請輸入要出的牌，例如 3D 3S，或輸入「過」。
refused-not-a-card = 「{ $text }」不是一張牌。請寫花色和點數，例如 方塊3、10H 或 QS。
refused-too-long = 太長了：最多 { $limit } 個字。
refused-no-such-cards = 你手上沒有符合「{ $text }」的牌。
refused-unknown-preset = 沒有「{ $text }」這套玩法。可選：{ $choices }。
refused-unknown-setting = 「{ $text }」不是玩法，也不是設定。可選：{ $choices }。
refused-bad-setting = { $setting } 不能設為「{ $text }」。可選：{ $choices }。
refused-bad-penalty = { $setting } 不能設為「{ $text }」。可選：{ $choices }，或一到三個由小到大的張數（2 到 26），用 / 隔開。
refused-bad-suits = { $setting } 不能設為「{ $text }」。請把四種花色由小到大各寫一次，例如 DCHS、♦♣♥♠ 或 方塊 梅花 紅心 黑桃。
refused-two-presets = 玩法只能選一套，但可以再加個別設定，例如 bombs=on。

daidi-dragon = { $name } 拿到一條龍，直接獲勝：{ $cards }
loss-cards = { $cards } 張 × { $stake }
loss-starred = { $product } × { $times }（星號加倍）
loss-twos = { $product } × { $times }（剩 { $twos } 張 2）
loss-two-finish = { $product } × 2（贏家尾手帶 2）
loss-place = { $place }，前面 { $ahead } 人 × { $stake }
loss-total = { $product } = { $chips }
loss-of = { $name }：{ $loss }
loss-careless = { $name } 沒有頂大，包賠全部：{ $chips }
loss-everyone = 每兩人之間按輸額的差結算
