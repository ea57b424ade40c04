command-daidi = 锄大地：谁先出完牌谁赢
command-daidi-start = 在本频道开一桌锄大地
command-daidi-start-stake = 底分：输家每剩一张牌要付多少筹码；打到分出名次时按领先人数算
command-daidi-start-rules = 自定义规则：一种玩法加单项设置，如 hong_kong bombs=on
command-daidi-start-deals = 这场比赛打几局
command-daidi-play = 出牌
command-daidi-play-cards = 如 方块3 黑桃3、3D 3S、77、对7，或 不出
command-daidi-pass = 这一手不出
command-daidi-tutorial = 单独打一小局，马上学会

daidi-stake = 每张 { $chips }
daidi-stake-places = 每个名次 { $chips }
daidi-seat-out = 🏁 已出完，{ $place }
daidi-placed = { $place } **{ $name }**
daidi-those-out = 🏁 已出完：{ $places }
daidi-you-are-out = 🏁 你出完牌了，**{ $place }**。这一局不用再做任何事。
daidi-pile = 牌堆剩 { $cards }
daidi-cards = { $cards } 张
daidi-last-card = ❗ **报单！**
daidi-last-cards = ❗ **报单！** { $names }
daidi-has-passed = 不出
daidi-those-away = 🤖 { $names }：托管中
daidi-opening = 首手必须带 **{ $card }**。
daidi-free-lead = 自由出牌，牌型不限。
daidi-to-beat = 要压：{ $name } 的 **{ $cards }**{ $size ->
    [5] （{ $play }）
   *[other] {""}
}
daidi-turn = 轮到 **{ $name }** 出牌。
daidi-waiting = 等待轮到你出牌。
daidi-played-cards = 已出的牌：{ $cards }
daidi-result = 🏆 **{ $name }** 赢了 { $chips }！
daidi-wins = 🏆 **{ $name }** 赢了！
daidi-by-dragon = 🐉 一条龙：每种点数各一张。
daidi-went-out = 最后一手：{ $cards }
daidi-table-alt = 牌桌。各家剩牌：{ $counts }。上一手：{ $cards }

daidi-your-turn = 🟢 **该你了！**
daidi-hand = 你的手牌：{ $cards }
daidi-hand-alt = 你的手牌：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗1
   *[other] { $cards }
}
daidi-must-pass = 要不起，只能不出。
daidi-auto-passing = 要不起，即将自动不出…
daidi-menu = { $menu ->
   *[all] 全部出法（{ $count }）
    [singles] 单张，{ $first } 到 { $last }
    [pairs] 对子，{ $first } 到 { $last }
    [small] 单张和对子（{ $count }）
    [bigger] 其他牌型（{ $count }）
    [some] 其他牌型（部分）
}
daidi-picked = 已选：**{ $cards }**
daidi-not-yet = { $why ->
    [wrong-size] 要出 { $size } 张
    [too-weak] 压不过
    [same-kind] 要出同样的牌型
    [not-a-bomb] 要出更大的炸弹
    [opening-card] 必须带 { $card }
    [last-card-highest] 单张只能出最大的 { $card }
    [four-cards] 不能出四张
   *[other] 不成牌型
}
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 这样你就只剩 2♠ 了，而最后一手不能单出 2♠。
daidi-careless = ⚠️ 下家只剩一张。如果下家紧接着出完，你要包赔所有人。
daidi-you-played = 你出了 { $cards }。
daidi-you-passed = 你选择了不出。
button-pass = 不出
button-auto-pass-on = 要不起时自动不出
button-auto-pass-off = 关闭自动不出
button-pick = 手动选牌
button-sort-rank = 按大小
button-sort-suit = 按花色
button-clear = 重选
button-cancel = 返回
button-more-cards = 更多（{ $page }/{ $pages }）
button-pick-first = 点击要出的牌
button-play = 出{ $play }
button-play-anyway = 仍然出 { $cards }
button-pass-anyway = 仍然不出
button-moves = 出牌记录

button-review = 复盘
