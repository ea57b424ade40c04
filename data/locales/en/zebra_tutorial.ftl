## /zebra tutorial. The cards are fixed in cogs/zebra/tutorial.py, and "I" is the coach.

command-zebra-tutorial = Learn Gamble Zebra in three short private rounds
button-zebra-tutorial = Learn Gamble Zebra
zebra-tutorial-you = You
zebra-tutorial-coach = Coach
zebra-tutorial-title = **Learn Gamble Zebra** · step { $step } of { $steps }
zebra-tutorial-first = Each round is for one **POINT card**. This one is worth 5, but is it white or black? We each secretly bet one side of a card. **Bet your highest white.**
zebra-tutorial-second = 🦓 Zebra! I bet black 4. Now we bet again. Two bets add up by colour, and the highest total on the POINT card's colour takes it. You lead on white, so **beat my 4 on black.**
zebra-tutorial-gamble = It was black, and your 7 takes it! The taker draws a **GAMBLE card**, which changes its worth: 5 with −1 scores 4. The next is worth just 1, and each card is played only once. **Spend a weak one.**
zebra-tutorial-double = 🦓 Zebra! My white 6 leads your white 4. You also hold two special cards. One of them doubles your other card of the round. **Make your 4 an 8.**
zebra-tutorial-tie = I added white 2, so we tied at 8, and after a tie nobody takes the card. The next is worth 4. **Bet your highest black.**
zebra-tutorial-change = 🦓 Zebra! I bet a special card, the **12**, on black. Let me have black: your other special card turns your first bet to the opposite colour. **Move your 8 to white.**
zebra-tutorial-try-again = 💡 That would make white { $white } and black { $black }. Try **{ $bet }** instead.
zebra-tutorial-done = 🏆 It was white, and 4 with a GAMBLE card of ×2 scores 8. **You lead 12 to 0!** A real game has five rounds, and the most points win.
zebra-tutorial-play = Play against computers
