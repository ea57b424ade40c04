answer-refused = Discord が私の返信を受け付けませんでした。サーバーでは AutoMod が返信中の語句をブロックしていることがあります。モデレーターに確認を頼んでください。
refused-made-private = Discord が卓をあなたにしか表示しなかったため、卓を片付けました。低速モード、AutoMod、サーバーの認証レベルなどが原因です。DM で遊ぶか、私を追加してもらってください：<{ $link }>
permission-connect = 接続
refused-unposted = Discordに投稿を拒否されたため、卓を閉じました。AutoModが単語をブロックしている可能性があります。モデレーターが確認できます。
