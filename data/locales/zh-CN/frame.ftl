seat = `{ $number }` **{ $name }**
seat-computer = { $seat } 🤖 { $level }
seat-away = { $seat } 🤖 托管中
seat-late = { $seat } ⏰
away = 你已进入托管，由简单电脑替你出牌。
closed-dms = 📪 { $names }：我没法给你发私信，请点 **我的手牌**。
closed-dms-several = 📪 没收到私信？请点 **我的手牌**。
next-up = 🪑 下一局加入：{ $names }
unscored = 本桌不计入成绩。
seal = 牌局校验码：{ $hash }

time-allowed = ⏱️ 每手 { $time }
time-slow = ⏱️ 每手 { $time }（截止：{ $when }）
time-nearly-up = ⚠️ **快超时了！**
timed-out = ⏰ 已超时，替你选了：**{ $move }**
timed-out-next = 下次再超时，就由简单电脑托管。

deal-of = 第 { $number }/{ $deals } 局
deal-last = 第 { $number } 局
match-total = { $name } { $total }
match-so-far = { $deals } 局过后：{ $totals }
match-goes-on = 下一局即将开始…
match-won = 🏁 { $deals } 局打完，**{ $names }** 赢得比赛。总成绩：
match-tied = 🏁 比赛打平：**{ $names }** 并列第一。
match-void = 🏁 每一局都已作废，比赛没有赢家。
match-early = { $why ->
    [deserted] 所有人都不在，比赛在 { $played }/{ $deals } 局后结束。
    [stopped] 比赛在 { $played }/{ $deals } 局后被中止。
   *[unsaid] 比赛在 { $played }/{ $deals } 局后结束。
}
ended-idle = { $stage ->
    [lobby] 一直无人操作，本桌已解散。
   *[dealt] 一直没人继续，本桌已解散。
}
ended-stopped = { $stage ->
    [lobby] 本桌已解散。
   *[dealt] 本桌已中途解散。
}
ended-voided = 房主或管理员中止了本桌。
ended-gone = 本桌的频道已不存在，或我已有一周无法访问。
ended-in-mid-deal = 没打完的这一局作废，不计输赢。

sheet-choose = 查看某一局
sheet-deal = 第 { $number } 局
sheet-deal-void = 已作废，不计分。
sheet-line-void = ~~{ $line }~~ 作废

button-hand = 我的手牌
button-table = 牌桌
button-back = 取消托管
button-rematch = 再来一局
button-details = 详情
button-try-again = 从这里重打
button-sheet = 计分表
button-earlier = ‹ 上一页
button-later = 下一页 ›
