seat = `{ $number }` **{ $name }**
seat-computer = { $seat } 🤖 { $level }
seat-away = { $seat } 🤖 離席中
seat-late = { $seat } ⏰
away = 離席中のため、CPU（よわい）が代打ちしています。
closed-dms = 📪 { $names }：DMを送れないので、**手札** をタップしてください。
closed-dms-several = 📪 DMが届かない人は **手札** をタップしてください。
next-up = 🪑 次のゲームから参加：{ $names }
unscored = この卓は成績に記録されません。
seal = 配札の封印：{ $hash }

time-allowed = ⏱️ 1手 { $time }
time-slow = ⏱️ 1手 { $time }（期限：{ $when }）
time-nearly-up = ⚠️ **まもなく時間切れです！**
timed-out = ⏰ 時間切れ。代わりの手：**{ $move }**
timed-out-next = 次も時間切れだと、CPU（よわい）が代打ちします。

deal-of = { $number }/{ $deals }ゲーム目
deal-last = { $number }ゲーム目
match-total = { $name } { $total }
match-so-far = { $deals }ゲーム終了時点：{ $totals }
match-goes-on = まもなく次のゲームです…
match-won = 🏁 { $deals }ゲームを終えて、**{ $names }** の優勝です。最終結果：
match-tied = 🏁 **{ $names }** が同点で1位です。
match-void = 🏁 全ゲームが無効のため、優勝者はいません。
match-early = { $why ->
    [deserted] 全員が離席したため、{ $deals }ゲーム中{ $played }ゲームで終了しました。
    [stopped] { $deals }ゲーム中{ $played }ゲームで中止されました。
   *[unsaid] { $deals }ゲーム中{ $played }ゲームで終了しました。
}
ended-idle = { $stage ->
    [lobby] 動きがなかったので、募集を終了しました。
   *[dealt] 誰も続けなかったので、この卓を閉じました。
}
ended-stopped = { $stage ->
    [lobby] 募集は終了しました。
   *[dealt] この卓は閉じられました。
}
ended-voided = ホストかモデレーターがこの卓を中止しました。
ended-gone = 卓のチャンネルがなくなったか、1週間アクセスできませんでした。
ended-in-mid-deal = 途中のゲームは無効です。支払いはありません。

sheet-choose = ゲームを選ぶ
sheet-deal = { $number }ゲーム目
sheet-deal-void = 無効（集計されません）
sheet-line-void = ~~{ $line }~~ 無効

button-hand = 手札
button-table = 卓へ
button-back = 席に戻る
button-rematch = もう一戦
button-details = 詳細
button-try-again = ここからやり直す
button-sheet = スコア表
button-earlier = ‹ 前へ
button-later = 次へ ›
