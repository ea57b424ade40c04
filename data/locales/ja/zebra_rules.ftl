zebra-white = 白
zebra-black = 黒
zebra-number = { $side }{ $number }
zebra-card = ⚪{ $white }/⚫{ $black }
zebra-special = { $card ->
   *[twelve] 12
    [double] ダブル
    [change] 色チェンジ
}
zebra-point-value = { $value }点（色は不明）
zebra-point-side = { $side }（点数は不明）
zebra-totals = ⚪{ $white } ⚫{ $black }
zebra-list = { $items }、{ $last }

zebra-first-reveal = ゼブラ！ ラウンド{ $round }の1枚目。POINTカード：{ $point }
zebra-second-reveal = ゼブラ！ ラウンド{ $round }終了。POINTカード：{ $point }
zebra-bets = { $name }：{ $bets } → { $totals }
zebra-reversed = 色チェンジで反転し、{ $side }で勝負します。
zebra-taken = { $name } が{ $side }{ $total }で獲得：{ $pairs }（POINTカード、GAMBLEカードの順）
zebra-takes = { $name } が{ $side }{ $total }で獲得。
zebra-gamble = POINT { $value } に GAMBLE { $gamble } で{ zebra-points }。
zebra-gambles = POINTとGAMBLE { $pairs } で計{ zebra-points }。
zebra-tied = { $side }{ $total }で同点。{ $fate }
zebra-no-bets = { $side }には誰も賭けていません。{ $fate }
zebra-carried = カードは持ち越しです。
zebra-discarded = カードは誰も取れません。
zebra-lost = ゲーム終了のため、残った{ $cards }枚は誰のものにもなりません。
zebra-points = { $points }点
zebra-score = { $name }：{ zebra-points }
zebra-won = { $names } が{ zebra-points }で勝利
zebra-shared = { $names } が{ zebra-points }で同点勝利
zebra-holds = { $name }：{ $cards }

refused-zebra-over = ゲームは終了しました。
refused-zebra-card-played = そのカードは使用済みです（白{ $white }と黒{ $black }は同じ1枚）。残り：{ $left }
refused-zebra-special-played = 「{ $card }」は使用済みです。残り：{ $left }
refused-zebra-special-not-held = 「{ $card }」は配られていません。残り：{ $left }

refused-zebra-which-side = 白と黒、どちらにしますか？
refused-zebra-no-card = 賭けるカードを入力してください。例：白8、b3、ダブル、色チェンジ
refused-zebra-one-card = 賭けるのは1枚ずつです。例：白8
refused-zebra-two-colours = 白と黒の両方が指定されています。どちらかを選んでください。
refused-zebra-no-such-number = { $text }のカードはありません。数字は1〜8と、スペシャルの12です。
refused-zebra-not-a-bet = 「{ $text }」では賭けられません。白8 や b3 のように色と数字を書くか、ダブル、色チェンジ と入力してください。

zebra-hint-ahead = { $side }が{ $total }になります。ほかの人は見えている分で最大{ $best }です。
zebra-hint-strong = 1枚目を大きく賭けると、ほかの人はこのPOINTカードを追いにくくなります。
zebra-hint-save = 一番強いカードを後に残せます。
zebra-hint-best = 達人CPUがここで一番選びそうな手です。
