## The level that only Dai Di has

level-master = master
name-master = master

## Why the expert suggests a move. Each is shown right after the move: "it" is that play.

hint-go-out = It empties your hand and wins.
hint-sure = Nobody can beat it, and then you can go out for certain.
hint-unbeatable = Nobody can beat it, so you lead next.
hint-too-many = Someone is nearly out, and has too few cards to answer it.
hint-block = Someone is nearly out, so play high to block them.
hint-shed = Someone is nearly out, so shed what you can.
hint-five = It sheds five cards at once.
hint-press = A high play may win you the lead, or draw out a higher one.
hint-low = It sheds cards cheaply and keeps your combinations together.
hint-split = Here it is worth breaking up a combination.

## Why the expert suggests a pass

hint-no-play = You have nothing that you can play.
hint-two-of-spades = Playing would leave you with only 2♠, which cannot go out.
hint-keep-together = Playing would break up a combination.
hint-save = Save your cards: they will do more later.
