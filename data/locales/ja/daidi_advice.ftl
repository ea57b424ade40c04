level-master = 達人
name-master = 達人

hint-go-out = これで上がりです。
hint-sure = 誰も返せず、そのまま確実に上がれます。
hint-unbeatable = 誰も返せないので、親を取れます。
hint-too-many = 上がりそうな人がいますが、枚数が足りず返せません。
hint-block = 上がりそうな人がいるので、強い手で止めましょう。
hint-shed = 上がりそうな人がいるので、今のうちに減らしましょう。
hint-five = 一度に5枚減らせます。
hint-press = 強い手なら親を取るか、もっと強いカードを使わせられそうです。
hint-low = 役を崩さず、弱いカードを処理できます。
hint-split = ここは役を崩す価値があります。

hint-no-play = 出せるカードがありません。
hint-two-of-spades = 出すと 2♠ だけが残り、上がれなくなります。
hint-keep-together = 出すと役が崩れます。
hint-save = 温存しましょう。後のほうが役に立ちます。
