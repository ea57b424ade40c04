## /daidi daily

name-daily = 每日一局
name-board = 榜單
command-daidi-daily = 今天的牌，人人相同：對上三位高手，只有一次機會
command-daidi-daily-board = 只看這個伺服器的排行榜，不發牌
daily-occasion = 每日一局 { $day }
daily-title = { "" }**大老二每日一局** · { $day }
button-daily-play = 今天的牌
button-daily-result = 我的成績
button-daily-share = 分享到這裡
button-daily-line = 看大師怎麼打
button-daily-board = 伺服器排行榜
refused-daily-not-finished = 要打完那天的牌才能使用。

## The result

daily-won = 🏆 獲勝：**{ $score }**
daily-lost = 剩 { $cards } 張：**{ $score }**
daily-par = { $versus ->
    [above] ⭐ 比標準分（{ $par }）多 { $by }
    [below] 🎯 比標準分（{ $par }）少 { $by }
   *[level] ⭐ 追平標準分（{ $par }）
}
daily-streak = 🔥 連續 { $days } 天
daily-late = 太晚打完，不列入排行榜和連續天數。
daily-unfinished = 這副牌你只有一次機會，但沒有打完，所以沒有成績。
daily-next = 下一副牌：{ $when }
daily-shared-by = { "" }**{ $name }** 的成績：

## The master's line

daily-master = 大師
daily-line = { "" }**大師的打法** · 標準分 { $par } · { $page }/{ $pages }
daily-line-hand = 大師的手牌：{ $cards }
daily-line-plays = 大師出 **{ $cards }**。
daily-line-passes = 大師喊過。

## The board

daily-board-summary = 標準分 { $par } · { $people } 人
daily-board-row = `{ $place }` **{ $name }** · { $score }
daily-board-empty = 這個伺服器那天的排行榜上沒有人。
daily-posted-in = 每天早上（{ $zone }）會把最近結束那天的排行榜貼到 { $channel }。
button-daily-post = 每天早上貼在這裡
button-daily-unpost = 停止張貼
refused-daily-cannot-post = 要貼在這裡，我需要檢視頻道、傳送訊息和讀取訊息歷史的權限。
