loss-many = { $product } × { $times }（{ $cards }枚残りのペナルティ）
played-out = ⏰ { $names } は時間切れのため、最後まで代打ちされました。
lobby-needs-two = 開始には2人必要です。
call-rematch = 📣 **{ $host }** さんが{ $game }の再戦の席を用意しました。
lost-total = このマッチでのあなたの合計：**{ $total }**
lobby-alt-held = 予約席：{ $names }
picture-went-out = 上がり
picture-computers = CPU
