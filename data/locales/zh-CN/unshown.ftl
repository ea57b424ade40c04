answer-refused = Discord 没有接受我的回复。在服务器里，可能是 AutoMod 屏蔽了其中的某个词，可以请管理员查看。
refused-made-private = Discord 只让你看到这张牌桌，所以我把它撤掉了。原因可能是慢速模式、AutoMod 或服务器的验证级别。请私信我来玩，或请人添加我：<{ $link }>
permission-connect = 连接
refused-unposted = Discord 不让我发出牌桌，所以我已把它关闭。可能是 AutoMod 屏蔽了其中某个词，可请管理员检查。
