answer-refused = Discord 沒有接受我的回覆。在伺服器裡，可能是 AutoMod 封鎖了其中的某個字詞，可以請管理員查看。
refused-made-private = Discord 只讓你看到這張牌桌，所以我把它撤掉了。原因可能是慢速模式、AutoMod 或伺服器的驗證等級。請私訊我來玩，或請人加入我：<{ $link }>
permission-connect = 連接
refused-unposted = Discord 不讓我貼出牌桌，所以我已把它關閉。可能是 AutoMod 封鎖了其中某個詞，可請管理員檢查。
