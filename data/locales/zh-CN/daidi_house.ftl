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
rules-paying = 其他人把输分付给赢家：剩牌张数乘以底分。
rules-house = { $name }规则。与经典的区别：{ $changes }。
rules-house-listed = { $name }规则。与经典的区别：
rules-choose-preset = 选择玩法
rules-choose-setting = 修改单项设置
rules-comma = ，
rules-list = { $items }、{ $last }
rules-semicolon = ；
rules-name = { $name }规则
rules-paying-everyone = 每剩一张牌，就输一份底分。
rules-play-on = 一直打到只剩一人有牌。出完的人最后一手没人管，就由下一个有牌的人先出。
rules-paying-places = 最先出完的人赢。其他人把输分付给赢家：比自己先出完的人数乘以底分。
rules-paying-places-everyone = 最先出完的人赢。每有一人比你先出完，就输一份底分。
rules-penalty = 剩得多要翻倍：{ $steps }。
rules-line = **{ $name }**：{ $rule }。
rules-choose-steps = 或自选最多 3 个档位
rules-tap-suits = 想自定义顺序，请从小到大依次点花色。当前：{ $suits }
rules-no-effect = 打到底时，剩牌翻倍、其他加倍、包赔和一条龙都不生效。
rules-step = { $cards } 张起

preset-own = 自定义
preset-saved = { $name }
preset-classic = 经典
preset-hong-kong = 香港
preset-taiwan = 台湾
preset-pusoy-dos = 菲律宾
preset-capsa = 印尼
preset-taiwan-online = 台湾线上
setting-suits = 花色顺序
setting-straights = 顺子
setting-flush = 同花
setting-same-kind = 同牌型
setting-bombs = 炸弹
setting-triples = 三张
setting-lock-out = 过牌锁定
setting-last-card = 报单顶大
setting-two-of-spades = 黑桃二限制
setting-draw-on-pass = 过牌摸牌
setting-hand-size = 手牌张数
setting-penalty = 剩牌翻倍
setting-winner-leads = 赢家先出
setting-twos-held = 留二翻倍
setting-two-finish = 尾二翻倍
setting-careless-pays = 包赔
setting-pays = 结算方式
setting-dragon = 一条龙
setting-spare-card = 多余的牌
setting-redeal = 烂牌重发
setting-play-on = 打到底
setting-value = { $value ->
    [on] 开
    [off] 关
    [in_order] 按顺序
    [poker] 扑克
    [hong_kong] { preset-hong-kong }
    [taiwan] { preset-taiwan }
    [all] 全部
    [top_card] 最大的牌
    [suit] 花色
    [flat] 不翻倍
    [double_at_10] 10/13
    [double_at_8] 8/10/13
    [winner] 赢家
    [everyone] 所有人
   *[other] { $value }
}

rule-suits = 花色从小到大 { $suits }
rule-straights-in-order = 顺子从 34567 到 JQKA2
rule-straights-poker = 顺子从 A2345 到 10JQKA
rule-straights-hong-kong = 顺子 A2345 最大，其次 23456，没有 JQKA2
rule-straights-taiwan = 顺子 A2345 最小，23456 最大，没有 JQKA2
rule-straights-all = 顺子 A2345 最小，JQKA2 最大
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
rule-penalty-steps = 剩 { $steps }
rule-penalty-step = { $cards } 张起 ×{ $times }
rule-winner-leads-off = 每局都是最小的牌先出
rule-winner-leads-on = 下一局赢家先出
rule-twos-held-off = 手里剩 2 不翻倍
rule-twos-held-on = 手里每剩一张 2 翻一倍
rule-two-finish-off = 尾手带 2 不翻倍
rule-two-finish-on = 赢家尾手带 2，输家都翻倍
rule-careless-pays-off = 没顶大不用包赔
rule-careless-pays-on = 下家报单时没顶大而放走，要包赔
rule-pays-winner = 只付给赢家
rule-pays-everyone = 每两人之间按差额结算
rule-dragon-off = 没有一条龙
rule-dragon-on = 13 张点数都不同（一条龙）直接获胜
rule-spare-card-off = 三人时多的一张不发
rule-spare-card-on = 三人各 17 张时，多的一张给有最小牌的人
rule-redeal-off = 牌再差也不重发
rule-redeal-on = 有人没有 A 和 2，且 J、Q、K 合计不超过两张，就重新发牌
rule-play-on-off = 有人出完牌，这局就结束
rule-play-on-on = 打到分出名次，每有一人比你先出完就输一份底分
