help-night = -# 牌局之夜：`/night start`
help-managers = -# 管理員工具：`/settings` `/presets save` `/admin void` `/admin bar` `/admin export`
help-set-up = -# 這裡的預設值：`/settings` `/presets save`
button-home-play = 玩{ $game }
button-home-tables = 我的牌桌
button-home-sheet = 開計分表
button-home-scores = 我的戰績
button-home-language = 語言
button-home-back = ‹ 首頁
button-home-alone = 自己玩
button-home-friends = 和朋友玩
button-home-strangers = 找陌生人
button-add-to-server = 加到伺服器
button-add-to-account = 加到我的帳號
button-set-up = 設定
home-alone = 🤖 **自己玩**：馬上發牌，對手是電腦。
home-friends = 👥 **和朋友玩**：在這裡開一桌，讓朋友加入。
home-friends-elsewhere = 👥 要和朋友玩，請在有我的伺服器用 `/help`。在群組玩，要先把我加到你的帳號。
home-strangers = 🌐 **找陌生人**：和其他伺服器的玩家配對。
home-options = -# 想換難度或規則：{ $start }
home-no-tables = 你目前沒有坐在任何牌桌。
home-language = 選擇私人訊息的語言。其他個人設定在 `/preferences`。
home-learn = 玩一段只有你看得到的簡短教學，或直接看規則。
welcome =
    { "" }**大家好，我是 Big Zebra。** 我會發大老二和 Gamble Zebra，籌碼不是真錢。
    點**開始玩**就能開局，點**學規則**有簡短教學。**設定**供管理員使用。
    -# 只要記得 `/help` 就夠了。
button-welcome-play = 開始玩
button-welcome-learn = 學規則
