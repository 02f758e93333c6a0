"""Whatever stands where, a promptfoo file is converted or refused, and nothing else is raised."""

import json
import random
from contextlib import suppress

from app.core.errors import Refusal
from app.core.limits import Limits
from app.files.boards.document import load_document, parse_document
from app.files.boards.reader import read_board
from app.files.boards.scalars import as_setting
from app.files.promptfoo.conversion import convert
from app.files.promptfoo.environment import Consent, Environment
from app.files.promptfoo.files import Files
from tests.support.promptfoo import CONFIGS, NAMES

ODD = [
    *(None, True, 0, -1.5, "", " ", "\0", "x" * 300, [], {}, [[]], [None], [7], {"a": None}, {"id": []}),
    *("file://", "file://.", "file://*", "file://docs", "file://docs/dot.png", "file://tests/list.yaml"),
    *("file://tests/grammar.csv", "file://a\0.py", "exec:", "http://[", "openai:", "{{", "{{ env.A }}"),
    *({"$ref": "#/tests/0"}, {"$ref": 1}, '[{"role": 1}]', "- role: [", '[{"content": NaN}]'),
]
TRIALS = 80


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def test_an_odd_value_anywhere_is_read_or_refused():
    chance, limits = random.Random(0), Limits()
    configs = [json.dumps(as_setting(load_document(CONFIGS / name, limits, None).data)) for name in NAMES]
    converted = 0
    for _ in range(TRIALS):
        config = json.loads(chance.choice(configs))
        holder, key = chance.choice(places(config))
        holder[key] = chance.choice(ODD)
        with suppress(Refusal):
            document = parse_document(json.dumps(config), "odd.json", limits)
            environment = Environment({"SIMULATOR": "http://127.0.0.1"}, Consent(variables=("SIMULATOR",)))
            conversion = convert(document, Files(CONFIGS, limits), environment, None)
            read_board(conversion.document, CONFIGS / "odd.json", limits, None, None)
            converted += 1
    assert TRIALS / 4 < converted < TRIALS
