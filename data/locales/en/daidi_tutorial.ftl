tutorial-title = **Dai Di tutorial** · { $step } of { $steps }
tutorial-open = The first to shed all their cards wins. 3 is the lowest rank and 2 the highest, and suits rise ♦ ♣ ♥ ♠. The lowest card of all opens the deal: play it.
tutorial-beat = I play **Q♣**. You must answer with as many cards, and higher. Beat it!
tutorial-pass = I play **A♠**. Only your 2♠ beats that, but you may always pass and save a good card. Pass for now.
tutorial-pair = You passed, so I win the trick and may lead anything. I lead a pair, **5♦ 5♠**. Only a higher pair beats it.
tutorial-lead = I pass, so the lead is yours. Five ranks in a row, such as your 7 to J, are a **straight**. But nobody may go out on 2♠ alone. Which play comes first?
tutorial-five =
    Nothing beats 2♠, so you lead again. The five-card plays, weakest first:
    - **Straight**: five ranks in a row
    - **Flush**: five of one suit
    - **Full house**: a triple and a pair
    - **Four of a kind**, with any fifth card
    - **Straight flush**: a straight in one suit

    Tap **{ button-pick }** to build your straight.
tutorial-stranded = That would leave you with only 2♠, and you could not win with it.
tutorial-try-again = ❌ { $why } Try again.
tutorial-done = 🏆 **You win!** I still hold { $cards }, so I would pay you { $count } chips: the stake for each card. Now try a real deal, against three easy computers.
tutorial-pick = This is how you build any play. Tap all five cards, then the green button, and go out!
tutorial-not-out = That is allowed, but all five cards together win at once.
button-tutorial-start = Play a real deal
