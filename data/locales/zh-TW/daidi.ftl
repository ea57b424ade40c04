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
