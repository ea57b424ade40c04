computers-easy = 电脑小鸭, 电脑绵羊, 电脑熊猫, 电脑考拉, 电脑巴哥
computers-normal = 电脑小鹿, 电脑水獭, 电脑花猫, 电脑山羊, 电脑海豹
computers-expert = 电脑山猫, 电脑狐狸, 电脑夜枭, 电脑灰狼, 电脑猎鹰
computers-master = 电脑虎鲸, 电脑猛虎, 电脑雄狮, 电脑鲨鱼, 电脑蛟龙
computer-with-level = { $name }（{ $level }）
