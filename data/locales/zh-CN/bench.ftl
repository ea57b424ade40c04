bench = 🪑 候补：{ $names }
bench-next-deal = 🔁 下一局：{ $swaps }
bench-swap = { $new } 换下 { $old }
bench-yours = 🪑 { $ahead ->
    [0] 你是第一位候补。
   *[other] 你在候补，前面还有 { $ahead } 人。
}轮到你上场时会通知你。
bench-no-more = 🪑 你在候补，这场比赛没有下一局了。
lost-bench = 你已退出候补。你最后打的是第 { $deal } 局，之后的局都与你无关。
done-benched = 你已加入候补。没上场的局不用付任何东西。
alert-dealt-in = 轮到你上场，牌已经发好了。
lobby-rotate = 🔁 最多 { $people } 人：{ $rotate ->
    [loser] 输最多的人
   *[in_turn] 打最久的人
}让位。
host-rotate = { $rotate ->
    [off] 开启轮换后最多可有 { $people } 人，没座位的人先当候补。
    [loser] 🔁 每局结束后，输最多的人和第一位候补交换。
   *[in_turn] 🔁 每局结束后，打最久的人和第一位候补交换。
}
button-rotate = { $rotate ->
    [off] 不轮换
    [loser] 输家让位
   *[in_turn] 轮流让位
}
bench-advice = { $host ->
    [rotate] 房主可以从**座位**开启轮换（`rotate`），你就能加入候补。
    [rematch] 再来一局时，房主可以从**座位**开启轮换（`rotate`），让你加入。
   *[nothing] { "" }
}
refused-bench-full = 座位和候补都满了：一桌最多 { $people } 人。
refused-bench-in-use = 还有人在候补，所以不能关闭轮换。
refused-no-next-deal = 这张牌桌没有下一局了，座位不会再换人。
refused-waiting-for-seat = 你还在等座位，这一局没有你的牌。
refused-rotate-in-dm = 这里的牌桌没有别人能加入，用不到 `rotate`。请到服务器或群聊开桌。
option-rotate = 最多 8 人轮流上场：每局结束后由谁让位给候补
name-rotate = 轮换
name-loser = 输家让位
name-in-turn = 轮流让位
lobby-until = 🎯 有人累计输到 { $until } 时，比赛结束。
until-unplayed = 🎯 累计输（上限 { $until }）：还没有
until-so-far = 🎯 累计输（上限 { $until }）：{ $losses }
until-reached = 已达上限，比赛结束。
command-daidi-start-until = 有人累计输到这么多张（含加倍）就结束比赛
name-until = 输到
left-out = 你已经出完牌，这一局的名次不变。
