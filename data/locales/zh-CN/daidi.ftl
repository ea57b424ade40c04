command-daidi = 锄大地：谁先出完牌谁赢
command-daidi-start = 在本频道开一桌锄大地
command-daidi-start-stake = 底分：输家每剩一张牌要付多少筹码
command-daidi-start-rules = 自定义规则：一种玩法加单项设置，如 hong_kong bombs=on
command-daidi-start-deals = 这场比赛打几局
command-daidi-play = 出牌
command-daidi-play-cards = 如 方块3 黑桃3、3D 3S、77、对7，或 不出
command-daidi-pass = 这一手不出
command-daidi-tutorial = 单独打一小局，马上学会

daidi-stake = 每张 { $chips }
daidi-pile = 牌堆剩 { $cards }
daidi-cards = { $cards } 张
daidi-last-card = ❗ **报单！**
daidi-has-passed = 不出
daidi-opening = 首手必须带 **{ $card }**。
daidi-free-lead = 自由出牌，牌型不限。
daidi-to-beat = 要压：{ $name } 的 **{ $cards }**{ $kind ->
    [single] {""}
   *[other] （{ $play }）
}
daidi-turn = 轮到 **{ $name }** 出牌。截止：{ $when }。
daidi-thinking = 轮到 **{ $name }** 出牌…
daidi-result = 🏆 **{ $name }** 赢了 { $chips }！
daidi-pays = { $payer } 剩 { $cards }，付 **{ $chips }**给 { $payee }
daidi-table-alt = 牌桌。各家剩牌：{ $counts }。上一手：{ $cards }

daidi-your-turn = 🟢 **该你了！** 截止：{ $when }。
daidi-hand = 你的手牌：{ $cards }
daidi-hand-alt = 你的手牌：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗ 报单
   *[other] { $cards }
}
daidi-must-pass = 要不起，只能不出。
daidi-menu = { $menu ->
   *[all] 选择出牌（{ $count }）
    [singles] 单张，{ $first } 到 { $last }
    [pairs] 对子，{ $first } 到 { $last }
    [small] { $first } 到 { $last }
    [bigger] 其他牌型（{ $count }）
    [some] 其他牌型（更多请点“手动选牌”）
}
daidi-picked = 已选：**{ $cards }**
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 这样你就只剩 2♠ 了，而最后一手不能单出 2♠。
daidi-you-played = 你出了 { $cards }。
daidi-you-passed = 你选择了不出。
button-pass = 不出
button-pick = 手动选牌
button-sort-rank = 按大小
button-sort-suit = 按花色
button-clear = 重选
button-cancel = 返回
button-more-cards = 更多牌（{ $page }/{ $pages }）
button-pick-first = 点击要出的牌
button-play = 出{ $play }
button-play-anyway = 仍然出 { $cards }

button-review = 复盘
review = **本局复盘**：只按你当时能看到的信息判断，这几手最亏。
review-clean = **本局复盘**：打得不错！没发现明显吃亏的一手。
review-move = **第 { $number } 手**，{ $facing }
review-leading = 由你领出
review-facing = 要压 { $cards }
review-better = 你选了 { $played }。换成 **{ $better }** 能多赚约 { $cost } 筹码。{ $reason }

kind = { $kind ->
   *[single] 单张
    [pair] 对子
    [triple] 三张
    [straight] 顺子
    [flush] 同花
    [full_house] 葫芦
    [four_of_a_kind] 金刚（四带一）
    [straight_flush] 同花顺
}
rules-title = **锄大地**：谁先出完牌谁赢。
rules-order = 点数从小到大：3 4 5 6 7 8 9 10 J Q K A **2**。点数相同比花色：{ $suits }。
rules-opening = 有 { $card } 的人先出，首手必须带上它；没发到就换成最小的那张。
rules-turn = 轮到你时，用张数相同的牌压上一手，或者不出。其他人都不要，就由你自由出牌。
rules-small = 基本牌型：{ $kinds }。
rules-fives = 五张牌型：{ $kinds }。
rules-runs = 最小的顺子是 { $low }，最大的是 { $high }。
rules-draw = 如果发牌后有剩余，不出的人要摸一张。
rules-two-of-spades = 最后一手不能单出 2♠。
rules-paying = 其他人按剩牌张数乘以底分，付给赢家。
rules-classic = 经典规则
rules-house = { $name }规则。与经典的区别：{ $changes }。
rules-choose-preset = 选择玩法
rules-choose-setting = 修改单项设置
preset-own = 自定义
preset-classic = 经典
preset-hong-kong = 香港
preset-taiwan = 台湾
preset-pusoy-dos = 菲律宾
preset-capsa = 印尼

