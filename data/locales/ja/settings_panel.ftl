settings-of-group =
    { "" }**グループ設定**：誰でも変更でき、変更はグループに知らされます。これから立てる卓に適用され、タイムゾーンはすぐに変わります。
    { $rules }
    - レート：{ $stake }
    - 持ち時間：{ $time }
    - 言語：{ $language }
    - タイムゾーン：{ $zone }（現在 { $now }）
    - チップの呼び名：{ $chips }
settings-changed-by = ⚙️ **{ $who }** がグループ設定を変更しました：
settings-servers-only = `{ $option }` はサーバー専用です。
refused-no-settings-in-dm = この設定はサーバーやグループのものです。個人の設定は `/preferences` にあります。
choose-rules = ルールを選ぶ
settings-rules = - { $game }：{ $rules }
choose-stake = レート：{ $stake }
choose-turn = 持ち時間：{ $time }
choose-language = 🌐 言語：{ $language }
button-settings-zone = タイムゾーン
settings-zone-hint = 都市名、UTC+9、または今の時刻
button-settings-chips = チップの呼び名
button-settings-limits = 上限
settings-max-stake = レートの上限
settings-max-turn-seconds = 持ち時間の上限（秒）
refused-settings-number = 「{ $typed }」ではなく、数字だけで整数を入力してください。
settings-by-options = -# ロールとチャンネルは `/settings` のオプションで設定します。
button-settings-reset = リセット
ask-settings-reset = すべての設定を初期状態に戻しますか？保存したルールは残ります。
setup-recalled = 指定のない項目は前回と同じにしました。強さ：**{ $level }**。{ $rules }
setup-usual-rules = 標準のルール。
button-setup-forget = 次回は標準に戻す
setup-forgotten = 次にここで新しく始めるときは、強さ「ふつう」と標準のルールになります。
