## Computers' names, by seat and with ", " between them. Stronger levels are fiercer animals.
## Each says that it is a computer, and is short enough for a picture.

computers-easy = Duckbot, Bunnybot, Pandabot, Koalabot, Pugbot
computers-normal = Deerbot, Otterbot, Catbot, Goatbot, Sealbot
computers-expert = Lynxbot, Foxbot, Owlbot, Wolfbot, Hawkbot
computers-master = Orcabot, Tigerbot, Lionbot, Sharkbot, Cobrabot
computer-with-level = { $name } ({ $level })
