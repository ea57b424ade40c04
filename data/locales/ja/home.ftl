help-night = -# カードナイト：`/night start`
help-managers = -# 管理者向け：`/settings` `/presets save` `/admin void` `/admin bar` `/admin export`
help-set-up = -# ここの設定：`/settings` `/presets save`
button-home-play = { $game }で遊ぶ
button-home-tables = 自分の卓
button-home-sheet = スコア表を開く
button-home-scores = 自分の成績
button-home-language = 言語
button-home-back = ‹ ホーム
button-home-alone = ひとりで
button-home-friends = 友達と
button-home-strangers = 知らない人と
button-add-to-server = サーバーに追加
button-add-to-account = アカウントに追加
button-set-up = 設定
home-alone = 🤖 **ひとりで**：CPUを相手に、すぐ始まります。
home-friends = 👥 **友達と**：ここに卓を立てて、参加を待ちます。
home-friends-elsewhere = 👥 友達とは、追加済みのサーバーで `/help` を。グループで遊ぶには、先にアカウントに追加してください。
home-strangers = 🌐 **知らない人と**：ほかのサーバーの相手を探します。
home-options = -# 強さやルールを変えるには：{ $start }
home-no-tables = 今はどの卓にも着いていません。
home-language = 自分だけに見えるメッセージの言語を選んでください。ほかの個人設定は `/preferences` にあります。
home-learn = 自分だけに見える短いレッスンで覚えるか、ルールを読みましょう。
welcome =
    { "" }**こんにちは、Big Zebra です。** ビッグツーとギャンブルゼブラを遊べます。チップは遊び用です。
    { "" }**遊ぶ**で開始、**覚える**で短いレッスン。**設定**は管理者向けです。
    -# 覚えるコマンドは `/help` だけです。
button-welcome-play = 遊ぶ
button-welcome-learn = 覚える
