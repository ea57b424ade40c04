seat = `{ $number }` **{ $name }**
seat-computer = { $seat } 🤖 { $level }
seat-away = { $seat } 🤖 代打中
seat-late = { $seat } ⏰
away = 你暫時離開，現在由簡單電腦代打。
closed-dms = 📪 { $names }：我無法私訊你，請按 **我的手牌**。
closed-dms-several = 📪 沒收到私訊？請按 **我的手牌**。
next-up = 🪑 下一局加入：{ $names }
unscored = 這一桌不計入成績。
seal = 牌局封存碼：{ $hash }

time-allowed = ⏱️ 每手 { $time }
time-slow = ⏱️ 每手 { $time }（時限：{ $when }）
time-nearly-up = ⚠️ **時間快到了！**
timed-out = ⏰ 時間到，替你選了：**{ $move }**
timed-out-next = 下次再超時，就由簡單電腦代打。

deal-of = 第 { $number }/{ $deals } 局
deal-last = 第 { $number } 局
match-total = { $name } { $total }
match-so-far = 打完 { $deals } 局：{ $totals }
match-goes-on = 下一局馬上開始…
match-won = 🏁 打完 { $deals } 局，**{ $names }** 贏得比賽。總成績：
match-tied = 🏁 比賽平手：**{ $names }** 並列第一。
match-void = 🏁 每一局都已作廢，比賽沒有贏家。
match-early = { $why ->
    [deserted] 大家都不在，比賽在 { $played }/{ $deals } 局後結束。
    [stopped] 比賽在 { $played }/{ $deals } 局後被中止。
   *[unsaid] 比賽在 { $played }/{ $deals } 局後結束。
}
ended-idle = { $stage ->
    [lobby] 一直沒有動靜，這一桌已關閉。
   *[dealt] 一直沒人繼續，這一桌已關閉。
}
ended-stopped = { $stage ->
    [lobby] 這一桌已關閉。
   *[dealt] 這一桌已中途關閉。
}
ended-voided = 桌主或管理員中止了這一桌。
ended-gone = 這一桌的頻道不見了，或我已有一週無法存取。
ended-in-mid-deal = 沒打完的這一局作廢，誰都不用付。

sheet-choose = 查看某一局
sheet-deal = 第 { $number } 局
sheet-deal-void = 已作廢，不計分。
sheet-line-void = ~~{ $line }~~ 作廢

button-hand = 我的手牌
button-table = 牌桌
button-back = 回到座位
button-rematch = 再來一局
button-details = 詳情
button-try-again = 從這裡重打
button-sheet = 計分表
button-earlier = ‹ 上一頁
button-later = 下一頁 ›
