command-daidi = ビッグツー（大老二）：手札を先に出し切ろう
command-daidi-start = このチャンネルでビッグツーの卓を立てる
command-daidi-start-stake = レート：負けた人が残り1枚ごとに払うチップ
command-daidi-start-rules = ローカルルール：プリセットと個別設定（例：hong_kong bombs=on）
command-daidi-start-deals = マッチのゲーム数
command-daidi-play = カードを出す
command-daidi-play-cards = 例：ダイヤ3 スペード3、3D 3S、77、7のペア、パス
command-daidi-pass = パスする
command-daidi-tutorial = 自分だけの短い1ゲームで遊び方を覚える

daidi-stake = 1枚{ $chips }
daidi-pile = 山札{ $cards }
daidi-cards = { $cards }枚
daidi-last-card = ❗ **ラスト1枚！**
daidi-has-passed = パス
daidi-opening = 最初は **{ $card }** を含めて出します。
daidi-free-lead = 親の番です。何でも出せます。
daidi-to-beat = 場：{ $name } の **{ $cards }**{ $kind ->
    [single] {""}
   *[other] （{ $play }）
}
daidi-turn = **{ $name }** の番です。期限：{ $when }
daidi-thinking = **{ $name }** の番です…
daidi-result = 🏆 **{ $name }** の勝ち！ { $chips }獲得！
daidi-pays = { $payer } が { $payee } に **{ $chips }**（残り { $cards }）
daidi-table-alt = 卓の様子。残り枚数：{ $counts }。場：{ $cards }

daidi-your-turn = 🟢 **あなたの番です！** 期限：{ $when }
daidi-hand = 手札：{ $cards }
daidi-hand-alt = 手札：{ $cards }
daidi-count = { $name }：{ $cards ->
    [1] ❗ ラスト1枚
   *[other] { $cards }
}
daidi-must-pass = 出せるカードがないので、パスしかできません。
daidi-menu = { $menu ->
   *[all] 出す手を選ぶ（{ $count }）
    [singles] シングル { $first }〜{ $last }
    [pairs] ペア { $first }〜{ $last }
    [small] { $first }〜{ $last }
    [bigger] 3枚以上の役（{ $count }）
    [some] 3枚以上の役（ほかは「カードを選ぶ」で）
}
daidi-picked = 選択中：**{ $cards }**
daidi-hint = 💡 **{ $move }**。{ $reason }
daidi-stranded = ⚠️ 残りが 2♠ だけになります。2♠ 1枚では上がれません。
daidi-you-played = { $cards } を出しました。
daidi-you-passed = パスしました。
button-pass = パス
button-pick = カードを選ぶ
button-sort-rank = 数字順
button-sort-suit = スート順
button-clear = クリア
button-cancel = 戻る
button-more-cards = 続き（{ $page }/{ $pages }）
button-pick-first = 出すカードをタップ
button-play = { $play }を出す
button-play-anyway = それでも { $cards } を出す

button-review = 振り返り
review = **振り返り**：その時見えていた情報だけで判断すると、損が大きかったのは次の手です。
review-clean = **振り返り**：お見事！ はっきり損をした手はありませんでした。
review-move = **{ $number }手目**、{ $facing }
review-leading = あなたが親
review-facing = 場は { $cards }
review-better = 選んだのは { $played }。**{ $better }** なら約{ $cost }チップ得でした。{ $reason }

kind = { $kind ->
   *[single] シングル
    [pair] ペア
    [triple] スリーカード
    [straight] ストレート
    [flush] フラッシュ
    [full_house] フルハウス
    [four_of_a_kind] フォーカード（＋好きな1枚）
    [straight_flush] ストレートフラッシュ
}
rules-title = **ビッグツー**：手札を最初に出し切った人の勝ちです。
rules-order = 弱い順に 3 4 5 6 7 8 9 10 J Q K A **2**。同じ数字ならスートで比べます：{ $suits }。
rules-opening = { $card }（配られていなければ最弱のカード）を持つ人が、それを含む手で始めます。
rules-turn = 自分の番には、場と同じ枚数でより強い手を出すか、パスします。ほかの全員がパスしたら親になり、何でも出せます。
rules-small = 基本の役：{ $kinds }。
rules-fives = 5枚役：{ $kinds }。
rules-runs = ストレートは { $low } が最弱、{ $high } が最強です。
rules-draw = 配り残しの山札があれば、パスした人は1枚引きます。
rules-two-of-spades = 2♠ 1枚では上がれません。
rules-paying = ほかの人は、残り枚数×レートのチップを勝者に払います。
rules-classic = クラシックルール
rules-house = { $name }ルール。クラシックとの違い：{ $changes }。
rules-choose-preset = プリセットを選ぶ
rules-choose-setting = 設定を1つ変える
preset-own = ローカル
preset-classic = クラシック
preset-hong-kong = 香港
preset-taiwan = 台湾
preset-pusoy-dos = プソイ・ドス
preset-capsa = チャプサ

