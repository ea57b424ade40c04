from random import Random

import pytest

from data.saved_text import decode


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Date,José,Zoë,O’Neil"),
        ("cp932", "日付,太郎,さくら,ケン"),
        ("cp950", "日期,阿明,小華,志強"),
        ("gbk", "日期,小明,张伟,丽丽"),
        ("utf-8-sig", "Date,★Ken★,Bo,Cy"),
        ("utf-16", "Date,★Ken★,阿明,🦓"),
    ],
)
def test_what_windows_saves_in_each_of_our_languages(encoding, names):
    text = f"{names}\n" + "2024/3/14,0,3,7\n" * 500
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    ["", "DATABASE=/★Ken★/a.db", "™,Дима\n0,3", "✨Mei✨\n0", "x²,محمد\n0,3", "# coding: cp932\né"],
)
def test_utf_8_is_read_as_that_however_odd_it_looks(text):
    assert decode(text.encode()) == text


def test_any_bytes_give_some_text():
    rng = Random(1)
    for mark in (b"", b"\xff\xfe", b"\xef\xbb\xbf") * 20:
        assert decode(mark + rng.randbytes(31))
