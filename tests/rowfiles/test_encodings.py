import base64
import json
import random

import pytest

from app.core.errors import Invalid
from app.files.rows.decoding import decode
from tests.support.board_files import Command, write_board
from tests.support.editing import make_board
from tests.support.evidence import make_dataset, rows_in

PREVIEW = "query($file: RowFileInput!) { previewRows(file: $file, first: 100) { rows { input } } }"
WESTERN = [
    "Café",
    "It is 25°C",
    "Où est ma commande ? J’ai déjà payé 12 €.",
    "Die Größe passt nicht, „zu groß“ für mich.",
    "¿Cuándo llegará mi pedido, señor?",
    "It’s “fine” – but I paid £20 twice",
]
FOREIGN = [
    ("windows-1251", "Где мой заказ? Я уже оплатил его."),
    ("windows-1253", "Πού είναι η παραγγελία μου;"),
    ("gbk", "我的订单在哪里？我已经付款了。"),
    ("shift_jis", "注文した商品がまだ届きません。"),
    ("euc-kr", "주문한 상품이 아직 안 왔어요."),
    ("windows-1250", "Gdzie jest moje zamówienie? Już zapłaciłem."),
    ("windows-1250", "Kde je moje objednávka? Už jsem ji včera zaplatil, děkuji."),
    ("windows-1254", "Siparişim nerede? Ödemeyi dün yaptım."),
    ("koi8-r", "Где мой заказ? Я уже оплатил его."),
    ("mac-roman", "Où est ma commande ? Elle a déjà été payée."),
    ("cp850", "Die Größe passt nicht für mich."),
]


def table(*texts):
    return "input,expected\n" + "".join(f'"{text}",yes\n' for text in texts)


def upload(data, **options):
    return {"base64": base64.b64encode(data).decode(), **options}


async def inputs(api, data, **options):
    preview = (await api.query(PREVIEW, file=upload(data, **options)))["previewRows"]
    return [row["input"] for row in preview["rows"]]


async def test_western_files_need_no_encoding(api):
    for texts in [*([text] for text in WESTERN), WESTERN * 15]:
        for encoding in ("cp1252", "utf-8", "utf-8-sig", "utf-16"):
            assert await inputs(api, table(*texts).encode(encoding)) == texts


async def test_other_encodings_are_refused_until_they_are_named(api):
    board = await make_board(api)
    for encoding, text in FOREIGN:
        for texts in (["Hi", text], ["Hi", *[text] * 99]):
            data = table(*texts).encode(encoding)
            [error] = await api.refused("importRows", boardId=board["id"], file=upload(data))
            assert error["code"] == "BAD_ENCODING"
            assert error["message"].startswith("Line 3: ") and "`encoding`" in error["message"]
            assert await inputs(api, data, encoding=encoding) == texts
            assert await inputs(api, table(*texts).encode(), encoding=encoding) == texts
    dataset = await make_dataset(api, file=upload(table("Заказ").encode("cp1251"), encoding="cp1251"))
    assert [row["input"] for row in await rows_in(api, dataset)] == ["Заказ"]


async def test_a_stray_byte_in_utf_8_is_refused_with_its_line(api):
    board = await make_board(api)
    for text in [*WESTERN, *dict(FOREIGN).values()]:
        data = table(text, "Hi").replace("\n", "\r\n").encode() + b"it\x92s,no\r\n"
        [error] = await api.refused("importRows", boardId=board["id"], file=upload(data))
        assert error["message"].startswith("Line 4: The byte 0x92 is not UTF-8")


def test_a_stray_byte_anywhere_never_garbles_utf_8():
    chance = random.Random(1)
    for _ in range(300):
        text = table(*chance.choices([*WESTERN, *dict(FOREIGN).values()], k=chance.randint(1, 3)))
        place = chance.randrange(1, len(text))
        with pytest.raises(Invalid, match="is not UTF-8"):
            decode(text[:place].encode() + bytes([chance.randrange(128, 256)]) + text[place:].encode())


def test_a_few_rows_far_into_a_file_decide_its_encoding():
    english = ["Where is my order?"] * 2_000
    for encoding, text in FOREIGN:
        with pytest.raises(Invalid, match="Line 2002"):
            decode(table(*english, text).encode(encoding))
    for text in WESTERN:
        assert decode(table(*english, text).encode("cp1252")).text == table(*english, text)


