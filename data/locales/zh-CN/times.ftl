## Start times and time zones

start-weekly = { $when } 起每周
start-examples = 可以写 `20:30`、`明天晚上八点`、`1月31日 19:00` 或 `45分钟后`。
refused-start-word = 看不懂这个时间里的“{ $word }”。{ start-examples }
refused-start-clock = 看不出是几点。{ start-examples }
refused-start-impossible = 没有这个日期或时间。{ start-examples }
refused-start-days = 日子前后对不上。请只写日期，或只写星期几。
refused-start-range = 时间必须在未来 { $days } 天之内。没有注明时区的话，我按服务器时区解读，可用 `/settings` 查看。
refused-start-skipped = 那天时钟会往前拨，没有 { $time }。请选早一点或晚一点的时间。
refused-start-unsure =
    这可能是好几个时间。请在输入时从列表里选择，或复制其中一个：
    { $readings }
refused-zone-unknown = 找不到这个时区。请输入国家或地区、大城市、你那里现在的时间，或 UTC+8 这样的时差，再从列表里选择。
refused-zone-unsure =
    这可能是好几个时区。请在输入时从列表里选择，或复制其中一个：
    { $readings }

## What people type. The English catalogue explains these lists.

time-words =
    ignored: 的, 个, 在, 于, 起, 整, 左右, 大约, 准时, 开始, 开打, 吧
    refused: 每日, 每月, 每个月, 本月, 这月, 这个月, 下月, 下个月
    in: 过, 再过, 再
    later: 后, 之后, 以后
    today: 今天, 今日, 今儿
    today night: 今晚
    today am: 今早
    tomorrow: 明天, 明日, 明儿
    tomorrow night: 明晚
    tomorrow am: 明早
    2 day: 后天
    3 day: 大后天
    this-week: 这, 本
    next-week: 下
    week-after: 下下
    every: 每, 每逢
    monday: 礼拜一
    tuesday: 礼拜二
    wednesday: 礼拜三
    thursday: 礼拜四
    friday: 礼拜五
    saturday: 礼拜六
    sunday: 礼拜日, 礼拜天, 星期天, 周天
    year: 年
    month: 月
    th: 日, 号
    am: 凌晨, 早, 早晨
    morning: 上午
    noon: 中午
    pm: 傍晚
    night: 晚, 晚间, 夜晚, 夜里, 半夜, 深夜
    oclock: 点, 点钟, 时
    plus: 过
    15 minute: 一刻, 一刻钟
    45 minute: 三刻
    half: 半
    week: 周, 星期, 礼拜
    day: 天, 日后
    hour: 小时, 钟头
    minute: 分, 分钟

zone-words = zone: 时间, 标准时间, 时区

zone-abbreviations = Asia/Shanghai: CST, BJT

zone-places =
    Asia/Shanghai: 中国, 中国大陆, 北京, 广州, 深圳, 成都, 重庆, 武汉, 天津, 杭州, 南京, 西安, 苏州, 长沙, 厦门, 哈尔滨
    Asia/Hong_Kong: 九龙
    Asia/Macau: 澳门
    Asia/Kolkata: 德里, 新德里, 孟买
    Asia/Ho_Chi_Minh: 河内
    America/Los_Angeles: 美西, 旧金山, 西雅图
    America/Chicago: 休斯敦
    America/New_York: 美东, 波士顿
