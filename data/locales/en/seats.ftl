## Coming and going: invitations, the host's controls, and seats that change hands.

## Refusals

refused-terms-changed = The host has changed the terms since that button was drawn. Read them, and tap **Join** if you agree.
refused-removed = You were removed from this table, and cannot sit at it again.
refused-already-next-up = You are already waiting for a seat at this table.
refused-no-newcomers = This table is only for those who were seated at it.
refused-invite-only = This table is by invitation only.
refused-seats-held = All { $seats } seats are taken, or held for someone.
refused-arranged = I arranged this table, so it has no host who could do that.
refused-join-first = Your seat is only held for you. Tap **Join** first.
refused-host-deals = The host decides when to deal. If they do nothing for another { $seconds } s, you may.
refused-not-all-agreed = The terms have changed. Yet to agree, leave or be removed: { $names }.
refused-kick-in-mid-deal = In mid-deal, only someone with Manage Messages in the table's server can remove a player.
refused-kick-yourself = To give up your own seat, use `leave`.
refused-kick-not-seated = That person has no seat here to take away.
refused-turn-too-long = The longest turn in this server is { $seconds } seconds.
refused-invite-in-dm = Nobody else can sit at a table in this DM. Start one in a server or a group chat to invite people.
refused-invite-bot = { $name } is a bot. For computer players, use the `computers` option.
refused-invite-barred = { $name } cannot be invited to a table in this server.
refused-too-many-invited = A table has { $seats } seats, which is too few for you, the computers and those whom you invited.
