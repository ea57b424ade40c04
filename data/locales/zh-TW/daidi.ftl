command-daidi = 大老二：先把牌出完的人獲勝
command-daidi-start = 在這個頻道開一桌大老二
command-daidi-start-stake = 輸家每剩一張牌要付的籌碼
command-daidi-start-rules = 自訂規則：一套玩法加上個別設定，例如 taiwan bombs=on
command-daidi-start-deals = 這場比賽要打幾局
command-daidi-play = 出牌
command-daidi-play-cards = 例如 方塊3 黑桃3、3D 3S、77、一對7，或 過
command-daidi-pass = 這一手不出
command-daidi-tutorial = 私下打一小局，學會怎麼玩

daidi-stake = 每張 { $chips }
daidi-pile = 牌堆剩 { $cards }
daidi-cards = { $cards } 張
daidi-last-card = ❗ **剩一張！**
daidi-has-passed = 過
daidi-opening = 第一手必須帶 **{ $card }**。
daidi-free-lead = 拿到牌權，出什麼都可以。
daidi-to-beat = 要壓：{ $name } 的 **{ $cards }**{ $kind ->
    [single] {""}
   *[other] （{ $play }）
}
daidi-turn = 輪到 **{ $name }**。時限：{ $when }。
daidi-thinking = 輪到 **{ $name }**…
daidi-result = 🏆 **{ $name }** 贏得 { $chips }！
daidi-pays = { $payer } 剩 { $cards }，付 **{ $chips }**給 { $payee }
daidi-table-alt = 牌桌。各家張數：{ $counts }。上一手：{ $cards }

daidi-your-turn = 🟢 **輪到你了！** 時限：{ $when }。
daidi-hand = 你的手牌：{ $cards }
daidi-hand-alt = 你的手牌：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗ 剩一張
   *[other] { $cards }
}
daidi-must-pass = 你沒有牌可出，只能過。
daidi-menu = { $menu ->
   *[all] 選一手牌（{ $count }）
    [singles] 單張，{ $first } 到 { $last }
    [pairs] 對子，{ $first } 到 { $last }
    [small] { $first } 到 { $last }
    [bigger] 其他牌型（{ $count }）
    [some] 其他牌型（更多請按「自己選牌」）
}
daidi-picked = 已選：**{ $cards }**
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 這樣你會只剩 2♠，而最後一手不能單出 2♠。
daidi-you-played = 你出了 { $cards }。
daidi-you-passed = 你喊了過。
button-pass = 過
button-pick = 自己選牌
button-sort-rank = 依點數
button-sort-suit = 依花色
button-clear = 清除
button-cancel = 返回
button-more-cards = 更多牌（{ $page }/{ $pages }）
button-pick-first = 點選要出的牌
button-play = 出{ $play }
button-play-anyway = 還是出 { $cards }

button-review = 覆盤
review = **你的覆盤**：只看你當時知道的資訊，這幾手損失最大。
review-clean = **你的覆盤**：打得好！沒有哪一手明顯讓你吃虧。
review-move = **第 { $number } 手**，{ $facing }
review-leading = 你有牌權
review-facing = 要壓 { $cards }
review-better = 你選了 { $played }。改成 **{ $better }** 大約多賺 { $cost } 籌碼。{ $reason }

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
rules-paying = 其他人每剩一張牌，就付一份底注給贏家。
rules-classic = 經典規則
rules-house = { $name }規則。與經典不同之處：{ $changes }。
rules-choose-preset = 選一套玩法
rules-choose-setting = 修改一項設定
preset-own = 自訂
preset-classic = 經典
preset-hong-kong = 香港
preset-taiwan = 台灣
preset-pusoy-dos = 菲律賓
preset-capsa = 印尼

rule-suits-dchs = 花色由小到大 ♦ ♣ ♥ ♠
rule-suits-cdhs = 花色由小到大 ♣ ♦ ♥ ♠
rule-suits-cshd = 花色由小到大 ♣ ♠ ♥ ♦
rule-straights-in-order = 順子從 34567 到 JQKA2
rule-straights-poker = 順子從 A2345 到 10JQKA
rule-straights-hong-kong = 順子 A2345 最大、23456 第二，沒有 JQKA2
rule-straights-taiwan = 順子 A2345 最小、23456 最大，沒有 JQKA2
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
rule-winner-leads-off = 每局都由最小的牌先出
rule-winner-leads-on = 贏家下一局先出

tutorial-title = **大老二教學** · { $step }/{ $steps }
tutorial-open = 先把牌出完的人獲勝。3 最小、2 最大，花色由小到大是 ♦ ♣ ♥ ♠。每局由最小的牌先出：把它打出去吧。
tutorial-beat = 我出 **Q♣**。你要出同樣張數、而且更大的牌。壓過它！
tutorial-pass = 我出 **A♠**。你只有 2♠ 壓得過，不過你隨時可以喊過，把好牌留著。這次先過吧。
tutorial-pair = 你過了，所以牌權歸我，出什麼都可以。我出對子 **5♦ 5♠**，只有更大的對子壓得過。
tutorial-lead = 我過，牌權是你的了。小心：最後一手不能單出 2♠。該先出哪一手？
tutorial-five = 沒有牌壓得過 2♠，所以又是你出。五張可以組成大牌型：順子 < 同花 < 葫蘆 < 鐵支 < 同花順。把牌出完吧！
tutorial-stranded = 這樣你會只剩 2♠，就贏不了了。
tutorial-try-again = ❌ { $why }再試一次。
tutorial-done = 🏆 **你贏了！** 我還剩 { $cards }，每張一份底注，所以要付你 { $count } 籌碼。用 `/daidi start computers:3` 來真的打一局吧。
