refused-server-unknown = Discord did not tell me about this server in time. Please try again.
