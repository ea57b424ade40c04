loss-many = { $product } × { $times }（剩 { $cards } 張加倍）
played-out = ⏰ { $names } 逾時了，這一局剩下的由電腦代打。
lobby-needs-two = 至少兩人才能發牌。
call-rematch = 📣 **{ $host }** 幫你留了座位，再來一局{ $game }。
lost-total = 你在這一場的總分：**{ $total }**
lobby-alt-held = 保留給：{ $names }
picture-went-out = 最後一手
picture-computers = 電腦
