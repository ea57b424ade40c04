computers-easy = 電腦小鴨, 電腦綿羊, 電腦熊貓, 電腦無尾熊, 電腦巴哥
computers-normal = 電腦小鹿, 電腦水獺, 電腦花貓, 電腦山羊, 電腦海豹
computers-expert = 電腦山貓, 電腦狐狸, 電腦夜梟, 電腦灰狼, 電腦獵鷹
computers-master = 電腦虎鯨, 電腦猛虎, 電腦雄獅, 電腦鯊魚, 電腦蛟龍
computer-with-level = { $name }（{ $level }）
