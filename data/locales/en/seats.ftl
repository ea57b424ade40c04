## Coming and going: invitations, the host's controls, and seats that change hands.

## Refusals

refused-terms-changed = The host has changed the terms since that button was drawn. Read them, and tap **Join** if you agree.
refused-removed = You were removed from this table, and cannot sit at it again.
refused-already-next-up = You are already waiting for a seat at this table.
refused-no-newcomers = This table is only for those who were seated at it.
refused-invite-only = This table is by invitation only.
refused-seats-held = All { $seats } seats are taken, or held for someone.{ bench-advice }
refused-arranged = I arranged this table, so it has no host who could do that.
refused-join-first = Your seat is only held for you. Tap **Join** first.
refused-host-deals = The host decides when to deal. If they do nothing for another { $seconds } s, you may.
refused-opener-deals = Whoever asked for the rematch decides when to deal. If they do nothing for another { $seconds } s, you may.
refused-not-all-agreed = The terms have changed. Yet to agree, leave or be removed: { $names }.
refused-kick-in-mid-deal = In mid-deal, only someone with Manage Messages or Manage Server in the table's server can remove a player.
refused-kick-yourself = To give up your own seat, use `leave`.
refused-kick-not-seated = That person has no seat here to take away.
refused-turn-too-long = The longest turn in this server is { $seconds } seconds.
refused-invite-in-dm = Nobody else can sit at a table in this DM. Start one in a server or a group chat to invite people.
refused-invite-bot = { $name } is a bot. For computer players, use the `computers` option.
refused-invite-barred = { $name } cannot be invited to a table in this server.
refused-too-many-invited = A table has { $seats } seats, which is too few for you, the computers and those whom you invited.

## The lobby

lobby-hosted-by = 👑 **{ $name }** · host
lobby-invite-only = 🔒 invite only
lobby-invited = ⏳ Invited, yet to join: { $names }
lobby-asked-again = ⚠️ New terms. { $names }: tap **Join** to agree.
lobby-timer-in-company = { $time } a turn, if others join
lobby-level = 🤖 { $level }
call-invited = 📣 { $people }: { $host } has saved you a seat at { $game }.
call-role = 📣 { $role }: { $host } is looking for { $game } players.

## The host's controls

button-seats = Seats
button-shuffle = Shuffle seats
button-invite-only-on = Invite only
button-invite-only-off = Open to all
host-remove = Remove…
host-open = Anyone may take a free seat.
host-invite-only = 🔒 Only those whom `start` invited, or a rematch awaits, may still join.
host-remove-is-final = A person whom you remove cannot come back to this table.

## Private answers

join-deals = The cards are dealt as soon as you join, on these terms:
done-next-up = You are in from the next deal, if a seat is still free then. Until then you can `leave`, and owe nothing. The terms:
done-left-queue = You are no longer waiting for a seat.
done-left-last = You have left. Nobody else had joined, so the lobby is closed.
left-deal = The easy computer plays your cards. Join again to take them back.
left-played-out = No other person is playing, so the easy computer finishes this deal for you at once.
left-scored = The result is still yours, but a deal that is finished for you earns no win.
left-unscored = This table is not scored, so nothing goes in the books.
left-daily = That was your one try at this daily deal, and it has no result.
left-match = Unless you are back by the next deal, your seat passes on, and later deals cost you nothing.
left-match-ends = The match ends here.
done-voided = The table is closed. The unfinished deal is void, and nobody pays for it.
done-last-deal = Others are playing this deal, so it goes on. The match ends after it.
done-kicked = They are off this table, and cannot come back to it.
done-kicked-in-deal = They are off this table, and cannot come back to it. The easy computer finishes the deal for them.

## In the place of a hand

lost-removed = { $stage ->
    [lobby] You were removed from this table.
   *[dealt] You were removed from this table. The deals that you were dealt into stay yours.
}
lost-away = You were away, so your seat passed on after deal { $deal }. Later deals cost you nothing.
lost-next-up = You are back in from the next deal, if a seat is still free then.
lost-seat = You left this lobby, or it was dealt before you joined, so you have no seat.
last-deal = 🏁 The match was stopped: this is its last deal.

## Commands

command-kick = As a moderator or the host, free someone's seat without voiding the deal
command-kick-player = Whom to remove. They cannot come back to this table
option-invite = Someone to call, and hold a seat for
option-invite-2 = Someone else to invite
name-invite-2 = invite_2
option-invite-3 = Someone else to invite
name-invite-3 = invite_3
option-invite-4 = Someone else to invite
name-invite-4 = invite_4
option-invite-only = Whether only those whom you invite may join (no unless you say)
name-kick = kick
name-invite = invite
name-invite-only = invite_only
