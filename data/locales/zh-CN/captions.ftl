loss-many = { $product } × { $times }（剩 { $cards } 张加倍）
played-out = ⏰ { $names } 超时了，本局余下的由电脑代打。
lobby-needs-two = 至少两人才能发牌。
call-rematch = 📣 **{ $host }** 给你留了座位，再来一局{ $game }。
lost-total = 你在本场的总分：**{ $total }**
lobby-alt-held = 留给：{ $names }
picture-went-out = 最后一手
picture-computers = 电脑