rule-suits-dchs = スートは弱い順に ♦ ♣ ♥ ♠
rule-suits-cdhs = スートは弱い順に ♣ ♦ ♥ ♠
rule-suits-cshd = スートは弱い順に ♣ ♠ ♥ ♦
rule-straights-in-order = ストレートは 34567〜JQKA2
rule-straights-poker = ストレートは A2345〜10JQKA
rule-straights-hong-kong = ストレートは A2345 が最強、次が 23456（JQKA2 なし）
rule-straights-taiwan = ストレートは A2345〜23456（JQKA2 なし）
rule-flush-top-card = フラッシュは最強の1枚で比べる
rule-flush-suit = フラッシュはスートで比べる
rule-flush-off = フラッシュなし
rule-same-kind-off = 5枚役は上位の役で返せる
rule-same-kind-on = 5枚役は同じ役でしか返せない
rule-bombs-off = ボムなし
rule-bombs-on = フォーカードとストレートフラッシュはボム
rule-triples-on = スリーカードあり
rule-triples-off = スリーカードなし
rule-lock-out-off = パスした後もまた出せる
rule-lock-out-on = パスしたら場が流れるまで出せない
rule-last-card-off = ラスト1枚の縛りなし
rule-last-card-on = 次の人がラスト1枚ならシングルは最強を出す
rule-two-of-spades-on = スペードの2での上がり禁止
rule-two-of-spades-off = スペードの2で上がれる
rule-draw-on-pass-on = パスしたら1枚引く
rule-draw-on-pass-off = パスしても引かない
rule-hand-size-all = 全部配る
rule-hand-size-13 = 1人13枚
rule-hand-size-17 = 1人17枚まで
rule-hand-size-21 = 1人21枚まで
rule-penalty-flat = 1枚ごとにレート分を払う
rule-penalty-double-at-10 = 残り10枚から2倍、13枚から3倍
rule-penalty-double-at-8 = 残り8枚から2倍、10枚から3倍、13枚から4倍
rule-winner-leads-off = 毎回最弱のカードから始める
rule-winner-leads-on = 勝者が次のゲームの親

tutorial-title = **ビッグツー入門** · { $step }/{ $steps }
tutorial-open = 手札を最初に出し切れば勝ちです。3が最弱で2が最強、スートは弱い順に ♦ ♣ ♥ ♠。ゲームは一番弱いカードから始まります。出してみましょう。
tutorial-beat = 私は **Q♣** を出します。同じ枚数で、もっと強いカードを出してください！
tutorial-pass = 私は **A♠** を出します。勝てるのは 2♠ だけですが、いつでもパスして強いカードを温存できます。今回はパスしましょう。
tutorial-pair = パスで場が流れ、親の私は何でも出せます。ペアの **5♦ 5♠** を出します。勝てるのはもっと強いペアだけです。
tutorial-lead = 私はパス。あなたが親です。2♠ 1枚では上がれないので注意。どちらを先に出しますか？
tutorial-five = 2♠ には誰も勝てないので、またあなたが親です。5枚なら大きな役が作れます：ストレート < フラッシュ < フルハウス < フォーカード < ストレートフラッシュ。さあ、上がりましょう！
tutorial-stranded = それだと 2♠ だけが残り、上がれなくなります。
tutorial-try-again = ❌ { $why }もう一度どうぞ。
tutorial-done = 🏆 **あなたの勝ち！** 私の残りは { $cards }。1枚ごとにレート分なので、{ $count }チップの支払いです。次は `/daidi start computers:3` で実戦をどうぞ。
