command-daidi = 大老二：先把牌出完的人獲勝
command-daidi-start = 在這個頻道開一桌大老二
command-daidi-start-stake = 輸家每剩一張牌要付的籌碼；打到分出名次時按領先人數算
command-daidi-start-rules = 自訂規則：一套玩法加上個別設定，例如 taiwan bombs=on
command-daidi-start-deals = 這場比賽要打幾局
command-daidi-play = 出牌
command-daidi-play-cards = 例如 方塊3 黑桃3、3D 3S、77、一對7，或 過
command-daidi-pass = 這一手不出
command-daidi-tutorial = 私下打一小局，學會怎麼玩

daidi-stake = 每張 { $chips }
daidi-stake-places = 每個名次 { $chips }
daidi-seat-out = 🏁 已出完，{ $place }
daidi-placed = { $place } **{ $name }**
daidi-those-out = 🏁 已出完：{ $places }
daidi-you-are-out = 🏁 你出完牌了，**{ $place }**。這一局不必再做任何事。
daidi-pile = 牌堆剩 { $cards }
daidi-cards = { $cards } 張
daidi-last-card = ❗ **剩一張！**
daidi-last-cards = ❗ **剩一張！** { $names }
daidi-has-passed = 過
daidi-those-away = 🤖 { $names }：代打中
daidi-opening = 第一手必須帶 **{ $card }**。
daidi-free-lead = 拿到牌權，出什麼都可以。
daidi-to-beat = 要壓：{ $name } 的 **{ $cards }**{ $size ->
    [5] （{ $play }）
   *[other] {""}
}
daidi-turn = 輪到 **{ $name }**。
daidi-waiting = 等待輪到你出牌。
daidi-played-cards = 已出的牌：{ $cards }
daidi-result = 🏆 **{ $name }** 贏得 { $chips }！
daidi-wins = 🏆 **{ $name }** 贏了！
daidi-by-dragon = 🐉 一條龍：每種點數各一張。
daidi-went-out = 最後一手：{ $cards }
daidi-table-alt = 牌桌。各家張數：{ $counts }。上一手：{ $cards }

daidi-your-turn = 🟢 **輪到你了！**
daidi-hand = 你的手牌：{ $cards }
daidi-hand-alt = 你的手牌：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗1
   *[other] { $cards }
}
daidi-must-pass = 你沒有牌可出，只能過。
daidi-auto-passing = 沒有牌可出，即將自動過…
daidi-menu = { $menu ->
   *[all] 全部出法（{ $count }）
    [singles] 單張，{ $first } 到 { $last }
    [pairs] 對子，{ $first } 到 { $last }
    [small] 單張和對子（{ $count }）
    [bigger] 其他牌型（{ $count }）
    [some] 其他牌型（部分）
}
daidi-picked = 已選：**{ $cards }**
daidi-not-yet = { $why ->
    [wrong-size] 要出 { $size } 張
    [too-weak] 壓不過
    [same-kind] 要出同樣的牌型
    [not-a-bomb] 要出更大的炸彈
    [opening-card] 必須帶 { $card }
    [last-card-highest] 單張只能出最大的 { $card }
    [four-cards] 不能出四張
   *[other] 不成牌型
}
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 這樣你會只剩 2♠，而最後一手不能單出 2♠。
daidi-careless = ⚠️ 下家只剩一張。如果下家緊接著出完，你要包賠所有人。
daidi-you-played = 你出了 { $cards }。
daidi-you-passed = 你喊了過。
button-pass = 過
button-auto-pass-on = 沒牌可出時自動過
button-auto-pass-off = 關閉自動過
button-pick = 自己選牌
button-sort-rank = 依點數
button-sort-suit = 依花色
button-clear = 清除
button-cancel = 返回
button-more-cards = 更多（{ $page }/{ $pages }）
button-pick-first = 點選要出的牌
button-play = 出{ $play }
button-play-anyway = 還是出 { $cards }
button-pass-anyway = 還是過
button-moves = 出牌紀錄

button-review = 覆盤
