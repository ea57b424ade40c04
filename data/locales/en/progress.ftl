button-progress = My progress
progress-title = Your progress
progress-unreviewed = None of your Dai Di deals is reviewed yet. I do that when I am idle, ten minutes or more after a deal.
progress-weeks = { "" }**Chips lost to mistakes**, per Dai Di deal, by week
progress-week = { $deals ->
    [one] **{ $chips }** · 1 deal
   *[other] **{ $chips }** · { $deals } deals
}
progress-commonest = Commonest: **{ $kind }** (×{ $times })
progress-basis = Estimates at a stake of 1, from up to three mistakes a deal. Your newest deals may not be in yet.
progress-faced = { "" }**{ $game } against computers** (last { $most } at most)
progress-level = - { $level }: won **{ $wins }** of { $deals }
progress-dailies = { "" }**Latest dailies against par**, oldest first
progress-par = Par or better in **{ $made }** of { $deals }. Average: **{ $mean }**
button-practise = Practise
drill-question = You went wrong here once. What is your move now?
drill-pick = Choose your move
drill-right = ✅ Right: **{ $answer }**. In the deal it was: { $played }.
drill-also = The master's choice: **{ $better }**.
drill-wrong = ❌ You chose: { $answer }. Better: **{ $better }**.
drill-again = It is due again in { $days } days.
button-drill-next = Next
refused-no-drills = You have nothing to practise. Mistakes are added when I have reviewed your Dai Di deals.
refused-no-drill-due = That is all for now. The next moment is due { $when }.
refused-drill-answered = That moment is no longer waiting for an answer.
level-earned = ⬆️ You have earned the next level: **{ $level }**.
button-step-up = Play { $level }
stats-period = All time
stats-same-rating = The rating is { $end }, as it was { $deals ->
    [one] before the last deal
   *[other] { $deals } deals ago
}.
stats-same-chips = Chips from people stand at { $end }, as they did { $deals ->
    [one] before the last deal
   *[other] { $deals } deals ago
}.
refused-deals-in-dm = You have no record here. The deals that you played in my DM are kept apart: use `/stats` there.
history-yours = You: **{ $score }**
history-level = Computers: { $levels }
