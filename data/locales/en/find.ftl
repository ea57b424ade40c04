## Playing strangers: `find`, the wait, and aliases.

command-find = Play people from other servers, by DM
option-alias = The name that strangers see in place of yours, at matched tables and on the world board
name-find = find
name-alias = alias
find-title = Play strangers
find-seen = Strangers will see you as **{ $name }**, at the table and on the world board, with your moves and results. They never see your avatar, nickname or server.
find-no-alias = { $kind ->
    [made-up] That is a name made up for you. To choose one, use `{ $command } alias:`
   *[account] That is your account's name. For another, use `{ $command } alias:`
}
find-alias-hides = That is your alias, so your account's name stays hidden too.
find-terms =
    - One deal for { $seats }, by DM, with seats drawn by lot
    - { $rules }
    - { $time } a turn, and no hints
    - It counts on `/leaderboard world:True`, even if you leave. Nobody owes anything.
find-entered = You are in the queue. Your cards will come by DM.
find-entered-here = You are in the queue.
find-looking = Looking for players
find-offer-not-made = I deal as soon as { $seats } people are waiting. After { $offer } I will offer you computers.
find-offer-made = There is no full table yet. Computers can fill it now, along with anyone else waiting who agrees. Or keep waiting.
find-offer-declined = I deal as soon as { $seats } people are waiting. You can still choose computers.
find-offer-accepted = Computers will fill the table. Anyone else who is waiting has up to { $gather } to join you.
find-limit = Strangers see you as { $name }. The wait ends { $when }.
find-over = You are no longer waiting
find-too-long = I could not find you a table in { $minutes } minutes.
button-find-start = Find a table
button-find-incognito = Play under my alias
button-find-rules = Rules
button-find-unalias = Drop my alias
button-find-dm = Open my DM
button-find-computers = Add computers
button-find-wait = Keep waiting
button-find-stop = Stop waiting
button-find-again = Look again
preferences-alias = 🌐 **Alias** · Strangers see you as { $name }.
preferences-no-alias = 🌐 **Alias** · None, so strangers see your account's name. Set one with `/preferences alias:`
preferences-made-up = 🌐 **Alias** · Strangers see you by the made-up name { $name }. Choose one with `/preferences alias:`
refused-alias = An alias takes 1 to { $limit } characters, and must show something.
refused-already-matched = You are already at a matched table of this game. See it in my DM with `{ $hand }`, or get up there with `{ $leave }`.
refused-find-dms-off = Matched tables are played by DM, which you have turned off, so you are not in the queue. Turn it on with `/preferences dms:True`, then try again.
refused-find-closed-dms = Matched tables are played by DM, and Discord will not let me write to you. Allow direct messages from a server that we share, then try again.
refused-find-no-dm = Matched tables are played by DM, and I could not reach yours just now. Please try again in a moment.
refused-find-too-late = That wait has just ended. If you were dealt in, your cards are on their way here.
