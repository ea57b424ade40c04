review-moment = **振り返り** · あなたの{ $number }手目
review-slip = 実際の手は { $worse }。**{ $better }** なら約{ $chips }チップ得でした。
review-best = ⭐ 一番の好手は **{ $better }**。{ $worse } より約{ $chips }チップ得でした。
review-no-slips = はっきり損をした手は見つかりませんでした。
review-nothing = **振り返り**：あなたが選んだ手に、はっきり損や得をしたものは見つかりませんでした。
review-basis = その時見えていた情報だけで判断しています。
button-review-slip = { $number }手目
button-review-best = ⭐ { $number }

mistake-missed-out = 確実な上がりを逃した
mistake-no-block = 上がりそうな相手を止めなかった
mistake-passed = 出すべきところでパスした
mistake-broke-set = 役を崩した
mistake-spent-high = 強いカードを早く使いすぎた
mistake-no-pass = パスすべきところで出した
mistake-poor-lead = 親で出す手を誤った
mistake-poor-answer = 返す手を誤った
