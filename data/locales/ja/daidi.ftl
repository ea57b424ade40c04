command-daidi = ビッグツー（大老二）：手札を先に出し切ろう
command-daidi-start = このチャンネルでビッグツーの卓を立てる
command-daidi-start-stake = レート：残り1枚ごと（順位戦では先に上がった1人ごと）に払うチップ
command-daidi-start-rules = ローカルルール：プリセットと個別設定（例：hong_kong bombs=on）
command-daidi-start-deals = マッチのゲーム数
command-daidi-play = カードを出す
command-daidi-play-cards = 例：ダイヤ3 スペード3、3D 3S、77、7のペア、パス
command-daidi-pass = パスする
command-daidi-tutorial = 自分だけの短い1ゲームで遊び方を覚える

daidi-stake = 1枚{ $chips }
daidi-stake-places = 1順位{ $chips }
daidi-seat-out = 🏁 { $place }で上がり
daidi-placed = { $place } **{ $name }**
daidi-those-out = 🏁 上がり：{ $places }
daidi-you-are-out = 🏁 **{ $place }**で上がりました。このゲームですることはもうありません。
daidi-pile = 山札{ $cards }
daidi-cards = { $cards }枚
daidi-last-card = ❗ **ラスト1枚！**
daidi-last-cards = ❗ **ラスト1枚！** { $names }
daidi-has-passed = パス
daidi-those-away = 🤖 { $names }：離席中
daidi-opening = 最初は **{ $card }** を含めて出します。
daidi-free-lead = 親の番です。何でも出せます。
daidi-to-beat = 場：{ $name } の **{ $cards }**{ $size ->
    [5] （{ $play }）
   *[other] {""}
}
daidi-turn = **{ $name }** の番です。
daidi-waiting = あなたの番を待っています。
daidi-played-cards = 出たカード：{ $cards }
daidi-result = 🏆 **{ $name }** の勝ち！ { $chips }獲得！
daidi-wins = 🏆 **{ $name }** の勝ち！
daidi-by-dragon = 🐉 ドラゴン：全ランクが1枚ずつ。
daidi-went-out = 上がり：{ $cards }
daidi-table-alt = 卓の様子。残り枚数：{ $counts }。場：{ $cards }

daidi-your-turn = 🟢 **あなたの番です！**
daidi-hand = 手札：{ $cards }
daidi-hand-alt = 手札：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗1
   *[other] { $cards }
}
daidi-must-pass = 出せるカードがありません。
daidi-auto-passing = 出せないので、自動でパスします…
daidi-menu = { $menu ->
   *[all] 出せる手（{ $count }）
    [singles] シングル { $first }〜{ $last }
    [pairs] ペア { $first }〜{ $last }
    [small] シングル・ペア（{ $count }）
    [bigger] 3枚以上の役（{ $count }）
    [some] 3枚以上の役（一部）
}
daidi-picked = 選択中：**{ $cards }**
daidi-not-yet = { $why ->
    [wrong-size] { $size }枚で出します
    [too-weak] 場より弱い手です
    [same-kind] 同じ役が必要です
    [not-a-bomb] より強いボムが必要です
    [opening-card] { $card } が必要です
    [last-card-highest] 最強の { $card } のみ出せます
    [four-cards] 4枚では出せません
   *[other] 役になっていません
}
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 残りが 2♠ だけになります。2♠ 1枚では上がれません。
daidi-careless = ⚠️ 次の人は残り1枚です。直後に上がられると、全員の負けをあなたが負います。
daidi-you-played = { $cards } を出しました。
daidi-you-passed = パスしました。
button-pass = パス
button-auto-pass-on = 出せない時は自動パス
button-auto-pass-off = 自動パスをやめる
button-pick = カードを選ぶ
button-sort-rank = 数字順
button-sort-suit = スート順
button-clear = クリア
button-cancel = 戻る
button-more-cards = 続き（{ $page }/{ $pages }）
button-pick-first = 出すカードをタップ
button-play = { $play }を出す
button-play-anyway = それでも { $cards } を出す
button-pass-anyway = それでもパス
button-moves = 履歴

button-review = 振り返り
