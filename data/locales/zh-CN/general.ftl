command-help = 从这里开始：开玩、学规则、了解功能
help =
    { "" }**Big Zebra** · 筹码不是真钱
    💡 **提示**会建议怎么出，**复盘**会指出你错过了什么。
    -# 开桌：`/daidi start` `/zebra start`
    -# 用实体牌玩：`/score start`
    -# 战绩：`/leaderboard` `/settle`
    -# 个人：`/preferences` `/privacy`
help-alt = 单张、对子和顺子
help-this-table = 本频道正在玩{ $game }：{ $terms }
help-contact = 遇到问题？请联系 { $contact }
button-tutorial = 学锄大地
button-rules-of = { $game }规则
button-privacy = 隐私政策

command-preferences = 个人设置：图片、私信、语言等
command-preferences-pictures = 显示图片，关闭后只显示文字
command-preferences-four-colour = 每种花色用不同的颜色
command-preferences-by-suit = 手牌按花色排序，而不是按大小
command-preferences-auto-pass = 要不起时，随机等一会儿再自动过牌
command-preferences-dms = 用私信发手牌。关闭后在频道里显示，仅你可见
command-preferences-language = 仅你可见的消息用什么语言
preferences = **个人设置**：点击即可开关。
prefer-pictures = 图片
prefer-four-colour = 四色牌
prefer-by-suit = 按花色排
prefer-auto-pass = 自动过牌
prefer-dms = 私信

command-settings = 查看或修改本服务器或群聊的默认值
command-settings-rules = 默认规则：一种玩法加单项设置，如 hong_kong bombs=on，或 carry
command-settings-stake = 默认底分
command-settings-max-stake = 每桌底分的上限
command-settings-turn-seconds = 默认的出牌时间（秒）
command-settings-max-turn-seconds = 每桌出牌时间的上限（秒）
command-settings-language = 公开消息用什么语言
command-settings-chip-name = 筹码在这里叫什么，如瓜子
command-settings-time-zone = 日、周、月按哪个时区计算：输入城市（如上海）或 UTC+8
command-settings-call-role = 牌桌缺人时要通知的身份组
command-settings-call-nobody = 不再通知任何身份组
command-settings-allow-channel = 把频道加入可开桌列表
command-settings-disallow-channel = 把频道移出可开桌列表
command-settings-all-channels = 重新允许在所有频道开桌
command-settings-reset = 全部恢复默认设置（已保存的玩法会保留）
settings =
    { "" }**服务器设置**：对之后开的牌桌生效，时区立即生效。
    { $rules }
    - 底分：{ $stake }，上限 { $highest }
    - 出牌时间：{ $time }，上限 { $longest }
    - 语言：{ $language }
    - 时区：{ $zone }，现在是 { $now }
    - 筹码名称：{ $chips }
    - 缺人时通知：{ $role }
    - 频道：{ $channels }
settings-any-channel = 不限
settings-no-role = 无
settings-role-silent = 要在该身份组的设置里允许任何人提及它，成员才会收到通知。
refused-settings = 没有任何改动。{ $why }
refused-stake-above-most = 默认底分 { $stake } 会超过上限 { $highest }。请调低 `stake`，或调高 `max_stake`。
refused-turn-above-most = 默认的出牌时间 { $seconds } 秒会超过上限 { $longest } 秒。请调低 `turn_seconds`，或调高 `max_turn_seconds`。
refused-call-everyone = 我不会通知整个服务器。请选一个让玩家加入的身份组。
refused-channel-not-listed = 该频道不在列表里，或者已是最后一个。用 `allow_channel` 指定能玩的频道，或用 `all_channels` 全部放开。
refused-too-many-channels = 列表最多放 { $limit } 个频道。
name-max-turn-seconds = 每手秒数上限
name-time-zone = 时区
name-call-role = 通知身份组
name-call-nobody = 不通知
