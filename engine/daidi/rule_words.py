"""The words in which people type house rules, beside the names that records use.

An underscore stands for a space, which may also be left out.
"""

from __future__ import annotations

PRESETS = {
    "classic": "經典 经典 クラシック klasik",
    "hong_kong": "hk 香港 港式 ホンコン",
    "taiwan": "台灣 臺灣 台湾 台式 タイワン",
    "taiwan_online": "台灣_線上 臺灣_線上 台湾_线上 台湾_オンライン",
    "pusoy_dos": "pusoy 菲律賓 菲律宾 プソイ_ドス",
    "capsa": "capsa_banting 印尼 チャプサ",
}

SETTINGS = {
    "suits": "suit_order 花色_順序 花色_顺序 スート_の_順 urutan_kembang",
    "straights": "順子 顺子 ストレート seri",
    "flush": "flushes 同花 フラッシュ",
    "same_kind": "同牌型 同役_縛り paket_sejenis",
    "bombs": "bomb 炸彈 炸弹 ボム bom",
    "triples": "三條 三条 三张 スリーカード tris",
    "lock_out": "過牌_鎖定 过牌_锁定 パス_縛り kunci_pas",
    "last_card": "頂大 顶大 报单_顶大 ラスト_1枚 wajib_jaga",
    "two_of_spades": "黑桃二_限制 スペード2_制限 larangan_dua_sekop",
    "draw_on_pass": "過牌_抽牌 过牌_摸牌 パス_で_ドロー ambil_saat_pas",
    "hand_size": "手牌_張數 手牌_张数 手札_の_枚数 jumlah_kartu",
    "penalty": "剩牌_加倍 剩牌_翻倍 ペナルティ denda",
    "winner_leads": "贏家_先出 赢家_先出 勝者_が_親 pemenang_jalan_dulu",
    "twos_held": "留二_加倍 留二_翻倍 2_残り sisa_kartu_dua",
    "two_finish": "finish_on_a_2 尾二_加倍 尾二_翻倍 2_上がり tutup_dengan_dua",
    "careless_pays": "包賠 包赔 責任_払い lalai_menanggung",
    "pays": "who_is_paid 結算_方式 结算_方式 精算_方法 pembayaran",
    "dragon": "dragons 一條龍 一条龙 ドラゴン naga",
    "spare_card": "多餘_的_牌 多余_的_牌 余り札 kartu_lebih",
    "redeal": "redeals 爛牌_重發 烂牌_重发 重新_發牌 重新_发牌 配り直し bagi_ulang kocok_ulang",
    "play_on": "playing_on play_for_places 打到底 順位戦 main_terus",
}

VALUES = {
    "on": "true yes 1 開 开 開啟 开启 是 有 あり 有り オン ya aktif nyala",
    "off": "false no 0 關 关 關閉 关闭 否 無 无 なし 無し オフ tidak mati nonaktif",
    "in_order": "依序 按顺序 順番_どおり berurutan",
    "poker": "撲克 扑克 ポーカー",
    "hong_kong": PRESETS["hong_kong"],
    "taiwan": PRESETS["taiwan"],
    "all": "全部 すべて semua",
    "top_card": "最大_的_牌 最強_の_1枚 kartu_tertinggi",
    "suit": "花色 スート kembang",
    "flat": "off no 不加倍 不翻倍 關 关 なし rata",
    "winner": "贏家 赢家 勝者 pemenang",
    "everyone": "所有人 全員 semua_pemain semua",
}

# Before a setting, these turn it off.
WITHOUT = "no without 沒有 没有 無 无 不要 tanpa"
FILLERS = "preset rules rule and with 規則 规则 玩法 ルール aturan dan dengan"
