bench = 🪑 候補：{ $names }
bench-next-deal = 🔁 下一局：{ $swaps }
bench-swap = { $new } 換下 { $old }
bench-yours = 🪑 { $ahead ->
    [0] 你是第一位候補。
   *[other] 你在候補，前面還有 { $ahead } 人。
}輪到你上場時會通知你。
bench-no-more = 🪑 你在候補，這場比賽沒有下一局了。
lost-bench = 你已退出候補。你最後打的是第 { $deal } 局，之後的局都與你無關。
done-benched = 你已加入候補。沒上場的局不必付任何東西。
alert-dealt-in = 輪到你上場，牌已經發好了。
lobby-rotate = 🔁 最多 { $people } 人：{ $rotate ->
    [loser] 輸最多的人
   *[in_turn] 打最久的人
}讓位。
host-rotate = { $rotate ->
    [off] 開啟輪替後最多可有 { $people } 人，沒座位的人先當候補。
    [loser] 🔁 每局結束後，輸最多的人和第一位候補交換。
   *[in_turn] 🔁 每局結束後，打最久的人和第一位候補交換。
}
button-rotate = { $rotate ->
    [off] 不輪替
    [loser] 輸家讓位
   *[in_turn] 輪流讓位
}
bench-advice = { $host ->
    [rotate] 桌主可以從**座位**開啟輪替（`rotate`），你就能加入候補。
    [rematch] 再來一局時，桌主可以從**座位**開啟輪替（`rotate`），讓你加入。
   *[nothing] { "" }
}
refused-bench-full = 座位和候補都滿了：一桌最多 { $people } 人。
refused-bench-in-use = 還有人在候補，所以不能關閉輪替。
refused-no-next-deal = 這張牌桌沒有下一局了，座位不會再換人。
refused-waiting-for-seat = 你還在等座位，這一局沒有你的牌。
refused-rotate-in-dm = 這裡的牌桌沒有別人能加入，用不到 `rotate`。請到伺服器或群組聊天開桌。
option-rotate = 最多 8 人輪流上場：每局結束後由誰讓位給候補
name-rotate = 輪替
name-loser = 輸家讓位
name-in-turn = 輪流讓位
lobby-until = 🎯 有人累計輸到 { $until } 時，比賽結束。
until-unplayed = 🎯 累計輸（上限 { $until }）：還沒有
until-so-far = 🎯 累計輸（上限 { $until }）：{ $losses }
until-reached = 已達上限，比賽結束。
command-daidi-start-until = 有人累計輸到這麼多張（含加倍）就結束比賽
name-until = 輸到
left-out = 你已經出完牌，這一局的名次不變。
