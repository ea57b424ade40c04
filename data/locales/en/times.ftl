## Start times and time zones

start-weekly = { $when }, every week
start-examples = Try `20:30`, `friday 8pm`, `Jan 31 19:00` or `in 45 minutes`.
refused-start-word = I cannot read that time: I do not understand “{ $word }” in it. { start-examples }
refused-start-clock = I find no time of day in that. { start-examples }
refused-start-impossible = There is no such date or time. { start-examples }
refused-start-days = Those days do not agree. Give just the date, or just the day.
refused-start-range = The time must be still to come, and within { $days } days. Unless you name a time zone I use the server's, which `/settings` shows.
refused-start-skipped = The clocks go forward then, and skip { $time }. Choose an earlier or a later time.
refused-start-unsure =
    That could be more than one time. Choose from the list as you type, or copy one of these:
    { $readings }
refused-zone-unknown = I do not know that time zone. Type your country, a large city, the time on your clock now or an offset such as UTC+8, and choose from the list.
refused-zone-unsure =
    That could be more than one time zone. Choose from the list as you type, or copy one of these:
    { $readings }

## What people type. Each line is `meaning: word, word`, and every language's words are always read.
## Meanings are not translated, and a language has as many lines as it needs.

# The meanings are those of data/times/grammar.py. Babel supplies the usual names of weekdays, months
# and parts of the day. A word listed here loses Babel's meaning, and may be listed under several.
# `refused` is for words whose parts would be misread: 每日 is not every Sunday.
time-words =
    ignored: the, of, and, around, about, ish, sharp, starting, start, starts, from
    at: at, @, t
    on: on, -
    in: in, after, +
    later: later, from now, time
    today: today
    today night: tonight, tonite
    tomorrow: tomorrow, tmr, tmrw, tmw, tomorow, tommorow, tommorrow
    2 day: day after tomorrow
    this: this, this coming, coming
    next: next
    this-week: this week
    next-week: next week
    week-after: week after next
    every: every, each
    every week: weekly
    tuesday: tues
    wednesday: weds
    thursday: thur, thurs
    every monday: mondays
    every tuesday: tuesdays
    every wednesday: wednesdays
    every thursday: thursdays
    every friday: fridays
    every saturday: saturdays
    every sunday: sundays
    september: sept
    th: st, nd, rd, th
    am: a.m, a
    pm: p.m, p
    night: nite, eve
    noon: midday
    oclock: o'clock, oclock, o clock
    past: past
    to: to, till
    30 minute past: half past, half
    15 minute: quarter, a quarter, quarter of an hour, a quarter of an hour
    half: half, a half, half a, half an
    week: week, weeks, wk, wks, w
    day: day, days, d
    hour: hour, hours, hr, hrs, h
    minute: minute, minutes, min, mins, m
    1 week: a week
    1 day: a day
    1 hour: an hour, a hour
    1 minute: a minute
    1: one
    2: two, a couple
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    15: fifteen
    20: twenty
    30: thirty
    45: forty-five, forty five

zone-words = zone: time, time zone, standard time, daylight time, summer time

# An abbreviation means its region's clocks, summer and winter. One under several zones is offered.
zone-abbreviations =
    America/New_York: ET, EST, EDT
    America/Chicago: CT, CST, CDT
    America/Denver: MT, MST, MDT
    America/Phoenix: MST
    America/Los_Angeles: PT, PST, PDT
    America/Anchorage: AKST, AKDT
    Pacific/Honolulu: HST
    America/Halifax: AST, ADT
    America/Puerto_Rico: AST
    America/St_Johns: NST, NDT
    America/Sao_Paulo: BRT
    UTC: UTC, GMT
    Europe/London: GMT, BST
    Europe/Lisbon: WET, WEST
    Europe/Berlin: CET, CEST
    Europe/Athens: EET, EEST
    Europe/Moscow: MSK
    Africa/Lagos: WAT
    Africa/Maputo: CAT
    Africa/Nairobi: EAT
    Africa/Johannesburg: SAST
    Asia/Riyadh: AST
    Asia/Dubai: GST
    Asia/Karachi: PKT
    Asia/Kolkata: IST
    Europe/Dublin: IST
    Asia/Jerusalem: IST, IDT
    Asia/Bangkok: ICT
    Asia/Singapore: SGT
    Asia/Kuala_Lumpur: MYT
    Asia/Manila: PHT
    Asia/Hong_Kong: HKT
    Asia/Seoul: KST
    Australia/Perth: AWST
    Australia/Adelaide: ACST, ACDT
    Australia/Darwin: ACST
    Australia/Sydney: AET, AEST, AEDT
    Australia/Brisbane: AEST
    Pacific/Auckland: NZT, NZST, NZDT

