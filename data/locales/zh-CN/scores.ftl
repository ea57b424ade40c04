command-leaderboard = 看看本服务器谁领先
command-leaderboard-game = 哪个游戏（默认：玩过的都显示）
command-leaderboard-by = 按什么排名
command-leaderboard-period = 本周、本月、本赛季、总榜，或往期赛季
command-stats = 查看玩家战绩
command-stats-player = 看谁的（默认：自己）
command-settle = 查看谁欠谁，标记已结清
command-history = 回放或下载历史牌局
command-history-player = 只看这名玩家的牌局
command-history-deal = 直接打开这个编号的牌局
command-admin = 管理本服务器的战绩
command-admin-season = 开启新赛季
command-admin-void = 作废已结束的牌局
command-admin-void-deal = 它在 /history 里的编号
command-admin-export = 下载 CSV 账本
command-privacy = 查看、导出或删除你的数据

period-week = 本周
period-month = 本月
period-season = 本赛季
period-all = 总榜
period-numbered = 第 { $number } 赛季
by-chips = 筹码
by-wins = 胜场
by-rating = 等级分
by-stakes = 底分算 1
board-title = { $game } · { $period }
board-empty = { $period }：暂无牌局。试试 `/daidi start` 或 `/zebra start`。
legend-chips = 对真人的{ $chips } · 对电脑 · 胜场/局数
legend-wins = 胜场/局数 · 对真人的{ $chips } · 对电脑
legend-points = 胜场/局数 · 得分
legend-rating = 等级分（? 表示暂定）· 胜场/局数
legend-stakes = 对真人的{ $chips }（底分都算 1）· 胜场/局数
refused-period = 请从列表里选择时间范围：本周、本月、本赛季、总榜，或赛季编号。
refused-no-such-season = 没有这个赛季。本服务器目前是第 { $season } 赛季。

score-points = { $points } 分
stats-title = { $name } · { $game }
stats-won = 胜场：{ $deals } 局赢 **{ $wins }** 局（{ $rate }）
stats-rating = 等级分：**{ $rating }**，第 { $place } 名
stats-provisional = 等级分：**{ $rating }**（暂定），第 { $place } 名
stats-chips = { $chips }：对真人 **{ $people }**，对电脑 { $computers }
stats-points = 得分：**{ $points }**
stats-streak = 连胜：**{ $wins }**
stats-best = 单局最佳：**{ $score }**，第 { $deal } 局
stats-rivals = 交手记录
stats-rival = { $name }：{ $deals } 局 { $wins } 胜 { $losses } 负
stats-chart-chips = 最近 { $deals } 局，对真人的筹码从 { $start } 变为 { $end }。
stats-chart-rating = 最近 { $deals } 局，等级分从 { $start } 变为 { $end }。
refused-no-deals = 这名玩家在本服务器还没打完过一局。

debts-title = 结算
debt = { $debtor } 欠 { $creditor } **{ $chips }**
debt-settled = ✅ { $creditor } 确认 { $debtor } 欠的 { $chips }已结清。
debts-none = 谁也不欠谁。
debts-note = 按真人之间的全部牌局相抵计算。只有被欠的一方能标记结清。
button-settled = 结清：{ $debtor } → { $creditor }
refused-not-your-debt = 只有被欠的 { $name } 能标记结清。
refused-debt-changed = 刚才的列表已过期，没有记账。现在已刷新。

history-deal = 第 { $deal } 局 · { $game }
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · 已作废
history-won = { $name } 获胜，拿下 { $score }
history-shared = { $name } 和另外 { $others } 人以 { $score }并列第一
history-choose = 选一局回放
button-newer = 较新
button-older = 更早
button-record = 下载
button-deals = 返回列表
replay-dealt = 起手牌
replay-step = 第 { $step }/{ $steps } 手
record-file = 运行 `bigzebra replay { $file }` 可以回放本局，并输出哈希值。
refused-no-history = 本服务器还没有打完的牌局。
refused-no-such-deal = 本服务器没有已结束的第 { $deal } 局。请查看 `/history`。

button-never-mind = 取消
never-mind = 没有任何改动。
season-confirm = 确定结束第 { $number } 赛季吗？它的排行榜仍可查看，等级分和欠账继续保留。
button-season = 开启第 { $number } 赛季
season-started = 第 { $number } 赛季已开启。
refused-season-over = 该赛季已经结束了。
void-confirm = 确定作废本局吗？筹码将退回，本局不再计入任何战绩。此操作无法撤销。
button-void = 作废第 { $deal } 局
void-done = { $name } 已作废第 { $deal } 局，该局不再计入战绩。
refused-already-void = 第 { $deal } 局已经作废了。
done = 已完成。
ledger-file = 本服务器的账本。作废或结清会记一笔反向的筹码。
ledger-computer = 电脑
refused-empty-ledger = 本服务器还没有筹码往来。
refused-barred-here = 管理员已禁止你在本服务器入座。

privacy-stored =
    你入座后，本机器人会保存：
    - 你的 Discord ID 和名字、语言、个人设置，以及你和它的私信频道 ID
    - 你打过的牌局（包括牌和每一手），以及你的筹码和等级分

    这些数据只用于游戏和计分，机器人不会读取聊天消息。服务器里的所有人都能看到该服务器的战绩和已结束的牌局。
refused-nothing-stored = 没有保存你的任何数据。
privacy-contact = 问题反馈：{ $contact }
button-policy = 隐私政策
button-export = 导出我的数据
button-erase = 删除我的数据
privacy-file = 这是已保存的你的数据。每局的牌可在 `/history` 查看。
erase-confirm = 确定在所有服务器删除你的数据吗？你会离开所有牌桌，名字和 Discord ID 将被删除。你的牌局、筹码和欠账会留在一名匿名玩家名下，无法找回。
button-erase-sure = 永久删除
erase-done = 你的数据已删除。再玩就从零开始。

name-at-stake-1 = 底分算 1
