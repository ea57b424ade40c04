refused-server-unknown = Discord 未能及時提供此伺服器的資訊，請再試一次。
