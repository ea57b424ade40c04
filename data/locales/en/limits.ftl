## Limits on an account: aliases that are refused, blocks, and what outlasts an erasure.

refused-alias-link = An alias cannot be a link or look like one. Try it without the dot.
refused-alias-computer = An alias cannot be a computer player's name, or have its 🤖.
refused-barred-world = The bot's operator has barred you from tables of strangers.
refused-rematch-offered = That rematch has been offered already, and the offer is over.
button-block = Block
block-whom = Whom do you want to block? You will never be matched with them again, and they cannot ask you to play. I send them no word of it.
block-nobody = Nobody from that deal is left to block.
block-done = You have blocked **{ $name }**. `/privacy` can lift your blocks.
button-unblock = Unblock everyone ({ $people })
ask-unblock = Lift every block? I keep no list of them, so you would have to find each person again in your history.
button-unblock-sure = Lift every block
unblock-done = You now block nobody.
invite-unmentioned = Their seats are held, but I did not mention everyone. I mention a person for you once in { $hours } hours, unless they join, and never if they have blocked you.
privacy-limits = It also stores the names that you played strangers under, whom you have blocked, and whom you have lately invited. After an erasure it keeps only a keyed hash of your id, for as long as a limit such as a bar needs it, and a note that stops a backup from bringing you back.
erase-keeps = Limits on your account stay: a bar, being hidden, a removal from a table or a card night, other people's blocks, recent invitations and today's daily try. For those I keep only a keyed hash of your Discord id, and only while they last.
