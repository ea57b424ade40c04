tutorial-title = **锄大地新手教程** · { $step }/{ $steps }
tutorial-open = 谁先出完牌谁赢。3 最小，2 最大，花色从小到大是 ♦ ♣ ♥ ♠。开局先出全场最小的牌：把它打出来吧。
tutorial-beat = 我出 **Q♣**。你得跟同样的张数，还要比我大。压我！
tutorial-pass = 我出 **A♠**。你只有 2♠ 管得上，不过你随时可以不出，把好牌留着。这次先不出。
tutorial-pair = 你不要，这一轮就归我，我可以随便出。我出对子 **5♦ 5♠**，只有更大的对子才管得上。
tutorial-lead = 我不要，该你领出了。五张点数相连叫**顺子**，比如你的 7 到 J。但最后一手不能单出 2♠。先出哪一手？
tutorial-five =
    2♠ 没人管得上，还是你出。五张牌型从小到大：
    - **顺子**：五张点数相连
    - **同花**：五张同一花色
    - **葫芦**：三张带一对
    - **金刚**：四张同点，再带任意一张
    - **同花顺**：同一花色的顺子

    点 **{ button-pick }** 组出你的顺子。
tutorial-stranded = 这样你就只剩 2♠，赢不了了。
tutorial-try-again = ❌ { $why }再试试。
tutorial-done = 🏆 **你赢了！** 我还剩 { $cards }，每张算一份底分，要付你 { $count } 筹码。接下来和三个简单的电脑实战一局吧。
tutorial-pick = 任何牌型都能这样组。点选全部五张，再点绿色按钮一把出完！
tutorial-not-out = 可以这样出，但五张一起出就直接赢了。
button-tutorial-start = 实战一局
