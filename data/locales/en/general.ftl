## /help

command-help = Start here: play, learn, and see what I can do
help =
    { "" }**Big Zebra** · chips are play money
    💡 **Hint** suggests a move, and **Review** shows what you missed.
    -# Games: `/daidi start` `/zebra start`
    -# With real cards: `/score start`
    -# Scores: `/leaderboard` `/settle`
    -# You: `/preferences` `/privacy`
help-alt = A single, a pair and a straight
help-this-table = This channel's table plays { $game }: { $terms }
help-contact = Questions or problems? Contact { $contact }
button-tutorial = Learn Dai Di
button-rules-of = { $game } rules
button-privacy = Privacy policy

## /preferences

command-preferences = Your own choices: pictures, DMs, language and more
command-preferences-pictures = Show pictures, or else text only
command-preferences-four-colour = Give each suit its own colour
command-preferences-by-suit = Sort your hand by suit, not by rank
command-preferences-auto-pass = Pass for me when I cannot play, after a varying delay
command-preferences-dms = Send hands by DM. If off, you see yours privately in the channel
command-preferences-language = The language of your private messages
preferences = **Your preferences.** Tap one to switch it.
prefer-pictures = Pictures
prefer-four-colour = Four colours
prefer-by-suit = Sort by suit
prefer-auto-pass = Auto-pass
prefer-dms = DMs

## /settings

command-settings = See or change the defaults of this server or group chat
command-settings-rules = A game's default rules: a preset and single settings, such as hong_kong bombs=on, or carry
command-settings-stake = Default stake
command-settings-max-stake = The highest stake that a table may have
command-settings-turn-seconds = Default seconds for each turn
command-settings-max-turn-seconds = The most seconds that a table may give each turn
command-settings-language = The language of public messages
command-settings-chip-name = What chips are called here, such as peanuts
command-settings-time-zone = Where days, weeks and months turn: a city, such as Taipei, or UTC+8
command-settings-call-role = A role to call when a table needs players
command-settings-call-nobody = Stop calling a role
command-settings-allow-channel = Add a channel to those in which tables may open
command-settings-disallow-channel = Take a channel off that list
command-settings-all-channels = Let tables open in any channel again
command-settings-reset = Put every setting back as it was at first. Saved rules stay
settings =
    { "" }**This server's settings.** They apply from the next table, and the time zone at once.
    { $rules }
    - Stake: { $stake }, and at most { $highest }
    - Turn timer: { $time }, and at most { $longest }
    - Language: { $language }
    - Time zone: { $zone }, where it is { $now }
    - Chips are called: { $chips }
    - Role to call: { $role }
    - Channels: { $channels }
settings-any-channel = any
settings-no-role = none
settings-role-silent = That role will get no notification until you let anyone mention it, in the role's own settings.
refused-settings = Nothing was changed. { $why }
refused-stake-above-most = The default stake, { $stake }, would be above the highest, { $highest }. Choose a lower `stake` or a higher `max_stake`.
refused-turn-above-most = The default turn, { $seconds } seconds, would be above the longest, { $longest }. Choose a lower `turn_seconds` or a higher `max_turn_seconds`.
refused-call-everyone = I will not call the whole server. Choose a role that players can join.
refused-channel-not-listed = That channel is not on the list, or is the last one on it. Name the channels to play in with `allow_channel`, or open all with `all_channels`.
refused-too-many-channels = The list holds { $limit } channels at most.
name-max-turn-seconds = max_turn_seconds
name-time-zone = time_zone
name-call-role = call_role
name-call-nobody = call_nobody
