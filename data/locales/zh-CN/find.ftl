command-find = 通过私信和其他服务器的人对局
option-alias = 在匹配牌桌和全球排行榜上代替你名字的化名
name-find = 匹配
name-alias = 化名
find-title = 和陌生人对局
find-seen = 在牌桌和全球排行榜上，陌生人看到的你是 **{ $name }**，还能看到你的出牌和战绩。他们看不到你的头像、昵称和服务器。
find-no-alias = { $kind ->
    [made-up] 这是系统给你起的名字。想自己起，请用 `{ $command } alias:`
   *[account] 这是你的账号名。想换一个，请用 `{ $command } alias:`
}
find-alias-hides = 这是你的化名，所以账号名也不会显示。
find-terms =
    - { $seats } 人打一局，在私信里进行，座位抽签决定
    - { $rules }
    - 每手 { $time }，没有提示
    - 即使中途离开，结果也计入 `/leaderboard world:True`。不记欠账。
find-entered = 你已在排队。手牌会通过私信发给你。
find-entered-here = 你已在排队。
find-looking = 正在找人
find-offer-not-made = 凑齐 { $seats } 人就发牌。{ $offer }后我会问你要不要加电脑。
find-offer-made = 还没凑齐一桌。现在可以用电脑补位，其他同意的排队玩家也会一起入座。你也可以继续等。
find-offer-declined = 凑齐 { $seats } 人就发牌。你仍然可以选择加电脑。
find-offer-accepted = 空位将由电脑补上。其他排队的人最多有 { $gather }决定是否加入。
find-limit = 陌生人看到的你是 { $name }。排队结束时间：{ $when }
find-over = 你已不在排队
find-too-long = { $minutes } 分钟内没能为你找到牌桌。
button-find-start = 开始匹配
button-find-incognito = 用化名匹配
button-find-rules = 规则
button-find-unalias = 删除化名
button-find-dm = 打开私信
button-find-computers = 加电脑
button-find-wait = 继续等
button-find-stop = 取消排队
button-find-again = 重新匹配
preferences-alias = 🌐 **化名** · 陌生人看到的你是 { $name }。
preferences-no-alias = 🌐 **化名** · 未设置，陌生人会看到你的账号名。可用 `/preferences alias:` 设置
preferences-made-up = 🌐 **化名** · 陌生人看到的是系统起的名字 { $name }。可用 `/preferences alias:` 设置
refused-alias = 化名须为 1 到 { $limit } 个字符，且要有看得见的内容。
refused-already-matched = 你已在这款游戏的匹配牌桌上。在私信里用 `{ $hand }` 查看，或用 `{ $leave }` 离开。
refused-find-dms-off = 匹配牌桌在私信里进行，而你关闭了私信，所以没有排队。请用 `/preferences dms:True` 打开后再试。
refused-find-closed-dms = 匹配牌桌在私信里进行，但 Discord 不让我给你发私信。请允许来自我们共同服务器的私信后再试。
refused-find-no-dm = 匹配牌桌在私信里进行，但刚才没能给你发私信。请稍后再试。
refused-find-too-late = 这次排队刚刚结束。如果你已入座，手牌马上会发到这里。
