game-highest = Highest
command-highest = Name the highest number that nobody else does
command-highest-start = Open a table of Highest
highest-rules = The highest number that only one player names wins.
highest-named = They named { $numbers }.
highest-won = { $name } wins.
