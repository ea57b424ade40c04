zebra-why-colour = POINTカードは{ $side }と決まっていました。{ $better }ならその色が増えますが、{ $worse }では増えません。
zebra-why-ahead = { $better }なら{ $side }が{ $high }になり、ほかの人に見えていた最大の{ $best }を上回ります。{ $worse }では{ $low }です。
zebra-why-total = { $better }なら{ $side }が{ $high }になりますが、{ $worse }では{ $low }止まりです。
zebra-why-takes = POINTカードを取れる確率は、{ $better }なら約{ $with_better }%、{ $worse }では約{ $with_worse }%です。
zebra-why-low-point = { $worse }は、POINT { $value }に強いカードを使ってしまいます。{ $better }なら残せます。
zebra-why-saves = { $worse }は{ $better }より強いカードを使うわりに、見返りが足りません。
zebra-why-leader = トップの人がPOINTカードを取る確率は、{ $better }なら約{ $with_better }%、{ $worse }では約{ $with_worse }%です。
zebra-why-risk = リードしていて、GAMBLEカードで減点されるおそれがありました。引く確率は、{ $better }なら約{ $with_better }%、{ $worse }では約{ $with_worse }%です。
zebra-why-sheds = { $better }なら数字のないカードを手放せますが、{ $worse }では手札に残ります。
zebra-why-later = 次のPOINTカードは{ $side }の可能性が高めでした。{ $worse }は{ $better }より、その色の数字が大きいカードを使ってしまいます。
zebra-why-wins = 勝率は、{ $better }なら約{ $with_better }%、{ $worse }では約{ $with_worse }%です。

zebra-luck = 得点は{ $points }点。全員の賭け方からの期待値は{ $expected }点で、運の分は **{ $luck }** でした。
zebra-luck-parts = 出た色で{ $colours }、GAMBLEカードで{ $gambles }です。
zebra-luck-rival = ほかの人の最高点は{ $points }点で、運の分は{ $luck }でした。
zebra-luck-hand = 配られた手札の勝率は、達人どうしなら約{ $chance }%です。互角なら{ $fair }%です。
