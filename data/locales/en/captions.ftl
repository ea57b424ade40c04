## Short explanations and captions. Those named picture-… are drawn, in two short lines at most.

loss-many = { $product } × { $times } (penalty for { $cards } left)
played-out = ⏰ { $names } ran out of time, so the deal was played out for them.
lobby-needs-two = It takes two to deal.
call-rematch = 📣 **{ $host }** has saved you a seat in a rematch of { $game }.
lost-total = Your total in this match: **{ $total }**
lobby-alt-held = Held for: { $names }
picture-went-out = Went out with
picture-computers = bots
