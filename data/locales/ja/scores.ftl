command-leaderboard = このサーバーのランキングを見る
command-leaderboard-game = どのゲームか（省略時は遊ばれたものすべて）
command-leaderboard-by = 順位の基準
command-leaderboard-period = 今週、今月、今シーズン、通算、または過去のシーズン
command-stats = プレイヤーの戦績を見る
command-stats-player = 誰の戦績か（省略時は自分）
command-settle = 貸し借りを確認し、精算済みにする
command-history = 過去のゲームを再生・ダウンロードする
command-history-player = このプレイヤーのゲームだけ表示する
command-history-deal = この番号のゲームを直接開く
command-admin = このサーバーの成績を管理する
command-admin-season = 新しいシーズンを始める
command-admin-void = 終了したゲームを無効にする
command-admin-void-deal = /history での番号
command-admin-export = 台帳をCSVでダウンロードする
command-privacy = 保存されている自分のデータを確認・出力・消去する

period-week = 今週
period-month = 今月
period-season = 今シーズン
period-all = 通算
period-numbered = シーズン{ $number }
by-chips = チップ
by-wins = 勝利数
by-rating = レーティング
by-stakes = レート1換算
board-title = { $game } · { $period }
board-empty = { $period }：まだ記録がありません。`/daidi start` か `/zebra start` で遊んでみましょう。
legend-chips = 対人の{ $chips } · 対CPU · 勝利数/ゲーム数
legend-wins = 勝利数/ゲーム数 · 対人の{ $chips } · 対CPU
legend-points = 勝利数/ゲーム数 · 得点
legend-rating = レーティング（? は暫定）· 勝利数/ゲーム数
legend-stakes = 対人の{ $chips }（レート1に換算）· 勝利数/ゲーム数
refused-period = 期間はリストから選んでください：今週、今月、今シーズン、通算、またはシーズンの番号。
refused-no-such-season = そのシーズンはありません。このサーバーは現在シーズン{ $season }です。

score-points = { $points }点
stats-title = { $name } · { $game }
stats-won = 勝利数：{ $deals }戦 **{ $wins }**勝（{ $rate }）
stats-rating = レーティング：**{ $rating }**、{ $place }位
stats-provisional = レーティング：**{ $rating }**（暫定）、{ $place }位
stats-chips = { $chips }：対人 **{ $people }**、対CPU { $computers }
stats-points = 得点：**{ $points }**
stats-streak = 連勝：**{ $wins }**
stats-best = 最高の勝ち：**{ $score }**（ゲーム{ $deal }）
stats-rivals = 対戦成績
stats-rival = { $name }：{ $deals }戦{ $wins }勝{ $losses }敗
stats-chart-chips = 直近{ $deals }ゲームで、対人のチップは { $start } から { $end } になりました。
stats-chart-rating = 直近{ $deals }ゲームで、レーティングは { $start } から { $end } になりました。
refused-no-deals = そのプレイヤーは、このサーバーでまだ1ゲームも終えていません。

debts-title = 精算
debt = { $debtor } は { $creditor } に **{ $chips }** の借り
debt-settled = ✅ { $creditor } が { $debtor } からの{ $chips }を精算済みにしました。
debts-none = 貸し借りはありません。
debts-note = 対人の全ゲームを相殺した結果です。精算済みにできるのは受け取る側だけです。
button-settled = 精算：{ $debtor } → { $creditor }
refused-not-your-debt = 精算済みにできるのは、受け取る側の { $name } だけです。
refused-debt-changed = リストが古かったため、記帳しませんでした。最新の内容に更新しました。

history-deal = ゲーム{ $deal } · { $game }
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · 無効
history-won = { $name } の勝ち（{ $score }）
history-shared = { $name } ほか{ $others }人が同点で勝ち（{ $score }）
history-choose = 再生するゲームを選ぶ
button-newer = 新しい方
button-older = 古い方
button-record = ダウンロード
button-deals = 一覧に戻る
replay-dealt = 配られた手札
replay-step = { $step }/{ $steps }手目
record-file = `bigzebra replay { $file }` でこのゲームを再現し、ハッシュを表示できます。
refused-no-history = このサーバーには、終了したゲームがまだありません。
refused-no-such-deal = このサーバーに終了済みのゲーム{ $deal }はありません。`/history` を確認してください。

button-never-mind = キャンセル
never-mind = 何も変更していません。
season-confirm = シーズン{ $number }を終了しますか？ ランキングは後からも見られ、レーティングと貸し借りは引き継がれます。
button-season = シーズン{ $number }を開始
season-started = シーズン{ $number }が始まりました。
refused-season-over = そのシーズンはもう終了しています。
void-confirm = このゲームを無効にしますか？ チップは戻り、どの成績にも数えられなくなります。元には戻せません。
button-void = ゲーム{ $deal }を無効にする
void-done = { $name } がゲーム{ $deal }を無効にしました。成績には数えません。
refused-already-void = ゲーム{ $deal }はすでに無効です。
done = 完了しました。
ledger-file = このサーバーの台帳です。無効や精算は、逆向きのチップの移動として記録されます。
ledger-computer = CPU
refused-empty-ledger = このサーバーでは、まだチップのやり取りがありません。
refused-barred-here = モデレーターにより、このサーバーの卓への参加が禁止されています。

privacy-stored =
    卓に着くと、このボットは次の情報を保存します。
    - DiscordのIDと名前、言語、個人設定、ボットとのDMのID
    - 遊んだゲーム（カードと手順）、チップ、レーティング

    ゲームの進行と成績の記録にだけ使い、チャットのメッセージは読みません。サーバーの成績と終了したゲームは、そのサーバーの誰でも見られます。
refused-nothing-stored = あなたのデータは保存されていません。
privacy-contact = 質問や不具合の連絡先：{ $contact }
button-policy = プライバシーポリシー
button-export = データを出力
button-erase = データを消去
privacy-file = 保存されているあなたのデータです。各ゲームのカードは `/history` で見られます。
erase-confirm = すべてのサーバーであなたのデータを消去しますか？ 卓から退席し、名前とDiscordのIDが削除されます。ゲーム、チップ、貸し借りは匿名プレイヤーのものとして残り、取り戻すことはできません。
button-erase-sure = 完全に消去する
erase-done = 消去しました。次に遊ぶときは最初からになります。

name-at-stake-1 = レート1換算
