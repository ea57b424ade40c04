command-find = ほかのサーバーの人とDMで対戦する
option-alias = マッチングの卓と世界ランキングで、あなたの名前の代わりに表示する名前
name-find = マッチング
name-alias = 別名
find-title = 知らない人と対戦
find-seen = 卓と世界ランキングでは **{ $name }** として表示され、打った手と成績も見られます。アバター、ニックネーム、サーバーは表示されません。
find-no-alias = { $kind ->
    [made-up] これは自動でつけた名前です。自分で決めるには `{ $command } alias:`
   *[account] これはアカウントの名前です。変えるには `{ $command } alias:`
}
find-alias-hides = これは別名なので、アカウントの名前も表示されません。
find-terms =
    - { $seats }人で1ゲーム。DMで進行し、席は抽選
    - { $rules }
    - 持ち時間は1手 { $time }、ヒントなし
    - 途中で退席しても `/leaderboard world:True` に記録されます。貸し借りは残りません。
find-entered = 待機列に入りました。手札はDMで届きます。
find-entered-here = 待機列に入りました。
find-looking = 対戦相手を探しています
find-offer-not-made = { $seats }人そろい次第配ります。{ $offer }たったらCPUを入れるかお尋ねします。
find-offer-made = まだ人数がそろいません。同意したほかの待機者と一緒に、CPUを入れて始められます。このまま待つこともできます。
find-offer-declined = { $seats }人そろい次第配ります。今からCPUを入れることもできます。
find-offer-accepted = 空席にはCPUが入ります。ほかに待っている人がいれば、最大{ $gather }だけ返事を待ちます。
find-limit = 相手には { $name } と表示されます。待機の終了：{ $when }
find-over = 待機は終了しました
find-too-long = { $minutes }分以内に卓が見つかりませんでした。
button-find-start = 卓を探す
button-find-incognito = 別名で参加
button-find-rules = ルール
button-find-unalias = 別名を消す
button-find-dm = DMを開く
button-find-computers = CPUを入れる
button-find-wait = このまま待つ
button-find-stop = 待つのをやめる
button-find-again = もう一度探す
preferences-alias = 🌐 **別名** · 知らない人には { $name } と表示されます。
preferences-no-alias = 🌐 **別名** · 未設定のため、知らない人にはアカウントの名前が表示されます。設定は `/preferences alias:`
preferences-made-up = 🌐 **別名** · 知らない人には自動でつけた名前 { $name } で表示されます。設定は `/preferences alias:`
refused-alias = 別名は1〜{ $limit }文字で、見える文字を含めてください。
refused-already-matched = このゲームのマッチングの卓にすでに参加しています。DMで `{ $hand }` を使うと表示、`{ $leave }` で退席できます。
refused-find-dms-off = マッチングの卓はDMで進行しますが、DMがオフのため待機列に入っていません。`/preferences dms:True` でオンにしてからお試しください。
refused-find-closed-dms = マッチングの卓はDMで進行しますが、あなたにDMを送れません。共通のサーバーからのDMを許可してからお試しください。
refused-find-no-dm = マッチングの卓はDMで進行しますが、今はDMに届きませんでした。少し待ってからお試しください。
refused-find-too-late = その待機はたった今終わりました。卓が決まっていれば、まもなくここに手札が届きます。
