zebra-why-colour = POINT 牌肯定是{ $side }色。押“{ $better }”能加到这个颜色上，押“{ $worse }”不能。
zebra-why-ahead = 押“{ $better }”，{ $side }色有 { $high }，超过别人亮出的最高 { $best }。押“{ $worse }”则是 { $low }。
zebra-why-total = 押“{ $better }”，{ $side }色有 { $high }；押“{ $worse }”只有 { $low }。
zebra-why-takes = 拿下 POINT 牌的概率：押“{ $better }”约 { $with_better }%，押“{ $worse }”约 { $with_worse }%。
zebra-why-low-point = 押“{ $worse }”是把强牌花在 POINT { $value } 上，押“{ $better }”就能留着。
zebra-why-saves = 押“{ $worse }”用掉的牌比“{ $better }”强，却不划算。
zebra-why-leader = 领先的人拿下 POINT 牌的概率：你押“{ $better }”约 { $with_better }%，押“{ $worse }”约 { $with_worse }%。
zebra-why-risk = 你当时领先，而 GAMBLE 牌可能让你扣分。要抽牌的概率：押“{ $better }”约 { $with_better }%，押“{ $worse }”约 { $with_worse }%。
zebra-why-sheds = 押“{ $better }”能甩掉一张没有数字的牌，押“{ $worse }”它就还留在手里。
zebra-why-later = 下一张 POINT 牌更可能是{ $side }色。押“{ $worse }”用掉的牌，这个颜色的数字比“{ $better }”那张大。
zebra-why-wins = 胜率：押“{ $better }”约 { $with_better }%，押“{ $worse }”约 { $with_worse }%。

zebra-luck = 你得了 { $points } 分。按大家的押法，平均能得 { $expected } 分，所以运气占了 **{ $luck }**。
zebra-luck-parts = 翻出的颜色占 { $colours }，GAMBLE 牌占 { $gambles }。
zebra-luck-rival = 对手的最高分是 { $points }，其中运气占 { $luck }。
zebra-luck-hand = 大师对局时，你这手起手牌的胜率约 { $chance }%。机会均等时是 { $fair }%。
