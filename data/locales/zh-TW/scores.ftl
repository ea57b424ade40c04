command-leaderboard = 看看這個伺服器誰領先
command-leaderboard-game = 哪個遊戲（預設：玩過的都列出）
command-leaderboard-by = 依什麼排名
command-leaderboard-period = 本週、本月、本季、全部，或過去的賽季
command-stats = 查看玩家的戰績
command-stats-player = 要看誰（預設：自己）
command-settle = 查看誰欠誰，並標記已結清
command-history = 重播或下載過去的牌局
command-history-player = 只看這位玩家的牌局
command-history-deal = 直接跳到這個編號的牌局
command-admin = 管理這個伺服器的成績
command-admin-season = 開始新賽季
command-admin-void = 作廢已結束的牌局
command-admin-void-deal = 它在 /history 裡的編號
command-admin-export = 下載 CSV 帳本
command-privacy = 查看、匯出或刪除你的資料

period-week = 本週
period-month = 本月
period-season = 本季
period-all = 全部
period-numbered = 第 { $number } 季
by-chips = 籌碼
by-wins = 勝場
by-rating = 積分
by-stakes = 底注算 1
board-title = { $game } · { $period }
board-empty = { $period }：還沒有牌局。試試 `/daidi start` 或 `/zebra start`。
legend-chips = 對真人的{ $chips } · 對電腦 · 勝場/局數
legend-wins = 勝場/局數 · 對真人的{ $chips } · 對電腦
legend-points = 勝場/局數 · 得分
legend-rating = 積分（? 表示暫定）· 勝場/局數
legend-stakes = 對真人的{ $chips }（底注都算 1）· 勝場/局數
refused-period = 請從清單選擇期間：本週、本月、本季、全部，或賽季編號。
refused-no-such-season = 沒有這個賽季。這個伺服器目前是第 { $season } 季。

score-points = { $points } 分
stats-title = { $name } · { $game }
stats-won = 勝場：{ $deals } 局贏 **{ $wins }** 局（{ $rate }）
stats-rating = 積分：**{ $rating }**，第 { $place } 名
stats-provisional = 積分：**{ $rating }**（暫定），第 { $place } 名
stats-chips = { $chips }：對真人 **{ $people }**，對電腦 { $computers }
stats-points = 得分：**{ $points }**
stats-streak = 連勝：**{ $wins }**
stats-best = 最大勝利：**{ $score }**，第 { $deal } 局
stats-rivals = 交手紀錄
stats-rival = { $name }：{ $deals } 局 { $wins } 勝 { $losses } 敗
stats-chart-chips = 最近 { $deals } 局，對真人的籌碼從 { $start } 變成 { $end }。
stats-chart-rating = 最近 { $deals } 局，積分從 { $start } 變成 { $end }。
refused-no-deals = 這位玩家還沒在這個伺服器打完任何一局。

debts-title = 結帳
debt = { $debtor } 欠 { $creditor } **{ $chips }**
debt-settled = ✅ { $creditor } 已把 { $debtor } 欠的 { $chips }標記為結清。
debts-none = 大家互不相欠。
debts-note = 真人之間所有牌局相抵後的結果。只有被欠的人能標記結清。
button-settled = 結清：{ $debtor } → { $creditor }
refused-not-your-debt = 只有被欠的 { $name } 能標記結清。
refused-debt-changed = 那份清單過期了，所以沒有入帳。現在已經更新。

history-deal = 第 { $deal } 局 · { $game }
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · 已作廢
history-won = { $name } 獲勝，拿下 { $score }
history-shared = { $name } 和另外 { $others } 人以 { $score }並列第一
history-choose = 重播一局
button-newer = 較新
button-older = 較舊
button-record = 下載
button-deals = 回到清單
replay-dealt = 剛發完牌
replay-step = 第 { $step }/{ $steps } 手
record-file = `bigzebra replay { $file }` 可以重現這一局，並印出雜湊值。
refused-no-history = 這個伺服器還沒有打完的牌局。
refused-no-such-deal = 這個伺服器沒有已結束的第 { $deal } 局。請查看 `/history`。

button-never-mind = 取消
never-mind = 沒有任何變更。
season-confirm = 要結束第 { $number } 季嗎？它的排行榜仍可查看，積分和欠帳都會保留。
button-season = 開始第 { $number } 季
season-started = 第 { $number } 季開始了。
refused-season-over = 那個賽季已經結束了。
void-confirm = 要作廢這一局嗎？籌碼會退回，這局也不再列入任何成績。作廢後無法復原。
button-void = 作廢第 { $deal } 局
void-done = { $name } 作廢了第 { $deal } 局，這局不再計算。
refused-already-void = 第 { $deal } 局已經作廢了。
done = 完成。
ledger-file = 這個伺服器的帳本。作廢或結清會記成一筆反向的籌碼。
ledger-computer = 電腦
refused-empty-ledger = 這個伺服器還沒有任何籌碼往來。
refused-barred-here = 管理員已禁止你在這個伺服器入座。

privacy-stored =
    你入座之後，這個機器人會儲存：
    - 你的 Discord ID 和名稱、語言、個人設定，以及你和它的私訊頻道 ID
    - 你打過的牌局（包含牌和每一手），以及你的籌碼和積分

    這些資料只用來進行遊戲和計分，它不會讀取聊天訊息。伺服器裡的任何人都能看到該伺服器的成績和已結束的牌局。
refused-nothing-stored = 沒有儲存任何你的資料。
privacy-contact = 有問題請聯絡：{ $contact }
button-policy = 隱私權政策
button-export = 匯出我的資料
button-erase = 刪除我的資料
privacy-file = 這是我們儲存的、關於你的資料。每一局的牌可以在 `/history` 查看。
erase-confirm = 要在所有伺服器刪除你的資料嗎？你會離開所有牌桌，名稱和 Discord ID 會被刪除。你的牌局、籌碼和欠帳會留在一位匿名玩家名下，無法再還給你。
button-erase-sure = 永久刪除
erase-done = 你的資料已刪除。下次再玩會從頭開始。

name-at-stake-1 = 底注算 1
