## When Discord refuses an answer, or hides it.

answer-refused = Discord would not take my answer. In a server, AutoMod may be blocking one of its words, which a moderator can check.
refused-made-private = Discord showed the table only to you, so I have taken it away. Slowmode, AutoMod or the server's verification level can be why. Play in my DM, or have me added: <{ $link }>
permission-connect = Connect
refused-unposted = Discord would not let me post the table, so I have closed it. AutoMod may be blocking one of its words, which a moderator can check.