async def test_the_preview_says_when_the_encoding_was_a_guess(api):
    query = "query($file: RowFileInput!) { previewRows(file: $file) { guessedEncoding } }"
    text = table(*WESTERN)
    for file, guessed in [
        (upload(text.encode("cp1252")), "windows-1252"),
        (upload(text.encode("cp1252"), encoding="cp1252"), None),
        (upload(text.encode("utf-16")), None),
        (upload(text.encode()), None),
    ]:
        assert (await api.query(query, file=file))["previewRows"]["guessedEncoding"] == guessed


async def test_a_wrong_or_unknown_encoding_is_refused(api):
    board = await make_board(api)
    for name in ("klingon", "base64", "punycode", "", "a\x00b"):
        [error] = await api.refused(
            "importRows", boardId=board["id"], file=upload(b"input\na", encoding=name)
        )
        assert error["field"] == ["file", "encoding"]
    file = upload(b"input\n\x81\n", encoding="gbk")
    [error] = await api.refused("importRows", boardId=board["id"], file=file)
    assert error["message"].startswith("Line 2: The byte 0x81 is not gbk")


@pytest.fixture
def command(environment, capsys):
    return Command(environment, capsys)


def test_a_board_file_names_the_encoding_of_its_files(command, fake, tmp_path):
    (tmp_path / "rows.csv").write_bytes(table("我的订单在哪里？").encode("gbk"))
    (tmp_path / "prompt.txt").write_bytes("Ответь на вопрос: {{input}}".encode("cp1251"))
    keys = {"columns": [{"prompt": {"file": "prompt.txt"}}], "rows": {"file": "rows.csv", "encoding": "gbk"}}
    refused = command.run(write_board(tmp_path, fake, **keys))
    assert refused.status == 2 and "prompt.txt: Line 1" in refused.stderr and "`encoding`" in refused.stderr
    assert "no encoding `x`" in command.run(write_board(tmp_path, fake, encoding="x", **keys)).stderr
    assert command.run(write_board(tmp_path, fake, encoding="windows-1251", **keys)).status == 0
    assert [call.prompt for call in fake.calls] == ["Ответь на вопрос: 我的订单在哪里？"]


def test_the_command_names_each_file_whose_encoding_was_a_guess(command, fake, tmp_path):
    (tmp_path / "rows.csv").write_bytes(table(*WESTERN).encode("cp1252"))
    (tmp_path / "prompt.txt").write_bytes("Réponds à la question : {{input}}".encode("cp1252"))
    board = write_board(tmp_path, fake, columns=[{"prompt": {"file": "prompt.txt"}}], rows="rows.csv")
    said = command.run(board).stderr
    for name in ("rows.csv", "prompt.txt"):
        assert f"{name} is not UTF-8, and was read as windows-1252" in said
    assert "was read as" not in command("run", board, "--encoding", "cp1252").stderr


def test_the_commands_take_the_encoding_of_the_file_itself(command, fake, tmp_path):
    lab = {"lab": {"kind": "openai", "base_url": fake.url, "default_model": "small"}}
    text, path = "Никогда не груби покупателю, даже если он не прав", tmp_path / "file.json"
    cases = [{"sample_input": "Hi", "expected_verdict": "ALLOW"}]
    for words, content in [
        (["run"], {"columns": [{"prompt": text}], "rows": ["a"]}),
        (["rules", "test"], {"rules": [{"statement": text, "test_cases": cases}]}),
    ]:
        path.write_bytes(json.dumps({"providers": lab, **content}, ensure_ascii=False).encode("cp1251"))
        refused = command(*words, path)
        assert refused.status == 2 and "--encoding" in refused.stderr
        fake.calls.clear()
        command(*words, path, "--encoding", "windows-1251")
        assert text in json.dumps(fake.calls[0].body, ensure_ascii=False)


async def test_a_named_encoding_applies_to_bytes_that_pass_for_utf_8(api):
    for encoding, text in [("iso-2022-jp", "注文した商品"), ("utf-16-le", "Hi"), ("utf-16-be", "Заказ")]:
        for saved_as in (encoding, "utf-8"):
            assert await inputs(api, table(text).encode(saved_as), encoding=encoding) == [text]


async def test_a_ctrl_z_at_the_end_is_no_row(api):
    assert await inputs(api, b"input\r\na\r\n\x1a") == ["a"]
