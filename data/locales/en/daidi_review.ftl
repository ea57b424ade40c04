## The review after a deal. Old deals do not say which moves the clock made, so a move is
## "played", never "chosen".

review-moment = **Your review** · your move { $number }
review-slip = Played: { $worse }. Better by about { $chips } chips: **{ $better }**.
review-best = ⭐ Best move played: **{ $better }**, about { $chips } chips better than { $worse }.
review-no-slips = I found no move of yours that clearly cost chips.
review-nothing = **Your review.** Of the moves that you chose, I found none that clearly cost or won you chips.
review-basis = Judged only on what you could see.
button-review-slip = Move { $number }
button-review-best = ⭐ { $number }

## The kinds of mistake, each as an entry in a list

mistake-missed-out = Missed a sure way out
mistake-no-block = Left an opening for a rival who was nearly out
mistake-passed = Passed when a play was better
mistake-broke-set = Broke up a set
mistake-spent-high = Spent a high card too soon
mistake-no-pass = Played when a pass was better
mistake-poor-lead = Chose the wrong lead
mistake-poor-answer = Answered with the wrong cards
