## Start times and time zones

start-weekly = { $when } から毎週
start-examples = `20:30`、`金曜 20時`、`1月31日 19:00`、`45分後` のように入力してください。
refused-start-word = その時刻は読めません。「{ $word }」の意味がわかりませんでした。{ start-examples }
refused-start-clock = 何時なのかが読み取れません。{ start-examples }
refused-start-impossible = その日付や時刻は存在しません。{ start-examples }
refused-start-days = 日の指定が食い違っています。日付か曜日のどちらかだけにしてください。
refused-start-range = これから{ $days }日以内の時刻にしてください。タイムゾーンの指定がなければ、サーバーのもの（`/settings` で確認）で解釈します。
refused-start-skipped = その日は時計が進められるため、{ $time } は存在しません。前後の時刻にしてください。
refused-start-unsure =
    複数の時刻に読めます。入力中に出るリストから選ぶか、次のどれかをコピーしてください。
    { $readings }
refused-zone-unknown = そのタイムゾーンは見つかりません。国名、大都市、いまの時刻、UTC+9 のような時差のどれかを入力して、リストから選んでください。
refused-zone-unsure =
    当てはまるタイムゾーンが複数あります。入力中に出るリストから選ぶか、次のどれかをコピーしてください。
    { $readings }

## What people type. The English catalogue explains these lists.

time-words =
    ignored: の, に, は, から, より, 頃, ごろ, くらい, ぐらい, 開始, スタート, ちょうど, です
    refused: 次の日, 次の月
    in: あと, 今から
    later: 後
    today: 今日, きょう, 本日
    today night: 今夜, 今晩, こんや
    today am: 今朝
    tomorrow: 明日, あした, あす
    tomorrow night: 明晩
    tomorrow am: 明朝
    2 day: 明後日, あさって
    3 day: 明々後日, しあさって
    next: 次, 今度
    this-week: 今週
    next-week: 来週
    week-after: 再来週
    every week: 毎週
    monday: 月曜, 月
    tuesday: 火曜
    wednesday: 水曜
    thursday: 木曜
    friday: 金曜
    saturday: 土曜
    sunday: 日曜, 日
    year: 年
    month: 月
    th: 日
    am: 早朝, 未明
    morning: 午前
    pm: 夕方
    night: 晩, よる, 深夜
    oclock: 時, じ
    half: 半
    week: 週間
    day: 日後
    hour: 時間
    minute: 分

zone-words = zone: 時間, 標準時

zone-abbreviations = Asia/Tokyo: JST

zone-places =
    Asia/Tokyo: 大阪, 京都, 名古屋, 横浜, 札幌, 福岡, 神戸, 仙台, 広島, 沖縄, 那覇
    Asia/Seoul: 韓国, 釜山
    Asia/Shanghai: 中国, 北京, 広州, 大連
    Asia/Kolkata: デリー, ニューデリー, ムンバイ
    Asia/Ho_Chi_Minh: ハノイ
    Asia/Makassar: バリ
    Pacific/Honolulu: アメリカ, 米国, ハワイ
    America/Los_Angeles: アメリカ, 米国, 太平洋, サンフランシスコ, シアトル, ラスベガス
    America/Denver: アメリカ, 米国
    America/Chicago: アメリカ, 米国, ヒューストン, ダラス
    America/New_York: アメリカ, 米国, 米国東部, ボストン
    Europe/London: 英国
