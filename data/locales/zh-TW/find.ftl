command-find = 透過私訊和其他伺服器的人對戰
option-alias = 在配對牌桌和全球排行榜上代替你名字的化名
name-find = 配對
name-alias = 化名
find-title = 和陌生人對戰
find-seen = 在牌桌和全球排行榜上，陌生人看到的你是 **{ $name }**，也看得到你的出牌和戰績。他們看不到你的頭像、暱稱和伺服器。
find-no-alias = { $kind ->
    [made-up] 這是系統幫你取的名字。想自己取，請用 `{ $command } alias:`
   *[account] 這是你的帳號名稱。想換一個，請用 `{ $command } alias:`
}
find-alias-hides = 這是你的化名，所以帳號名稱也不會顯示。
find-terms =
    - { $seats } 人打一局，在私訊裡進行，座位抽籤決定
    - { $rules }
    - 每手 { $time }，沒有提示
    - 就算中途離開，結果也會計入 `/leaderboard world:True`。不記欠帳。
find-entered = 你已經在排隊了。手牌會私訊給你。
find-entered-here = 你已經在排隊了。
find-looking = 正在找人
find-offer-not-made = 湊滿 { $seats } 人就發牌。{ $offer }後我會問你要不要加電腦。
find-offer-made = 還沒湊滿一桌。現在可以用電腦補位，其他同意的排隊玩家也會一起入座。你也可以繼續等。
find-offer-declined = 湊滿 { $seats } 人就發牌。你還是可以選擇加電腦。
find-offer-accepted = 空位會由電腦補上。其他排隊的人最多有 { $gather }決定要不要加入。
find-limit = 陌生人看到的你是 { $name }。排隊結束時間：{ $when }
find-over = 你已經不在排隊
find-too-long = { $minutes } 分鐘內沒能幫你找到牌桌。
button-find-start = 開始配對
button-find-incognito = 用化名配對
button-find-rules = 規則
button-find-unalias = 刪除化名
button-find-dm = 開啟私訊
button-find-computers = 加電腦
button-find-wait = 繼續等
button-find-stop = 取消排隊
button-find-again = 重新配對
preferences-alias = 🌐 **化名** · 陌生人看到的你是 { $name }。
preferences-no-alias = 🌐 **化名** · 尚未設定，陌生人會看到你的帳號名稱。可用 `/preferences alias:` 設定
preferences-made-up = 🌐 **化名** · 陌生人看到的是系統取的名字 { $name }。可用 `/preferences alias:` 設定
refused-alias = 化名須為 1 到 { $limit } 個字元，而且要有看得見的內容。
refused-already-matched = 你已經在這個遊戲的配對牌桌上了。在私訊裡用 `{ $hand }` 查看，或用 `{ $leave }` 離開。
refused-find-dms-off = 配對牌桌在私訊裡進行，而你關閉了私訊，所以沒有排隊。請用 `/preferences dms:True` 開啟後再試。
refused-find-closed-dms = 配對牌桌在私訊裡進行，但 Discord 不讓我私訊你。請允許來自我們共同伺服器的私訊後再試。
refused-find-no-dm = 配對牌桌在私訊裡進行，但剛才沒能私訊你。請稍後再試。
refused-find-too-late = 這次排隊剛剛結束。如果你已經入座，手牌馬上會傳到這裡。
