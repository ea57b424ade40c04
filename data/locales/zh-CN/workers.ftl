refused-server-unknown = Discord 未能及时提供此服务器的信息，请再试一次。
