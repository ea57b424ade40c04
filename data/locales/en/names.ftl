## The names in the slash-command picker. A command's or an option's name is in lower case, has
## no spaces and at most 32 characters, and differs from those beside it, in English too.
## One key serves every command, option and choice of that English name.

## Commands

name-daidi = daidi
name-zebra = zebra
name-start = start
name-join = join
name-begin = begin
name-hand = hand
name-table = table
name-play = play
name-pass = pass
name-bet = bet
name-hint = hint
name-leave = leave
name-stop = stop
name-rules = rules
name-tutorial = tutorial
name-leaderboard = leaderboard
name-stats = stats
name-settle = settle
name-history = history
name-admin = admin
name-season = season
name-void = void
name-export = export
name-privacy = privacy
name-help = help
name-preferences = preferences
name-settings = settings

## Options

name-computers = computers
name-level = level
name-stake = stake
name-deals = deals
name-turn-seconds = turn_seconds
name-hints = hints
name-cards = cards
name-card = card
name-colour = colour
name-shown = shown
name-unclaimed = unclaimed
name-colour-change = colour_change
name-game = game
name-by = by
name-period = period
name-player = player
name-deal = deal
name-pictures = pictures
name-four-colour = four_colour
name-by-suit = by_suit
name-auto-pass = auto_pass
name-dms = dms
name-language = language
name-max-stake = max_stake
name-chip-name = chip_name
name-allow-channel = allow_channel
name-disallow-channel = disallow_channel
name-all-channels = all_channels
name-reset = reset

## Choices. These may have capitals and spaces.

name-easy = easy
name-normal = normal
name-expert = expert
name-red = red
name-blue = blue
name-green = green
name-yellow = yellow
name-purple = purple
name-white = white
name-black = black
name-value = value
name-discard = discard
name-carry = carry
name-own-card = own_card
name-point-card = point_card
name-dai-di = Dai Di
name-gamble-zebra = Gamble Zebra
name-chips = Chips
name-wins = Wins
name-rating = Rating
name-auto = auto
