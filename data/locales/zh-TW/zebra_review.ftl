zebra-why-colour = POINT 牌確定是{ $side }色。押「{ $better }」能加到這個顏色，押「{ $worse }」不能。
zebra-why-ahead = 押「{ $better }」，{ $side }色有 { $high }，超過別人亮出的最高 { $best }。押「{ $worse }」則是 { $low }。
zebra-why-total = 押「{ $better }」，{ $side }色有 { $high }；押「{ $worse }」只有 { $low }。
zebra-why-takes = 拿下 POINT 牌的機率：押「{ $better }」約 { $with_better }%，押「{ $worse }」約 { $with_worse }%。
zebra-why-low-point = 押「{ $worse }」是把強牌花在 POINT { $value } 上，押「{ $better }」就能留著。
zebra-why-saves = 押「{ $worse }」用掉的牌比「{ $better }」強，卻不划算。
zebra-why-leader = 領先的人拿下 POINT 牌的機率：你押「{ $better }」約 { $with_better }%，押「{ $worse }」約 { $with_worse }%。
zebra-why-risk = 你當時領先，而 GAMBLE 牌可能讓你扣分。要抽牌的機率：押「{ $better }」約 { $with_better }%，押「{ $worse }」約 { $with_worse }%。
zebra-why-sheds = 押「{ $better }」能脫手一張沒有數字的牌，押「{ $worse }」它就還留在手上。
zebra-why-later = 下一張 POINT 牌比較可能是{ $side }色。押「{ $worse }」用掉的牌，這個顏色的數字比「{ $better }」那張大。
zebra-why-wins = 勝率：押「{ $better }」約 { $with_better }%，押「{ $worse }」約 { $with_worse }%。

zebra-luck = 你得了 { $points } 分。照大家的押法，平均可得 { $expected } 分，所以運氣占了 **{ $luck }**。
zebra-luck-parts = 翻出的顏色占 { $colours }，GAMBLE 牌占 { $gambles }。
zebra-luck-rival = 對手的最高分是 { $points }，其中運氣占 { $luck }。
zebra-luck-hand = 大師對局時，你這手起手牌的勝率約 { $chance }%。機會均等時是 { $fair }%。
