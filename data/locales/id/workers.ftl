refused-server-unknown = Discord tidak memberitahuku tentang server ini tepat waktu. Silakan coba lagi.
