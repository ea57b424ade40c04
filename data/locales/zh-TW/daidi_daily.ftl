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
daily-next = 下一副牌：{ $when }（{ $zone } 零點）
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
daily-posted-in = 每天早上（{ $zone }）會把昨天的排行榜貼到 { $channel }。
button-daily-post = 每天早上貼在這裡
button-daily-unpost = 停止張貼
refused-daily-cannot-post = 要貼在這裡，我需要檢視頻道、傳送訊息和讀取訊息歷史的權限。
daily-still-open = 這是目前的成績。更西邊的時區在 { $when } 之前仍可上榜。
daily-one-try = 只有**一次機會**，不限時。
daily-unbooked = 每日一局不影響籌碼和積分。
daily-played = 你今天已經打過了。
daily-key = 🟩 是出掉的牌，⬜ 是剩下的牌。標準分是大師級電腦用你這手牌打出的分數。
button-daily-forward = 分享
daily-forward = 轉傳或複製這則訊息即可，裡面沒有任何牌。也可以在伺服器或聊天裡用 `/daidi daily`，再點**分享到這裡**。
button-daily-remind-on = 提醒我
button-daily-remind-off = 停止提醒
daily-reminding = 🔔 從明天起，如果你還沒打，我會在 18:00 私訊你。連續 { $most } 次沒有回應，或你關閉了私訊，就會停止。
daily-quiet = 🔕 不再提醒。
daily-reminder = 提醒：這天的牌開放到 { $when }。
daily-reminder-last = 如果你不打，這就是最後一次提醒。
command-preferences-time-zone = 每日一局依哪個時區換日：輸入城市（例如台北）或 UTC+8
preferences-zone = 🕛 **時區** · 你的每日一局在 { $zone } 零點更新。
preferences-no-zone = 🕛 **時區** · 跟隨你最近打牌的伺服器（如果有）。
button-follow-server = 跟隨伺服器時區
