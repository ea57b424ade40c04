## /daidi daily

name-daily = 每日一局
name-board = 榜单
command-daidi-daily = 今天的牌，人人相同：对阵三位高手，只有一次机会
command-daidi-daily-board = 只看本服务器的排行榜，不发牌
daily-occasion = 每日一局 { $day }
daily-title = { "" }**锄大地每日一局** · { $day }
button-daily-play = 今天的牌
button-daily-result = 我的成绩
button-daily-share = 分享到这里
button-daily-line = 看大师怎么打
button-daily-board = 服务器排行榜
refused-daily-not-finished = 打完那天的牌才能使用。

## The result

daily-won = 🏆 获胜：**{ $score }**
daily-lost = 剩 { $cards } 张：**{ $score }**
daily-par = { $versus ->
    [above] ⭐ 比标准分（{ $par }）高 { $by }
    [below] 🎯 比标准分（{ $par }）低 { $by }
   *[level] ⭐ 追平标准分（{ $par }）
}
daily-streak = 🔥 连续 { $days } 天
daily-late = 打完得太晚，不计入排行榜和连续天数。
daily-unfinished = 这副牌你只有一次机会，但没有打完，所以没有成绩。
daily-next = 下一副牌：{ $when }（{ $zone } 零点）
daily-shared-by = { "" }**{ $name }** 的成绩：

## The master's line

daily-master = 大师
daily-line = { "" }**大师的打法** · 标准分 { $par } · { $page }/{ $pages }
daily-line-hand = 大师的手牌：{ $cards }
daily-line-plays = 大师出 **{ $cards }**。
daily-line-passes = 大师不出。

## The board

daily-board-summary = 标准分 { $par } · { $people } 人
daily-board-row = `{ $place }` **{ $name }** · { $score }
daily-board-empty = 本服务器那天的排行榜上没有人。
daily-posted-in = 每天早上（{ $zone }）会把昨天的排行榜发到 { $channel }。
button-daily-post = 每天早上发在这里
button-daily-unpost = 停止发送
refused-daily-cannot-post = 要发在这里，我需要查看频道、发送消息和阅读消息历史记录的权限。
daily-still-open = 这是目前的成绩。更靠西的时区在 { $when } 之前仍可上榜。
daily-one-try = 只有**一次机会**，不限时。
daily-unbooked = 每日一局不影响筹码和等级分。
daily-played = 你今天已经打过了。
daily-key = 🟩 是出掉的牌，⬜ 是剩下的牌。标准分是大师级电脑用你这手牌打出的分数。
button-daily-forward = 分享
daily-forward = 转发或复制这条消息即可，其中不含任何牌。也可以在服务器或聊天里用 `/daidi daily`，再点**分享到这里**。
button-daily-remind-on = 提醒我
button-daily-remind-off = 停止提醒
daily-reminding = 🔔 从明天起，如果你还没打，我会在 18:00 私信你。连续 { $most } 次没有回应，或你关闭了私信，就会停止。
daily-quiet = 🔕 不再提醒。
daily-reminder = 提醒：这天的牌开放到 { $when }。
daily-reminder-last = 如果你不打，这就是最后一次提醒。
command-preferences-time-zone = 每日一局按哪个时区换日：输入城市（如上海）或 UTC+8
preferences-zone = 🕛 **时区** · 你的每日一局在 { $zone } 零点更新。
preferences-no-zone = 🕛 **时区** · 跟随你最近打牌的服务器（如果有）。
button-follow-server = 跟随服务器时区
