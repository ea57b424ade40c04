level-master = 達人
name-master = 達人

hint-none = { "" }
hint-go-out = これで上がりです。
hint-go-out-place = これで上がり、{ $place }です。
hint-sure = 誰も返せず、そのまま確実に上がれます。
hint-unbeatable = 誰も返せないので、親を取れます。
hint-only = これ以外に選べる手はありません。
hint-forces-win = 見えていないカードはすべて相手の手札です。最善を尽くせば、この手で必ず勝てます。
hint-forces-win-place = 見えていないカードはすべて残った相手の手札です。最善を尽くせば、この手で必ず{ $place }になれます。
hint-too-many = 残り{ $held }枚の相手は、枚数が足りず返せません。
hint-block = 残り1枚の相手がいて、これが手札で一番強いカードです。
hint-few-above = { $higher ->
        [0] 見えていないカードに、これより強いものはありません。
       *[other] 見えていないカードで、これより強いのは{ $higher }枚だけです。
    }
hint-few-plays = 残りの手札は{ $plays }回で出し切れる形です。
hint-five = 一度に5枚減らせます。
hint-low = 役を崩さずに出せる、一番弱い{ $size ->
        [1] シングル
        [2] ペア
       *[3] スリーカード
    }です。
hint-tidy = 役をひとつも崩しません。
hint-lowest = 今出せる一番弱い{ $size ->
        [1] シングル
        [2] ペア
       *[3] スリーカード
    }です。
hint-whole-rank = 手札の { $rank } をすべて出し切れます。
hint-keeps-top = { $card } が残ります。見えていないカードに、それより強いものはありません。
hint-lone = { $rank } はこの1枚だけなので、ペアは崩れません。

hint-no-play = 出せるカードがありません。
hint-two-of-spades = 出すと 2♠ だけが残り、上がれなくなります。
hint-save = どの手を出しても、A か 2 を使ってしまいます。
hint-keep-together = 出すと役が崩れます。

rather-a-pass = パス
rather-strands = { $other } だと 2♠ だけが残り、上がれなくなります。
rather-forces-win = お互いが最善を尽くすと、この手なら勝ち、{ $other } なら負けです。
rather-forces-win-place = お互いが最善を尽くすと、この手なら{ $place }、{ $other } なら最下位です。
rather-careless = { $other } だと、次の人が上がったとき全員分を払うことになります。
rather-too-many = 残り{ $held }枚の相手は、この手には枚数が足りませんが、{ $other } には足ります。
rather-unbeatable = 見えていないカードでは、この手は返せませんが、{ $other } は返せます。
rather-fewer-plays = 残りの手札は{ $plays }回で出し切れる形です。{ $other } だと{ $others }回かかります。
rather-together = { $cards } を崩しません。{ $other } だと崩れます。
rather-more = { $other } より{ $more }枚多く減らせます。
rather-keeps = { $card } を後に残せます。
rather-higher = 見えていないカードで、これより強いのは{ $higher }枚、{ $other } より強いのは{ $others }枚です。
rather-sheds = { $card } を処理できます。{ $other } だと手札に残ります。