rule-suits-dchs = 花色从小到大 ♦ ♣ ♥ ♠
rule-suits-cdhs = 花色从小到大 ♣ ♦ ♥ ♠
rule-suits-cshd = 花色从小到大 ♣ ♠ ♥ ♦
rule-straights-in-order = 顺子从 34567 到 JQKA2
rule-straights-poker = 顺子从 A2345 到 10JQKA
rule-straights-hong-kong = 顺子 A2345 最大，其次 23456，没有 JQKA2
rule-straights-taiwan = 顺子 A2345 最小，23456 最大，没有 JQKA2
rule-flush-top-card = 同花比最大的一张
rule-flush-suit = 同花先比花色
rule-flush-off = 不能出同花
rule-same-kind-off = 五张牌可以大牌型压小牌型
rule-same-kind-on = 五张牌只能压相同牌型
rule-bombs-off = 没有炸弹
rule-bombs-on = 金刚和同花顺算炸弹
rule-triples-on = 可以出三张
rule-triples-off = 不能出三张
rule-lock-out-off = 过牌后本轮还能再出
rule-lock-out-on = 过牌后本轮不能再出
rule-last-card-off = 报单不用顶大
rule-last-card-on = 下家报单，单张必须顶大
rule-two-of-spades-on = 最后一手不能单出黑桃二
rule-two-of-spades-off = 最后一手可以单出黑桃二
rule-draw-on-pass-on = 过牌要摸一张
rule-draw-on-pass-off = 过牌不摸牌
rule-hand-size-all = 整副牌发完
rule-hand-size-13 = 每人 13 张
rule-hand-size-17 = 每人最多 17 张
rule-hand-size-21 = 每人最多 21 张
rule-penalty-flat = 每张按底分算
rule-penalty-double-at-10 = 剩 10 张起翻倍，13 张起三倍
rule-penalty-double-at-8 = 剩 8 张起 ×2，10 张起 ×3，13 张起 ×4
rule-winner-leads-off = 每局都是最小的牌先出
rule-winner-leads-on = 下一局赢家先出

tutorial-title = **锄大地新手教程** · { $step }/{ $steps }
tutorial-open = 谁先出完牌谁赢。3 最小，2 最大，花色从小到大是 ♦ ♣ ♥ ♠。开局先出全场最小的牌：把它打出来吧。
tutorial-beat = 我出 **Q♣**。你得跟同样的张数，还要比我大。压我！
tutorial-pass = 我出 **A♠**。你只有 2♠ 管得上，不过你随时可以不出，把好牌留着。这次先不出。
tutorial-pair = 你不要，这一轮就归我，我可以随便出。我出对子 **5♦ 5♠**，只有更大的对子才管得上。
tutorial-lead = 我不要，该你领出了。注意：最后一手不能单出 2♠。先出哪一手？
tutorial-five = 2♠ 没人管得上，还是你出。五张能组成大牌型：顺子 < 同花 < 葫芦 < 金刚 < 同花顺。一把出完吧！
tutorial-stranded = 这样你就只剩 2♠，赢不了了。
tutorial-try-again = ❌ { $why }再试试。
tutorial-done = 🏆 **你赢了！** 我还剩 { $cards }，每张算一份底分，要付你 { $count } 筹码。用 `/daidi start computers:3` 实战一局吧。
