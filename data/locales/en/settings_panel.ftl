## The panel of /settings, and a group chat's settings

settings-of-group =
    { "" }**This group's settings.** Anyone here can change them, and the group is told. They apply from the next table, and the time zone at once.
    { $rules }
    - Stake: { $stake }
    - Turn timer: { $time }
    - Language: { $language }
    - Time zone: { $zone }, where it is { $now }
    - Chips are called: { $chips }
settings-changed-by = ⚙️ **{ $who }** changed this group's settings:
settings-servers-only = Only a server has `{ $option }`.
refused-no-settings-in-dm = Settings belong to a server or a group chat. Your own are in `/preferences`.
choose-rules = Choose a game's rules
settings-rules = - { $game }: { $rules }
choose-stake = Stake: { $stake }
choose-turn = Turn timer: { $time }
choose-language = 🌐 Language: { $language }
button-settings-zone = Time zone
settings-zone-hint = A city, UTC+8 or your time now
button-settings-chips = Chip name
button-settings-limits = Limits
settings-max-stake = Highest stake
settings-max-turn-seconds = Longest turn, in seconds
refused-settings-number = Type a whole number in digits alone, not “{ $typed }”.
settings-by-options = -# The role and the channels are options of `/settings`.
button-settings-reset = Reset
ask-settings-reset = Put every setting back as it was at first? Saved rules stay.

## `start` in the DM

setup-recalled = What you left out is as last time. Level: **{ $level }**. { $rules }
setup-usual-rules = The usual rules.
button-setup-forget = Use the defaults next time
setup-forgotten = Your next new game here has the normal level and the usual rules.
