## Choosing Gamble Zebra's rules. Players can type each name back: engine/zebra/typed_rules.py
## lists those that it understands.

zebra-choice-standard = Standard
zebra-choice-value = Value shown
zebra-choice-colour = Colour shown
zebra-choice-discard = Discard
zebra-choice-carry = Carry
zebra-choice-own-card = Change own card
zebra-choice-point-card = Change POINT card
refused-zebra-two-presets = Name one preset at most. You can add single settings to it, such as carry.
command-zebra-start-rules = House rules: a preset and single settings, such as standard carry
refused-rules-of-two-games = Those rules belong to different games. Give one game's at a time.
