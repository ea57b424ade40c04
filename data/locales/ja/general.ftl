command-help = ここから：遊ぶ、覚える、できることを見る
help =
    { "" }**Big Zebra** · チップは遊び用です
    💡 **ヒント**は手を提案し、**振り返り**は見落としを教えます。
    -# 遊ぶ：`/daidi start` `/zebra start`
    -# 実物のカードで：`/score start`
    -# 成績：`/leaderboard` `/settle`
    -# 個人：`/preferences` `/privacy`
help-alt = シングル、ペア、ストレート
help-this-table = このチャンネルの卓は{ $game }です：{ $terms }
help-contact = 質問や不具合は { $contact } まで
button-tutorial = ビッグツー入門
button-rules-of = { $game }のルール
button-privacy = プライバシーポリシー

command-preferences = 個人設定：画像、DM、言語など
command-preferences-pictures = 画像を表示する（オフなら文字だけ）
command-preferences-four-colour = スートごとに色を変える
command-preferences-by-suit = 手札を数字順ではなくスート順に並べる
command-preferences-auto-pass = 出せないとき、ランダムな間を置いて自動でパスする
command-preferences-dms = 手札をDMで受け取る（オフならチャンネルで自分だけに表示）
command-preferences-language = 自分あてのメッセージの言語
preferences = **個人設定**：タップで切り替えます。
prefer-pictures = 画像
prefer-four-colour = 4色デッキ
prefer-by-suit = スート順
prefer-auto-pass = 自動パス
prefer-dms = DM

command-settings = このサーバーやグループの初期値を確認・変更する
command-settings-rules = 標準ルール：プリセットと個別設定（例：hong_kong bombs=on、carry）
command-settings-stake = 標準のレート
command-settings-max-stake = 卓で設定できるレートの上限
command-settings-turn-seconds = 1手の標準の持ち時間（秒）
command-settings-max-turn-seconds = 卓で設定できる1手の持ち時間の上限（秒）
command-settings-language = 全員に見えるメッセージの言語
command-settings-chip-name = ここでのチップの呼び名（例：どんぐり）
command-settings-time-zone = 日・週・月の区切りに使うタイムゾーン：都市名（例：東京）か UTC+9
command-settings-call-role = 卓の人数が足りないときに呼ぶロール
command-settings-call-nobody = ロールを呼ぶのをやめる
command-settings-allow-channel = 卓を立てられるチャンネルのリストに追加する
command-settings-disallow-channel = チャンネルをリストから外す
command-settings-all-channels = どのチャンネルでも卓を立てられるように戻す
command-settings-reset = すべての設定を初期状態に戻す（保存したルールは残ります）
settings =
    { "" }**サーバー設定**：これから立てる卓に適用されます。タイムゾーンはすぐに変わります。
    { $rules }
    - レート：{ $stake }（上限 { $highest }）
    - 持ち時間：{ $time }（上限 { $longest }）
    - 言語：{ $language }
    - タイムゾーン：{ $zone }（現在 { $now }）
    - チップの呼び名：{ $chips }
    - 呼ぶロール：{ $role }
    - チャンネル：{ $channels }
settings-any-channel = すべて
settings-no-role = なし
settings-role-silent = ロールの設定で誰でもメンションできるようにするまで、そのロールには通知が届きません。
refused-settings = 何も変更していません。{ $why }
refused-stake-above-most = 標準のレート { $stake } が上限 { $highest } を超えてしまいます。`stake` を下げるか、`max_stake` を上げてください。
refused-turn-above-most = 標準の持ち時間 { $seconds }秒が上限 { $longest }秒を超えてしまいます。`turn_seconds` を下げるか、`max_turn_seconds` を上げてください。
refused-call-everyone = サーバー全員は呼べません。遊ぶ人が入れるロールを選んでください。
refused-channel-not-listed = そのチャンネルはリストにないか、最後の1つです。`allow_channel` で遊ぶチャンネルを指定するか、`all_channels` ですべて開放してください。
refused-too-many-channels = リストに入るのは{ $limit }チャンネルまでです。
name-max-turn-seconds = 持ち時間上限
name-time-zone = タイムゾーン
name-call-role = 呼ぶロール
name-call-nobody = 呼ばない
