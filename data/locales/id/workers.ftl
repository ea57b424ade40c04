refused-server-unknown = Discord tidak memberi tahu saya tentang server ini tepat waktu. Silakan coba lagi.
