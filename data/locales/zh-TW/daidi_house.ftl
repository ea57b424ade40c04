kind = { $kind ->
   *[single] 單張
    [pair] 對子
    [triple] 三條
    [straight] 順子
    [flush] 同花
    [full_house] 葫蘆
    [four_of_a_kind] 鐵支（任帶一張）
    [straight_flush] 同花順
}
rules-title = **大老二**：先把牌出完的人獲勝。
rules-order = 點數由小到大是 3 4 5 6 7 8 9 10 J Q K A **2**。同點比花色：{ $suits }。
rules-opening = 拿到 { $card } 的人先出，而且要帶這張；沒人拿到就改用最小的牌。
rules-turn = 輪到你時，用同樣張數的牌壓過上一手，或是喊過。其他人都過，你就拿到牌權，出什麼都可以。
rules-small = 基本牌型：{ $kinds }。
rules-fives = 五張牌型：{ $kinds }。
rules-runs = 順子最小是 { $low }，最大是 { $high }。
rules-draw = 發牌後若有剩牌，喊過的人要抽一張。
rules-two-of-spades = 最後一手不能單出 2♠。
rules-paying = 其他人把輸額付給贏家：每剩一張牌算一份底注。
rules-house = { $name }規則。與經典不同之處：{ $changes }。
rules-house-listed = { $name }規則。與經典不同之處：
rules-choose-preset = 選一套玩法
rules-choose-setting = 修改一項設定
rules-comma = ，
rules-list = { $items }、{ $last }
rules-semicolon = ；
rules-name = { $name }規則
rules-paying-everyone = 每剩一張牌，就輸一份底注。
rules-play-on = 一直打到只剩一人有牌。出完的人最後一手沒人壓，牌權就交給下一位有牌的人。
rules-paying-places = 最先出完的人獲勝。其他人把輸額付給贏家：每有一人比自己先出完，就算一份底注。
rules-paying-places-everyone = 最先出完的人獲勝。每有一人比你先出完，就輸一份底注。
rules-penalty = 剩得多要加倍：{ $steps }。
rules-line = **{ $name }**：{ $rule }。
rules-choose-steps = 或自選最多 3 個門檻
rules-tap-suits = 想自訂順序，請由小到大依序點花色。目前：{ $suits }
rules-no-effect = 打到底時，剩牌加倍、其他加倍、包賠和一條龍都不生效。
rules-step = { $cards } 張起

preset-own = 自訂
preset-saved = { $name }
preset-classic = 經典
preset-hong-kong = 香港
preset-taiwan = 台灣
preset-pusoy-dos = 菲律賓
preset-capsa = 印尼
preset-taiwan-online = 台灣線上
setting-suits = 花色順序
setting-straights = 順子
setting-flush = 同花
setting-same-kind = 同牌型
setting-bombs = 炸彈
setting-triples = 三條
setting-lock-out = 過牌鎖定
setting-last-card = 頂大
setting-two-of-spades = 黑桃二限制
setting-draw-on-pass = 過牌抽牌
setting-hand-size = 手牌張數
setting-penalty = 剩牌加倍
setting-winner-leads = 贏家先出
setting-twos-held = 留二加倍
setting-two-finish = 尾二加倍
setting-careless-pays = 包賠
setting-pays = 結算方式
setting-dragon = 一條龍
setting-spare-card = 多餘的牌
setting-redeal = 爛牌重發
setting-play-on = 打到底
setting-value = { $value ->
    [on] 開
    [off] 關
    [in_order] 依序
    [poker] 撲克
    [hong_kong] { preset-hong-kong }
    [taiwan] { preset-taiwan }
    [all] 全部
    [top_card] 最大的牌
    [suit] 花色
    [flat] 不加倍
    [double_at_10] 10/13
    [double_at_8] 8/10/13
    [winner] 贏家
    [everyone] 所有人
   *[other] { $value }
}

rule-suits = 花色由小到大 { $suits }
rule-straights-in-order = 順子從 34567 到 JQKA2
rule-straights-poker = 順子從 A2345 到 10JQKA
rule-straights-hong-kong = 順子 A2345 最大、23456 第二，沒有 JQKA2
rule-straights-taiwan = 順子 A2345 最小、23456 最大，沒有 JQKA2
rule-straights-all = 順子 A2345 最小、JQKA2 最大
rule-flush-top-card = 同花比最大的一張
rule-flush-suit = 同花先比花色
rule-flush-off = 不能出同花
rule-same-kind-off = 五張牌可用大牌型壓小牌型
rule-same-kind-on = 五張牌只能壓同牌型
rule-bombs-off = 沒有炸彈
rule-bombs-on = 鐵支和同花順是炸彈
rule-triples-on = 可以出三條
rule-triples-off = 不能出三條
rule-lock-out-off = 過了之後還能再出
rule-lock-out-on = 過了這一輪就不能再出
rule-last-card-off = 不必頂大
rule-last-card-on = 下家剩一張時，單張要頂大
rule-two-of-spades-on = 最後一手不能單出黑桃二
rule-two-of-spades-off = 最後一手可以單出黑桃二
rule-draw-on-pass-on = 喊過要抽一張
rule-draw-on-pass-off = 喊過不抽牌
rule-hand-size-all = 整副牌發完
rule-hand-size-13 = 每人 13 張
rule-hand-size-17 = 每人最多 17 張
rule-hand-size-21 = 每人最多 21 張
rule-penalty-flat = 每張賠一份底注
rule-penalty-double-at-10 = 剩 10 張起賠兩倍，13 張起三倍
rule-penalty-double-at-8 = 剩 8 張起 ×2，10 張起 ×3，13 張起 ×4
rule-penalty-steps = 剩 { $steps }
rule-penalty-step = { $cards } 張起 ×{ $times }
rule-winner-leads-off = 每局都由最小的牌先出
rule-winner-leads-on = 贏家下一局先出
rule-twos-held-off = 手上剩 2 不加倍
rule-twos-held-on = 手上每剩一張 2，輸額就翻倍
rule-two-finish-off = 尾手帶 2 不加倍
rule-two-finish-on = 贏家尾手帶 2，輸家都加倍
rule-careless-pays-off = 沒頂大不必包賠
rule-careless-pays-on = 下家剩一張時沒頂大而放走，要包賠
rule-pays-winner = 只付給贏家
rule-pays-everyone = 每兩人之間按差額結算
rule-dragon-off = 沒有一條龍
rule-dragon-on = 13 張點數都不同（一條龍）直接獲勝
rule-spare-card-off = 三人時多的一張不發
rule-spare-card-on = 三人各 17 張時，多的一張給拿最小牌的人
rule-redeal-off = 牌再差也不重發
rule-redeal-on = 有人沒有 A 和 2，且 J、Q、K 合計不超過兩張，就重新發牌
rule-play-on-off = 有人出完牌，這局就結束
rule-play-on-on = 打到分出名次，每有一人比你先出完就輸一份底注
