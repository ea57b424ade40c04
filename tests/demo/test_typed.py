import pytest

from cli.demo.typed import NotUnderstood, read_command


def command(name, **types):
    levels = [{"name": "Easy going", "value": "easy"}]
    options = [
        {"name": option, "type": kind, "choices": levels if option == "level" else []}
        for option, kind in types.items()
    ]
    return {"path": name.split(), "commandId": "1", "schemaFingerprint": "", "options": options}


COMMANDS = [
    command("daidi start", computers="integer", level="string", hints="boolean", invite_2="user"),
    command("daidi play", cards="string"),
    command("daidi pass"),
    command("stats", member="user"),
]


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("/daidi start computers:3", "daidi start", {"computers": "3"}),
        ("  /DaiDi   START Computers : 3\n", "daidi start", {"computers": "3"}),
        ("／daidi start computers：３", "daidi start", {"computers": "3"}),
        ("/daidi start 2 hints:False", "daidi start", {"computers": "2", "hints": False}),
        ("/daidi start level:easy going", "daidi start", {"level": "easy"}),
        ("/daidi play cards:3d 3s", "daidi play", {"cards": "3d 3s"}),
        ("/daidi play pair of 7s", "daidi play", {"cards": "pair of 7s"}),
        ("/daidi play 3:spades: 4 :hearts:", "daidi play", {"cards": "3:spades: 4 :hearts:"}),
        ("/daidi start invite_2:Mei", "daidi start", {"invite_2": "7"}),
        ("/daidi pass", "daidi pass", {}),
        ("/stats member:@Mei", "stats", {"member": "7"}),
    ],
)
def test_a_typed_command_becomes_the_pickers_request(line, name, options):
    request = read_command(line, COMMANDS, {"mei": 7})
    assert (request["path"], request["options"]) == (name.split(), options)


def test_chat_is_no_command():
    assert read_command("try /daidi pass", COMMANDS, {}) is None


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/daidi", "no such command"),
        ("/daidi pass now", "takes no options"),
        ("/daidi start bots:3", "no option `bots`. It has `computers`, `level`, `hints`"),
    ],
)
def test_a_mistyped_command_is_told_why(line, reason):
    with pytest.raises(NotUnderstood, match=reason):
        read_command(line, COMMANDS, {})