# Babel supplies countries, and the city that each zone is named after. The order is that of the offers.
zone-places =
    America/New_York: Eastern, East Coast, US, USA, America, NYC, New York City, Boston, Philadelphia, Washington, Washington DC, Atlanta, Miami, Orlando, Charlotte, Pittsburgh, Georgia
    America/Chicago: Central, US, USA, America, Houston, Dallas, Austin, San Antonio, Minneapolis, St Louis, New Orleans, Nashville, Kansas City
    America/Denver: Mountain, US, USA, America, Salt Lake City, Albuquerque, Colorado
    America/Los_Angeles: Pacific, West Coast, US, USA, America, LA, SF, San Francisco, San Diego, San Jose, Seattle, Portland, Las Vegas, Sacramento, California, Washington
    America/Phoenix: US, USA, America, Arizona, Tucson
    America/Anchorage: US, USA, America, Alaska
    Pacific/Honolulu: US, USA, America, Hawaii
    Europe/London: UK, Britain, Great Britain, British, England, Scotland, Wales, Manchester, Birmingham, Liverpool, Leeds, Glasgow, Edinburgh
    Europe/Berlin: Central European, Munich, Hamburg, Frankfurt, Cologne
    Europe/Paris: Lyon, Marseille
    Europe/Madrid: Barcelona, Seville
    Europe/Rome: Milan, Naples, Turin
    Europe/Amsterdam: Holland, Rotterdam
    Europe/Zurich: Geneva
    Europe/Athens: Eastern European
    Europe/Kyiv: Kiev, Ukraine, Kharkiv
    Europe/Istanbul: Ankara
    Europe/Moscow: Saint Petersburg
    America/Toronto: Montreal, Ottawa, Quebec
    America/Vancouver: British Columbia
    America/Edmonton: Calgary
    America/Halifax: Atlantic
    America/Mexico_City: Guadalajara
    America/Sao_Paulo: Rio, Rio de Janeiro, Brasilia, Belo Horizonte
    America/Costa_Rica: San Jose
    Asia/Hong_Kong: HK, Kowloon
    Asia/Shanghai: China, Beijing, Peking, Guangzhou, Shenzhen, Chengdu, Chongqing, Wuhan, Tianjin, Hangzhou, Nanjing, Xi'an, Xiamen, Harbin
    Asia/Taipei: Kaohsiung, Taichung, Tainan, Taoyuan, Hsinchu
    Asia/Singapore: SG
    Asia/Kuala_Lumpur: KL, Penang, Johor Bahru
    Asia/Manila: Cebu, Davao, Quezon City
    Asia/Macau: Macao
    Asia/Tokyo: Osaka, Kyoto, Nagoya, Yokohama, Sapporo, Fukuoka, Kobe
    Asia/Seoul: Korea, Busan
    Asia/Jakarta: Java, Sumatra
    Asia/Bangkok: Chiang Mai
    Asia/Ho_Chi_Minh: Hanoi, Saigon, Ho Chi Minh City, Da Nang
    Asia/Yangon: Myanmar, Burma
    Asia/Kolkata: Delhi, New Delhi, Mumbai, Bombay, Calcutta, Bangalore, Bengaluru, Chennai, Hyderabad, Pune, Ahmedabad
    Asia/Tbilisi: Georgia
    Asia/Karachi: Lahore, Islamabad
    Asia/Dubai: UAE, Abu Dhabi
    Asia/Riyadh: Jeddah, Mecca
    Asia/Qatar: Doha
    Asia/Jerusalem: Tel Aviv
    Africa/Lagos: Abuja
    Africa/Johannesburg: Cape Town, Durban, Pretoria
    Australia/Sydney: Canberra
    Australia/Brisbane: Queensland, Gold Coast
    Australia/Adelaide: South Australia
    Australia/Perth: Western Australia
    Pacific/Auckland: New Zealand, Wellington, Christchurch
