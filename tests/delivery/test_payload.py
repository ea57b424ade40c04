"""What an edit says of a message's files."""

from messaging.payload import pack
from screens.panel import Download, Panel


def test_an_edit_without_a_picture_takes_away_any_that_overtook_it():
    assert pack(Panel("Bob to play"), shown=Panel("Ann to play")).body["attachments"] == []


def test_a_file_that_is_shown_already_is_not_uploaded_again():
    shown = Panel("Deal 1", download=Download("deal.json", b"{}"))
    payload = pack(shown._replace(text="Deal 1, void"), shown)
    assert "attachments" not in payload.body and not payload.files
