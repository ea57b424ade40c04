computers-easy = CPUアヒル, CPUヒツジ, CPUパンダ, CPUコアラ, CPUパグ
computers-normal = CPUシカ, CPUラッコ, CPUネコ, CPUヤギ, CPUタヌキ
computers-expert = CPUヒョウ, CPUキツネ, CPUフクロウ, CPUクマ, CPUタカ
computers-master = CPUシャチ, CPUトラ, CPUシシ, CPUサメ, CPUコブラ
computer-with-level = { $name }（{ $level }）
