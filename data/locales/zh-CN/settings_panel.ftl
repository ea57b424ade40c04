settings-of-group =
    { "" }**群聊设置**：每个成员都能修改，修改后会告知群聊。对之后开的牌桌生效，时区立即生效。
    { $rules }
    - 底分：{ $stake }
    - 出牌时间：{ $time }
    - 语言：{ $language }
    - 时区：{ $zone }，现在是 { $now }
    - 筹码名称：{ $chips }
settings-changed-by = ⚙️ **{ $who }** 修改了群聊设置：
settings-servers-only = 只有服务器才有 `{ $option }`。
refused-no-settings-in-dm = 这些设置属于服务器或群聊。你的个人设置在 `/preferences`。
choose-rules = 选择玩法
settings-rules = - { $game }：{ $rules }
choose-stake = 底分：{ $stake }
choose-turn = 出牌时间：{ $time }
choose-language = 🌐 语言：{ $language }
button-settings-zone = 时区
settings-zone-hint = 城市、UTC+8，或你那里现在的时间
button-settings-chips = 筹码名称
button-settings-limits = 上限
settings-max-stake = 底分上限
settings-max-turn-seconds = 出牌时间上限（秒）
refused-settings-number = 请只用数字输入整数，而不是“{ $typed }”。
settings-by-options = -# 身份组和频道请用 `/settings` 的选项设置。
button-settings-reset = 恢复默认
ask-settings-reset = 要全部恢复默认设置吗？已保存的玩法会保留。
setup-recalled = 没指定的部分沿用上一次。难度：**{ $level }**。{ $rules }
setup-usual-rules = 常规规则。
button-setup-forget = 下次用默认值
setup-forgotten = 你下次在这里开新局时，会用普通难度和常规规则。
