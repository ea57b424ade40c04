## /daidi daily

name-daily = デイリー
name-board = 順位表
command-daidi-daily = 全員が同じ配札で遊ぶ今日の一局。つよいCPU3人に1回だけ挑戦
command-daidi-daily-board = 配らずに、このサーバーのランキングを見る
daily-occasion = デイリー { $day }
daily-title = { "" }**ビッグツー デイリー** · { $day }
button-daily-play = 今日の一局
button-daily-result = 自分の結果
button-daily-share = ここで共有
button-daily-line = 達人の手順を見る
button-daily-board = サーバーのランキング
refused-daily-not-finished = その日の一局を最後まで遊んだ人だけが使えます。

## The result

daily-won = 🏆 勝ち：**{ $score }**
daily-lost = 残り{ $cards }枚：**{ $score }**
daily-par = { $versus ->
    [above] ⭐ パー（{ $par }）より{ $by }上
    [below] 🎯 パー（{ $par }）まであと{ $by }
   *[level] ⭐ パー（{ $par }）と同点
}
daily-streak = 🔥 連続{ $days }日
daily-late = 締め切り後に終えたため、ランキングと連続日数には入りません。
daily-unfinished = この一局への1回きりの挑戦は途中で終わったため、結果はありません。
daily-next = 次の一局：{ $when }（{ $zone } の0時）
daily-shared-by = { "" }**{ $name }** の結果：

## The master's line

daily-master = 達人
daily-line = { "" }**達人の手順** · パー { $par } · { $page }/{ $pages }
daily-line-hand = 達人の手札：{ $cards }
daily-line-plays = 達人は **{ $cards }** を出します。
daily-line-passes = 達人はパスします。

## The board

daily-board-summary = パー { $par } · { $people }人
daily-board-row = `{ $place }` **{ $name }** · { $score }
daily-board-empty = この日のサーバーのランキングには誰もいません。
daily-posted-in = 毎朝（{ $zone }）、前日のランキングを { $channel } に投稿します。
button-daily-post = 毎朝ここに投稿
button-daily-unpost = 投稿をやめる
refused-daily-cannot-post = ここに投稿するには、チャンネルを見る、メッセージを送信、メッセージ履歴を読むの権限が必要です。
daily-still-open = 投稿時点の結果です。西のタイムゾーンの人は { $when } まで加わることがあります。
daily-one-try = 挑戦は**1回だけ**。持ち時間はありません。
daily-unbooked = デイリーではチップもレーティングも動きません。
daily-played = 今日の挑戦はもう済んでいます。
daily-key = 🟩 は出した札、⬜ は残った札。パーは達人CPUが同じ手札で出したスコアです。
button-daily-forward = 共有
daily-forward = このメッセージを転送またはコピーしてください。カードは載っていません。サーバーやチャットで `/daidi daily` を使い、**ここで共有**を押すこともできます。
button-daily-remind-on = リマインドする
button-daily-remind-off = リマインドをやめる
daily-reminding = 🔔 明日から、未挑戦の日は18時にDMします。{ $most }回続けて挑戦がないか、DMが届かないときはやめます。
daily-quiet = 🔕 リマインドをやめました。
daily-reminder = リマインドです。この日の一局は { $when } まで遊べます。
daily-reminder-last = 挑戦がなければ、リマインドはこれで最後です。
command-preferences-time-zone = デイリーの日付の区切りに使うタイムゾーン：都市名（例：東京）か UTC+9
preferences-zone = 🕛 **タイムゾーン** · デイリーは { $zone } の0時に切り替わります。
preferences-no-zone = 🕛 **タイムゾーン** · 最後に遊んだサーバーがあれば、それに合わせます。
button-follow-server = サーバーに合わせる
