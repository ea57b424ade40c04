bench = 🪑 控え：{ $names }
bench-next-deal = 🔁 次のゲーム：{ $swaps }
bench-swap = { $old } に代わって { $new }
bench-yours = 🪑 { $ahead ->
    [0] 控えの先頭です。
   *[other] 控えで、前に{ $ahead }人います。
}出番が来たらお知らせします。
bench-no-more = 🪑 あなたは控えで、このマッチに次のゲームはありません。
lost-bench = 控えを抜けました。最後に出たのは第{ $deal }ゲームで、それ以降の支払いはありません。
done-benched = 控えに入りました。出ていないゲームの支払いはありません。
alert-dealt-in = 出番です。カードが配られました。
lobby-rotate = 🔁 最大{ $people }人：{ $rotate ->
    [loser] 一番負けた人
   *[in_turn] 一番長く続けている人
}が交代します。
host-rotate = { $rotate ->
    [off] 交代制にすると最大{ $people }人で遊べます。席のない人は控えで待ちます。
    [loser] 🔁 ゲームごとに、一番負けた人が控えの先頭と交代します。
   *[in_turn] 🔁 ゲームごとに、一番長く続けている人が控えの先頭と交代します。
}
button-rotate = { $rotate ->
    [off] 交代なし
    [loser] 負け抜け
   *[in_turn] 順番に交代
}
bench-advice = { $host ->
    [rotate] ホストが**席**から交代制（`rotate`）にすれば、控えに入れます。
    [rematch] もう一戦するとき、ホストが**席**から交代制（`rotate`）にすれば参加できます。
   *[nothing] { "" }
}
refused-bench-full = 席も控えも埋まっています。1卓は{ $people }人までです。
refused-bench-in-use = 控えの人がいるため、交代制はやめられません。
refused-no-next-deal = この卓に次のゲームはないため、席の交代はできません。
refused-waiting-for-seat = 席を待っているところなので、このゲームの手札はありません。
refused-rotate-in-dm = ここの卓にはほかの人が参加できないため、`rotate` は使えません。サーバーかグループチャットで始めてください。
option-rotate = 最大8人の交代制：ゲームごとに控えと交代する人
name-rotate = 交代
name-loser = 負け抜け
name-in-turn = 順番
lobby-until = 🎯 誰かの負けが累計{ $until }に達するとマッチ終了です。
until-unplayed = 🎯 負けの累計（上限{ $until }）：まだなし
until-so-far = 🎯 負けの累計（上限{ $until }）：{ $losses }
until-reached = 上限に達したため、マッチ終了です。
command-daidi-start-until = 誰かの負けがこの枚数（倍率込み）に達したらマッチ終了
name-until = 終了枚数
left-out = すでに上がっているので、このゲームの順位はそのままです。
