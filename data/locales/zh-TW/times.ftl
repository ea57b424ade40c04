## Start times and time zones

start-weekly = { $when } 起每週
start-examples = 可以寫 `20:30`、`明天晚上八點`、`1月31日 19:00` 或 `45分鐘後`。
refused-start-word = 看不懂這個時間裡的「{ $word }」。{ start-examples }
refused-start-clock = 看不出是幾點。{ start-examples }
refused-start-impossible = 沒有這個日期或時間。{ start-examples }
refused-start-days = 日子前後對不上。請只寫日期，或只寫星期幾。
refused-start-range = 時間必須在未來 { $days } 天之內。沒有註明時區的話，我依伺服器時區解讀，可用 `/settings` 查看。
refused-start-skipped = 那天時鐘會往前撥，沒有 { $time }。請選早一點或晚一點的時間。
refused-start-unsure =
    這可能是好幾個時間。請在輸入時從清單選擇，或複製其中一個：
    { $readings }
refused-zone-unknown = 找不到這個時區。請輸入國家或地區、大城市、你那裡現在的時間，或 UTC+8 這樣的時差，再從清單選擇。
refused-zone-unsure =
    這可能是好幾個時區。請在輸入時從清單選擇，或複製其中一個：
    { $readings }

## What people type. The English catalogue explains these lists.

time-words =
    ignored: 的, 個, 在, 於, 起, 整, 左右, 大約, 準時, 開始, 開打, 吧
    refused: 每日, 每月, 每個月, 本月, 這月, 這個月, 下月, 下個月
    in: 過, 再過, 再
    later: 後, 之後, 以後
    today: 今天, 今日
    today night: 今晚
    today am: 今早
    tomorrow: 明天, 明日, 聽日
    tomorrow night: 明晚, 聽晚
    tomorrow am: 明早
    2 day: 後天, 後日
    3 day: 大後天
    this-week: 這, 本
    next-week: 下
    week-after: 下下
    every: 每, 每逢, 逢
    monday: 禮拜一
    tuesday: 禮拜二
    wednesday: 禮拜三
    thursday: 禮拜四
    friday: 禮拜五
    saturday: 禮拜六
    sunday: 禮拜日, 禮拜天, 星期天, 週天
    year: 年
    month: 月
    th: 日, 號
    am: 凌晨, 早, 早晨
    morning: 上午
    noon: 中午
    pm: 傍晚
    night: 晚, 晚間, 夜晚, 夜裡, 半夜, 深夜
    oclock: 點, 點鐘, 時
    plus: 過
    15 minute: 一刻, 一刻鐘
    45 minute: 三刻
    half: 半
    week: 週, 星期, 禮拜
    day: 天
    hour: 小時, 鐘頭
    minute: 分, 分鐘

zone-words = zone: 時間, 標準時間, 時區

zone-abbreviations = Asia/Taipei: CST

zone-places =
    Asia/Taipei: 臺灣, 臺北, 新北, 桃園, 新竹, 台中, 臺中, 台南, 臺南, 高雄
    Asia/Hong_Kong: 九龍
    Asia/Macau: 澳門
    Asia/Shanghai: 中國, 中國大陸, 北京, 廣州, 深圳, 重慶, 廈門
    Asia/Seoul: 韓國
    Asia/Kolkata: 德里, 新德里, 孟買
    Asia/Ho_Chi_Minh: 河內
    America/Los_Angeles: 美西, 舊金山, 西雅圖
    America/Chicago: 休士頓
    America/New_York: 美東, 波士頓
