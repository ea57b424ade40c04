settings-of-group =
    { "" }**群組設定**：每個成員都能修改，修改後會告知群組。適用於之後開的牌桌，時區則立即生效。
    { $rules }
    - 底注：{ $stake }
    - 每手時限：{ $time }
    - 語言：{ $language }
    - 時區：{ $zone }，現在是 { $now }
    - 籌碼名稱：{ $chips }
settings-changed-by = ⚙️ **{ $who }** 修改了群組設定：
settings-servers-only = 只有伺服器才有 `{ $option }`。
refused-no-settings-in-dm = 這些設定屬於伺服器或群組。你的個人設定在 `/preferences`。
choose-rules = 選擇玩法
settings-rules = - { $game }：{ $rules }
choose-stake = 底注：{ $stake }
choose-turn = 每手時限：{ $time }
choose-language = 🌐 語言：{ $language }
button-settings-zone = 時區
settings-zone-hint = 城市、UTC+8，或你那裡現在的時間
button-settings-chips = 籌碼名稱
button-settings-limits = 上限
settings-max-stake = 底注上限
settings-max-turn-seconds = 每手秒數上限
refused-settings-number = 請只用數字輸入整數，而不是「{ $typed }」。
settings-by-options = -# 身分組和頻道請用 `/settings` 的選項設定。
button-settings-reset = 恢復預設
ask-settings-reset = 要把所有設定恢復原狀嗎？已儲存的玩法會保留。
setup-recalled = 沒指定的部分沿用上一次。難度：**{ $level }**。{ $rules }
setup-usual-rules = 一般規則。
button-setup-forget = 下次用預設值
setup-forgotten = 你下次在這裡開新局時，會用普通難度和一般規則。
