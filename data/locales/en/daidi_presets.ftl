## /presets: rules that a server has saved

name-presets = presets
name-save = save
name-delete = delete
name-list = list
name-name = name
command-presets = This server's own Dai Di presets
command-presets-save = Save Dai Di rules under a name, to use wherever a preset goes
command-presets-save-name = Such as Grandma's. A name that is already saved gets the new rules
command-presets-save-rules = A preset and single settings. If left out, this server's default rules
command-presets-delete = Delete a saved preset
command-presets-delete-name = The preset to delete
command-presets-list = List the saved presets
presets-saved = Saved as **{ $name }**. Anyone here can give that name as `rules`, or choose it under a lobby's Rules.
presets-deleted = **{ $name }** is deleted. Tables and default rules that were set from it stay as they are.
presets-list = **This server's presets** · { $count } of { $limit }
presets-entry = - **{ $name }**: { $rules }
presets-none = This server has saved no presets. Add one with `/presets save`.
refused-preset-name = Nothing was saved: a name has 1 to { $limit } characters, and not only punctuation.
refused-preset-name-taken = Nothing was saved: “{ $name }” already has a meaning in rules. Choose another name.
refused-too-many-presets = Nothing was saved: a server keeps { $limit } presets at most. Make room with `/presets delete`.
refused-no-such-preset = This server has saved no preset called “{ $name }”.
