help-night = -# 牌局之夜：`/night start`
help-managers = -# 管理员工具：`/settings` `/presets save` `/admin void` `/admin bar` `/admin export`
help-set-up = -# 这里的默认值：`/settings` `/presets save`
button-home-play = 玩{ $game }
button-home-tables = 我的牌桌
button-home-sheet = 开计分表
button-home-scores = 我的战绩
button-home-language = 语言
button-home-back = ‹ 首页
button-home-alone = 自己玩
button-home-friends = 和朋友玩
button-home-strangers = 找陌生人
button-add-to-server = 添加到服务器
button-add-to-account = 添加到我的账号
button-set-up = 设置
home-alone = 🤖 **自己玩**：马上发牌，对手是电脑。
home-friends = 👥 **和朋友玩**：在这里开一桌，让朋友加入。
home-friends-elsewhere = 👥 要和朋友玩，请在有我的服务器用 `/help`。在群聊里玩，要先把我添加到你的账号。
home-strangers = 🌐 **找陌生人**：和其他服务器的玩家匹配。
home-options = -# 想换难度或规则：{ $start }
home-no-tables = 你目前没有坐在任何牌桌。
home-language = 选择私人消息的语言。其他个人设置在 `/preferences`。
home-learn = 玩一段只有你能看到的简短教学，或直接看规则。
welcome =
    { "" }**大家好，我是 Big Zebra。** 我会发锄大地和 Gamble Zebra，筹码不是真钱。
    点**开始玩**就能开局，点**学规则**有简短教学。**设置**供管理员使用。
    -# 只要记住 `/help` 就够了。
button-welcome-play = 开始玩
button-welcome-learn = 学规则
