command-help = 從這裡開始：開玩、學規則、看看我會做什麼
help =
    { "" }**Big Zebra** · 籌碼不是真錢
    💡 **提示**會建議怎麼出，**覆盤**會指出你錯過了什麼。
    -# 開桌：`/daidi start` `/zebra start`
    -# 用實體牌玩：`/score start`
    -# 戰績：`/leaderboard` `/settle`
    -# 個人：`/preferences` `/privacy`
help-alt = 單張、對子和順子
help-this-table = 這個頻道正在玩{ $game }：{ $terms }
help-contact = 有問題嗎？請聯絡 { $contact }
button-tutorial = 學大老二
button-rules-of = { $game }規則
button-privacy = 隱私權政策

command-preferences = 你的個人設定：圖片、私訊、語言等
command-preferences-pictures = 顯示圖片，關閉則只有文字
command-preferences-four-colour = 四種花色各用一種顏色
command-preferences-by-suit = 手牌依花色排，不依點數
command-preferences-auto-pass = 沒牌可出時，隨機等一下再幫我喊過
command-preferences-dms = 用私訊傳手牌。關閉則顯示在頻道裡，只有你看得到
command-preferences-language = 私人訊息使用的語言
preferences = **你的個人設定**：點一下即可切換。
prefer-pictures = 圖片
prefer-four-colour = 四色牌
prefer-by-suit = 依花色排
prefer-auto-pass = 自動過
prefer-dms = 私訊

command-settings = 查看或修改這個伺服器或群組的預設值
command-settings-rules = 預設規則：一套玩法加上個別設定，例如 taiwan bombs=on，或 carry
command-settings-stake = 預設底注
command-settings-max-stake = 每桌底注的上限
command-settings-turn-seconds = 每手預設的秒數
command-settings-max-turn-seconds = 每桌每手秒數的上限
command-settings-language = 公開訊息使用的語言
command-settings-chip-name = 籌碼在這裡的名稱，例如花生
command-settings-time-zone = 日、週、月依哪個時區計算：輸入城市（例如台北）或 UTC+8
command-settings-call-role = 牌桌缺人時要通知的身分組
command-settings-call-nobody = 不再通知任何身分組
command-settings-allow-channel = 把頻道加入可開桌的清單
command-settings-disallow-channel = 把頻道移出可開桌的清單
command-settings-all-channels = 恢復成所有頻道都能開桌
command-settings-reset = 把所有設定恢復原狀（已儲存的玩法會保留）
settings =
    { "" }**伺服器設定**：適用於之後開的牌桌，時區則立即生效。
    { $rules }
    - 底注：{ $stake }，上限 { $highest }
    - 每手時限：{ $time }，上限 { $longest }
    - 語言：{ $language }
    - 時區：{ $zone }，現在是 { $now }
    - 籌碼名稱：{ $chips }
    - 缺人時通知：{ $role }
    - 頻道：{ $channels }
settings-any-channel = 不限
settings-no-role = 無
settings-role-silent = 要在該身分組的設定裡允許任何人提及它，成員才會收到通知。
refused-settings = 沒有任何變更。{ $why }
refused-stake-above-most = 預設底注 { $stake } 會超過上限 { $highest }。請調低 `stake`，或調高 `max_stake`。
refused-turn-above-most = 預設的每手 { $seconds } 秒會超過上限 { $longest } 秒。請調低 `turn_seconds`，或調高 `max_turn_seconds`。
refused-call-everyone = 我不會通知整個伺服器。請選一個讓玩家加入的身分組。
refused-channel-not-listed = 那個頻道不在清單上，或是清單上的最後一個。用 `allow_channel` 指定可以玩的頻道，或用 `all_channels` 全部開放。
refused-too-many-channels = 清單最多 { $limit } 個頻道。
name-max-turn-seconds = 每手秒數上限
name-time-zone = 時區
name-call-role = 通知身分組
name-call-nobody = 不通知
