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
rules-paying = ほかの人は負け分（残り枚数×レート）を勝者に払います。
rules-house = { $name }ルール。クラシックとの違い：{ $changes }。
rules-house-listed = { $name }ルール。クラシックとの違い：
rules-choose-preset = プリセットを選ぶ
rules-choose-setting = 設定を1つ変える
rules-comma = 、
rules-list = { $items }、{ $last }
rules-semicolon = ／
rules-name = { $name }ルール
rules-paying-everyone = 負け分は、残り枚数×レートです。
rules-play-on = 手札のある人が1人になるまで続けます。上がった人の最後の手を誰も返さなければ、その次の人が親になります。
rules-paying-places = 最初に上がった人の勝ちです。ほかの人は負け分（先に上がった人数×レート）を勝者に払います。
rules-paying-places-everyone = 最初に上がった人の勝ちです。負け分は、先に上がった人数×レートです。
rules-penalty = 残りが多いと負け分が増えます：{ $steps }。
rules-line = **{ $name }**：{ $rule }。
rules-choose-steps = または段階を3つまで選ぶ
rules-tap-suits = 好きな順にするには、弱い順にスートをタップしてください。現在：{ $suits }
rules-no-effect = 順位が決まるまで続ける場合、ペナルティ、倍付け、責任払い、ドラゴンは無効です。
rules-step = { $cards }枚から

preset-own = ローカル
preset-saved = { $name }
preset-classic = クラシック
preset-hong-kong = 香港
preset-taiwan = 台湾
preset-pusoy-dos = プソイ・ドス
preset-capsa = チャプサ
preset-taiwan-online = 台湾オンライン
setting-suits = スートの順
setting-straights = ストレート
setting-flush = フラッシュ
setting-same-kind = 同役縛り
setting-bombs = ボム
setting-triples = スリーカード
setting-lock-out = パス縛り
setting-last-card = ラスト1枚
setting-two-of-spades = スペード2制限
setting-draw-on-pass = パスでドロー
setting-hand-size = 手札の枚数
setting-penalty = ペナルティ
setting-winner-leads = 勝者が親
setting-twos-held = 2残り
setting-two-finish = 2上がり
setting-careless-pays = 責任払い
setting-pays = 精算方法
setting-dragon = ドラゴン
setting-spare-card = 余り札
setting-redeal = 配り直し
setting-play-on = 順位戦
setting-value = { $value ->
    [on] あり
    [off] なし
    [in_order] 順番どおり
    [poker] ポーカー
    [hong_kong] { preset-hong-kong }
    [taiwan] { preset-taiwan }
    [all] すべて
    [top_card] 最強の1枚
    [suit] スート
    [flat] なし
    [double_at_10] 10/13
    [double_at_8] 8/10/13
    [winner] 勝者
    [everyone] 全員
   *[other] { $value }
}

rule-suits = スートは弱い順に { $suits }
rule-straights-in-order = ストレートは 34567〜JQKA2
rule-straights-poker = ストレートは A2345〜10JQKA
rule-straights-hong-kong = ストレートは A2345 が最強、次が 23456（JQKA2 なし）
rule-straights-taiwan = ストレートは A2345 が最弱、23456 が最強（JQKA2 なし）
rule-straights-all = ストレートは A2345〜JQKA2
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
rule-penalty-steps = 残り{ $steps }
rule-penalty-step = { $cards }枚から{ $times }倍
rule-winner-leads-off = 毎回最弱のカードから始める
rule-winner-leads-on = 勝者が次のゲームの親
rule-twos-held-off = 2が残っても倍にならない
rule-twos-held-on = 残った2の1枚ごとに負けが2倍
rule-two-finish-off = 2で上がっても倍にならない
rule-two-finish-on = 2を含む手で上がると全員の負けが2倍
rule-careless-pays-off = 次の人を上がらせても責任払いなし
rule-careless-pays-on = 最強のシングルを惜しんで次の人のラスト1枚を通すと責任払い
rule-pays-winner = 勝者にだけ払う
rule-pays-everyone = 全員が互いに差額を精算する
rule-dragon-off = ドラゴンなし
rule-dragon-on = 13枚の数字がすべて違う配札は即勝ち
rule-spare-card-off = 3人のとき余り札は配らない
rule-spare-card-on = 3人で17枚ずつのとき、余り札は最弱のカードを持つ人へ
rule-redeal-off = 配り直しなし
rule-redeal-on = Aも2もなく絵札が2枚以下の手札があれば配り直す
rule-play-on-off = 誰かが上がったらゲーム終了
rule-play-on-on = 順位が決まるまで続け、先に上がった人数×レートが負け分
