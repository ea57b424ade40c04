play-name = { $kind ->
   *[single] { $card }
    [pair] { $first }のペア
    [triple] { $first }のスリーカード
    [straight] { $first }〜{ $last }のストレート
    [flush] { $suit }のフラッシュ（{ $last }ハイ）
    [full_house] { $first }と{ $last }のフルハウス
    [four_of_a_kind] { $first }のフォーカード
    [straight_flush] { $first }〜{ $last }のストレートフラッシュ
}
play-subject = { $kind ->
   *[single] { $card }
    [pair] { $first }のペア
    [triple] { $first }のスリーカード
    [straight] { $first }〜{ $last }のストレート
    [flush] { $suit }のフラッシュ（{ $last }ハイ）
    [full_house] { $first }と{ $last }のフルハウス
    [four_of_a_kind] { $first }のフォーカード
    [straight_flush] { $first }〜{ $last }のストレートフラッシュ
}

daidi-played = { $name } が { $cards } を出しました
daidi-played-five = { $name } が { $cards }（{ $play }）を出しました
daidi-passed = { $name } はパス
daidi-drew = { $name } はパスして1枚引きました
daidi-won = { $name } が上がりました
daidi-place = { $place }位
daidi-out-first = { $name } が{ $place }で上がり、勝ちました
daidi-out = { $name } が{ $place }で上がりました
daidi-left-last = { $name } は手札が残り、{ $place }です
daidi-paid = { $payer } が { $payee } に{ $chips }支払い
daidi-holds = { $name }：{ $cards }

refused-deal-over = このゲームは終了しました。
refused-not-your-turn = あなたの番ではありません。
refused-leader-must-play = 親はパスできません。好きな手を出してください。
refused-not-in-hand = { $card } は手札にありません。
refused-card-twice = { $card } が重複しています。
refused-not-a-pair = { $cards } はペアではありません。同じ数字が2枚必要です。
refused-not-a-triple = { $cards } はスリーカードではありません。同じ数字が3枚必要です。
refused-four-cards = 4枚では出せません。フォーカードには好きな1枚を付けてください。
refused-too-many = 一度に出せるのは5枚までです。
refused-no-triples = この卓ではスリーカードだけでは出せません。
refused-no-flushes = この卓ではフラッシュは出せません。
refused-not-a-straight = { $run } はこの卓ではストレートになりません。
refused-not-five = { $cards } はストレート、フラッシュ、フルハウス、フォーカードのどれでもありません。
refused-wrong-size = { $cards } には{ $size ->
    [1] シングル
   *[other] { $size }枚
}で返してください。
refused-not-a-bomb = { $cards } に勝てるのは、もっと強いボムだけです。
refused-same-kind = この卓では、{ $cards } には同じ役でしか返せません。
refused-too-weak = { $play }では { $cards } に勝てません。
refused-opening-card = 最初は { $card } を含めて出してください。
refused-two-of-spades = 2♠ 1枚では上がれないので、パスしかできません。
refused-last-card-highest = 次の人がラスト1枚なので、シングルは最強の { $card } しか出せません。
refused-last-card-pass = 次の人がラスト1枚なので、{ $card } で勝てる間はパスできません。

refused-no-cards = 出すカード（例：3D 3S）か「パス」を入力してください。
refused-not-a-card = 「{ $text }」はカードではありません。ダイヤ3、10H、QS のように、スートと数字を書いてください。
refused-too-long = 長すぎます。{ $limit }文字までです。
refused-no-such-cards = 「{ $text }」に合うカードは手札にありません。
refused-unknown-preset = 「{ $text }」というプリセットはありません。候補：{ $choices }
refused-unknown-setting = 「{ $text }」はプリセットでも設定でもありません。候補：{ $choices }
refused-bad-setting = { $setting } に「{ $text }」は指定できません。候補：{ $choices }
refused-bad-penalty = { $setting } に「{ $text }」は指定できません。候補：{ $choices }、または2〜26の枚数を小さい順に3つまで / で区切って指定します。
refused-bad-suits = { $setting } に「{ $text }」は指定できません。4つのスートを弱い順に1回ずつ並べてください。例：DCHS、♦♣♥♠、ダイヤ クラブ ハート スペード
refused-two-presets = プリセットは1つまでです。bombs=on のような個別設定は追加できます。

daidi-dragon = { $name } は全ランクがそろったドラゴンで勝ちました：{ $cards }
loss-cards = { $cards }枚 × { $stake }
loss-starred = { $product } × { $times }（星印）
loss-twos = { $product } × { $times }（2が{ $twos }枚残り）
loss-two-finish = { $product } × 2（2上がり）
loss-place = { $place }、先に上がった{ $ahead }人 × { $stake }
loss-total = { $product } = { $chips }
loss-of = { $name }：{ $loss }
loss-careless = { $name } はラスト1枚を止めにいかなかったので、全員分の負けを負います：{ $chips }
loss-everyone = 全員が互いに負け分の差額を精算します
