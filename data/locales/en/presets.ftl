## /presets: rules that a server or a group chat has saved

name-presets = presets
name-save = save
name-delete = delete
name-list = list
name-name = name
command-presets = The presets of this server or group chat
command-presets-save = Save a game's rules under a name, to use wherever a preset goes
command-presets-save-name = Such as Grandma's. A name that is already saved gets the new rules
command-presets-save-rules = A preset and single settings of either game. If left out, the Dai Di rules here
command-presets-delete = Delete a saved preset
command-presets-delete-name = The preset to delete
command-presets-list = List the saved presets
presets-saved = Saved as **{ $name }**. Anyone here can give that name as `rules`, or choose it under a lobby's Rules.
presets-deleted = **{ $name }** is deleted. Tables and default rules that were set from it stay as they are.
presets-list = **Presets saved here** · { $count } of { $limit }
presets-entry = - **{ $name }** ({ $game }): { $rules }
presets-none = There are no presets saved here. Add one with `/presets save`.
refused-preset-name = Nothing was saved: a name has 1 to { $limit } characters, and not only punctuation.
refused-preset-name-taken = Nothing was saved: “{ $name }” already has a meaning in rules. Choose another name.
refused-too-many-presets = Nothing was saved: there is room for { $limit } presets at most. Make room with `/presets delete`.
refused-no-such-preset = No preset is saved here as “{ $name }”.
presets-saved-by = ⚙️ **{ $who }** saved these rules as **{ $name }**:
presets-deleted-by = ⚙️ **{ $who }** deleted the preset **{ $name }**.
