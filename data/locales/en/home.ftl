## The home panel. A command in backticks is shown as a mention.

help-night = -# A tournament: `/night start`
help-managers = -# For managers: `/settings` `/presets save` `/admin void` `/admin bar` `/admin export`
help-set-up = -# The defaults here: `/settings` `/presets save`
button-home-play = Play { $game }
button-home-tables = My tables
button-home-sheet = Open a score sheet
button-home-scores = My scores
button-home-language = Language
button-home-back = ‹ Home
button-home-alone = Alone
button-home-friends = With friends
button-home-strangers = Find strangers
button-add-to-server = Add to a server
button-add-to-account = Add to my account
button-set-up = Set up
home-alone = 🤖 **Alone** deals at once, against computers.
home-friends = 👥 **With friends** opens a table here for them to join.
home-friends-elsewhere = 👥 For friends, use `/help` in a server that has me. For a group chat, add me to your account first.
home-strangers = 🌐 **Find strangers** looks for players in other servers.
home-options = -# For another level or other rules: { $start }
home-no-tables = You have no seat at any table just now.
home-language = Choose the language of your private messages. Your other choices are in `/preferences`.
home-learn = Learn a game by playing a short lesson that only you see, or read its rules.

## On joining a server

welcome =
    { "" }**Hello, I'm Big Zebra.** I deal Dai Di (Big Two) and Gamble Zebra, for play money.
    Tap **Play** to begin, or **Learn** for a short lesson. **Set up** is for managers.
    -# `/help` is the one command to remember.
button-welcome-play = Play
button-welcome-learn = Learn
