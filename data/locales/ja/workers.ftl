refused-server-unknown = Discord からこのサーバーの情報を取得できませんでした。もう一度お試しください。
