level-master = 達人
name-master = 達人

hint-and = { $first }{ $second }
rather-a-pass = パス
rather-the-other = もう一方

hint-go-out = これで上がりです。
hint-go-out-place = これで上がり、{ $place }です。
hint-only = これ以外に選べる手はありません。
hint-no-play = 出せるカードがありません。

then-sure = あとは誰にも止められずに上がれます。
then-sure-with = あとは { $then } で、誰にも止められずに上がれます。
then-lead = 続けて { $then } を出せます。
plan-out = このあと { $then } で上がる狙いです。
plan-trick-out = ここで親を取り、{ $then } で上がる狙いです。
plan-lead-out = あとで { $winner } で親を取り、{ $then } で上がる狙いです。
plan-lead = { $winner } で親を取り、{ $then } を出す狙いです。

rather-go-out = これで上がりです。{ $other } ではまだ上がれません。
rather-go-out-place = これで上がり、{ $place }です。{ $other } ではまだ上がれません。
rather-strands = { $other } だと 2♠ だけが残り、上がれなくなります。
rather-careless = { $other } だと、次の人が上がったとき全員分を払うことになります。
rather-lead = { $other } と違い、確実に親を取れます。
rather-likely-lead = { $other } と違い、親を取れそうです。
rather-too-many = 残り{ $held }枚の相手は、この手には枚数が足りませんが、{ $other } には足ります。
rather-block = 残り1枚の相手がいます。見えていないカードのうち、この上に出して上がれるのは{ $outs }枚、{ $other } だと{ $others }枚です。
rather-stop = 場は残り{ $held }枚の相手のカードです。パスでは止められません。
rather-twos = 2 が1枚残るごとに負けが倍になります。{ $other } だと 2 が多く残ります。
rather-penalty = 残り{ $left }枚になり、{ $other } ではありうる重いペナルティを避けられます。
rather-together = { $cards } を後に残せます。{ $other } だと崩れます。
rather-fewer-plays = あと{ $plays }回で出し切れる形です。{ $other } だと{ $others }回かかります。
rather-saves = { $other } は後で親を取るために残します。見えていないカードで、それより強いのは{ $higher ->
        [0] ありません
       *[other] { $higher }枚だけです
    }。
rather-spends = 後で親を取るための { $card } を残せます。{ $other } だと使ってしまいます。
rather-split = { $cards } を崩す価値があります。パスすると、ただで親を渡します。
rather-spare = 他の役に使わない{ $size ->
        [1] 1枚
       *[other] カード
    }を処理する機会です。パスすると逃します。
rather-chance = 見えていないカードで、これより強いのは{ $higher ->
        [0] なく
       *[other] { $higher }枚だけで
    }、親を狙えます。パスでは狙えません。
rather-free = { $cards } を崩しても損はありません。パスより枚数が減り、出す回数も増えません。
rather-wait = ここは待ちます。今 { $other } を出しても、返されそうです。
rather-contest = 相手はカードを使わないと親を取れません。パスだと、ただで渡します。
rather-draws = パスすると1枚引き、処理するカードが増えます。
rather-covered = 返されても { $cards } で取り返せます。{ $other } にはその備えがありません。
rather-unpaired = A より下でペアのないカードが{ $lone }枚になります。{ $other } だと{ $others }枚です。
rather-weaker = { $other } より弱い手です。弱い手ほど後で出しにくくなります。
rather-harder = 見えていないカードで返せる手が、{ $other } より少なくなります。
rather-more = 1回で { $other } より{ $more }枚多く減らせます。
rather-cut-loss = 上がりそうな相手がいるので、負けを減らします。{ $other } より{ $more }枚多く出せます。
rather-lowest = 一番弱い { $card } を処理できます。{ $other } だと手札に残ります。
rather-low-first = 弱いカードが先です。{ $size ->
        [1] { $other } は強いので、後のほうが役立ちます
       *[other] { $other } だと、より強い { $card } を使ってしまいます
    }。
rather-higher = { $other } より返されにくい手です。見えていないカードで上回るのは{ $higher }枚、あちらは{ $others }枚です。
rather-judgement = 簡単な理屈では決まりませんが、{ $other } より良いと見ています。

odds-as-sure = { $other } から出しても確実です。
odds-only-win = お互いが最善を尽くすと、この手なら勝ち、{ $other } なら負けです。
odds-only-win-place = お互いが最善を尽くすと、この手なら{ $place }、{ $other } なら最下位です。
odds-both-win = 最善を尽くせば勝てますが、{ $other } でも勝てます。
odds-both-win-place = 最善を尽くせば{ $place }ですが、{ $other } でも同じです。
odds-sure-win = 最善を尽くせば勝てます。{ $other } は読み切れませんでした。
odds-sure-win-place = 最善を尽くせば{ $place }です。{ $other } は読み切れませんでした。
odds-worked = { $runs }回の試行で{ $worked }回成功し、{ $other } は{ $others }勝でした。
odds-worked-place = { $runs }回の試行で、この手順での{ $place }は{ $worked }回、{ $other } では{ $others }回でした。
odds-wins = { $runs }回の試行で、この手は{ $wins }勝、{ $other } は{ $others }勝でした。
odds-wins-place = { $runs }回の試行で、{ $place }はこの手が{ $wins }回、{ $other } が{ $others }回でした。
odds-chips = 試行では { $other } より平均{ $chips }チップ得でした。
odds-seldom = { $other } だと、この狙いはずっと通りにくくなります。
odds-close = { $other } とほぼ互角です。
odds-close-still = ただし、差はわずかです。
odds-behind = 自信はありません。試行では { $other } のほうが好結果でした。
