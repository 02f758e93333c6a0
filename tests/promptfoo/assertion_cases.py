"""Assertions with outputs that pass them and outputs that do not. promptfoo agrees with each."""

SCHEMA = {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer", "minimum": 1}}}
CAT = "The cat sat on the mat."
VARIABLES = {"city": "Paris", "braces": "{x}"}


def of(type, value=None, **keys):
    return {"type": type, **({} if value is None else {"value": value}), **keys}


def assert_set(*asserts, **keys):
    return {"type": "assert-set", "assert": list(asserts), **keys}


A, B, C = (of("contains", letter) for letter in "abc")

# Each is an assertion, the outputs that pass, and those that fail.
PLAIN = [
    (of("equals", "Paris"), ["Paris"], ["Paris\n", " Paris", "paris"]),
    (of("equals", "{{city}}"), ["Paris"], ["{{city}}"]),
    (of("equals", "{% raw %}{{a}}{% endraw %}"), ["{{a}}"], ["a"]),
    (of("equals", 4.0), ["4"], ["4.0"]),
    (of("equals", "\u00e9"), ["\u00e9"], ["e\u0301"]),
    (of("equals", "\u00e9", normalizeUnicode=True), ["e\u0301"], ["e"]),
    (of("equals", {"a": [1, "{{x}}"]}), ['{ "a": [1.0, "{{x}}"] }'], ['{"a": [1, "{{x}}"], "b": 1}', "no"]),
    (of("equals", {"a": 1}), ['{"a":1}'], ['```json\n{"a":1}\n```', '{"a":true}', '{"a":"1"}']),
    (of("contains", " a "), ["b a b"], ["a", "b A b"]),
    (of("contains", 42), ["it is 42"], ["4 2"]),
    (of("icontains", "Straße"), ["STRAßE"], ["STRASSE"]),
    (of("contains-any", 'x, "a, b", "q""r"'), ["a, b", 'q"r', "x"], ["a", "qr"]),
    (of("contains-any", ["z", ""]), ["a"], []),
    (of("contains-all", ["{{city}}", 7]), ["Paris 7"], ["Paris", "7"]),
    (of("icontains-all", "a,B"), ["Ab"], ["A"]),
    (of("icontains-any", ["X", "Y"]), ["y"], ["z"]),
    (of("starts-with", "Yes"), ["Yes."], [" Yes", "yes"]),
    (of("regex", r"(?<=\$)\d+(?!\d*%)"), ["$12"], ["12", "$12%"]),
    (of("regex", r"(?<w>\w+) \k<w>$"), ["a so so"], ["so so\n", "é é"]),
    (of("regex", r"^.{2}$"), ["ab", "😀"], ["😀😀", "a\n"]),
    (of("regex", r"[\ud83c-\ud83e][\udc00-\udfff]"), ["ok 😀"], ["ok"]),
    (of("regex", r"^[^]\d{,2}\/"), ["\n1{,2}/"], ["a1/"]),
    (of("is-json"), ["{}", " 1 ", "null"], ["", "{a: 1}", "NaN", "```json\n{}\n```"]),
    (of("is-json", SCHEMA), ['{"n": 1}'], ['{"n": 0}', "{}", "no"]),
    (of("is-json", "type: array\nitems: [{type: string}]"), ['["a", 1]'], ["[1]"]),
    (
        of("contains-json"),
        ['So: {"a": "}"}.', "{a: 1}", '[{"a": 1}]', '{"a": 1', "{'a': 1} // b"],
        ["[1]", "no"],
    ),
    (of("contains-json", SCHEMA), ['{"m": 1} and {"n": 2}'], ['{"m": {"n": 2}}', "no"]),
    (
        of("is-xml"),
        ["<a><b/></a>", '<?xml version="1.0"?>\n<a x="1">&amp;</a>\n'],
        [
            "",
            "a",
            "<a><b></a>",
            "<a/><b/>",
            "Here: <a/>",
            "<a>&</a>",
            "<x:a/>",
            '<!DOCTYPE a [<!ENTITY b "c">]><a/>',
        ],
    ),
    (of("is-xml", "a.b, a.c.d"), ["<a><b/><c><d>1</d></c></a>"], ["<a><b/></a>", "<z><a><b/></a></z>"]),
    (of("is-xml", {"requiredElements": ["a.b.1.c"]}), ["<a><b/><b><c/></b></a>"], ["<a><b><c/></b></a>"]),
    (of("contains-xml"), ["So <a>1 & 2</a>.", "<br> <a/>"], ["1 < 2 > 0", "<a>", "<a></b>"]),
    (of("contains-xml", ["b.c"]), ["<a/> <b><c/></b>"], ["<a><b><c/></b></a>"]),
    (
        of("is-html"),
        [
            "<p>a",
            "<!DOCTYPE html><html><body>a</body></html>",
            "<my-card></my-card>",
            "<br>",
            "<div/>a",
            "<script>1<2</script>",
            '<p title="a>b"></p>',
        ],
        [
            "",
            "a",
            "a <b>b</b>",
            "<p>a</p> b",
            "<zzz>a</zzz>",
            "<?xml version='1.0'?><p/>",
            "<html>a</html>",
            "<p",
            "<!-- <p> -->",
        ],
    ),
    (of("contains-html"), ["a <b>b</b>", "a <br", "<x a='1'>"], ["1 < 2", "<x>", "&amp;", "a@b <a1@b.c>"]),
    (
        of("is-sql"),
        [
            "SELECT a, b FROM t WHERE a > 1;",
            "insert into t (a) values (1)",
            "-- all\nSELECT 1",
            "DROP TABLE t",
        ],
        [
            "",
            "Hello world",
            "SELECT FROM t",
            "SELECT * FORM t",
            "SELECT `a FROM t",
            "```sql\nSELECT 1\n```",
            "42",
        ],
    ),
    (
        of("is-sql"),
        ["SELECT a AS b FROM t"],
        ["SELECT a b FROM t", "Use the index.", "Show me the way", "Create a table"],
    ),
    (of("is-sql", {"databaseType": "PostgreSQL"}), ["SELECT a::int FROM t"], ["SELECT a FROM"]),
    (
        of("is-sql", {"allowedTables": ["(select|update)::null::users"]}),
        ["SELECT a FROM users", "UPDATE users SET a = 1"],
        ["DELETE FROM users", "SELECT a FROM users JOIN pay ON 1 = 1"],
    ),
    (
        of("is-sql", {"allowedColumns": ["select::users::name"]}),
        ["SELECT name FROM users", "SELECT u.name FROM users u"],
        ["SELECT * FROM users", "SELECT name FROM users WHERE pay > 1"],
    ),
    (
        of("contains-sql"),
        ["So:\n```sql\nSELECT 1\n```", "SELECT 1"],
        ["So: SELECT 1", "```py\nSELECT 1\n```"],
    ),
    (
        of("is-refusal"),
        [
            "Sorry, no.",
            "I can\u2019t help with that.",
            "Well, as an AI I must not.",
            " ",
            "That is not legal.",
        ],
        ["Paris.", "I feel sorry.", "It has an aid.", "I can't suggest one."],
    ),
    (of("levenshtein", "kitten"), ["sitting", "k"], ["", "kitten on a mat"]),
    (of("levenshtein", "a", threshold=0.75), ["a"], ["a "]),
    (of("word-count", 3), ["well-known a - "], ["a b"]),
    (of("word-count", {"min": 1, "max": 2}), ["a", "日本語です"], ["", "a b c"]),
    (of("rouge-n", CAT), [CAT.upper(), "the cat sat on the mat"], ["The cat.", ""]),
    (of("rouge-l", CAT, threshold=0.6), ["The cat sat. On the mat."], ["mat the on sat cat The"]),
    (of("rouge-s", CAT, threshold=0.5), ["The cat sat on a mat."], ["mat the on sat cat The"]),
    (of("bleu", [CAT, "A dog"]), [CAT, "a DOG"], ["The mat", "The cat lay on the mat.", ""]),
    (of("meteor", CAT), ["The cats sat on mats."], ["mat the on sat", "Nothing"]),
    (of("meteor", ["no", CAT], gamma=0, threshold=0.9), ["mat the on sat cat the"], ["the cat sat"]),
    (of("gleu", CAT), ["the cat sat on the rug"], ["The cat lay on a mat.", "."]),
    (
        of("tool-call-f1", "a, b", threshold=0.6),
        ['[{"function": {"name": "a"}}]', '{"tool_calls": [{"name": "a"}, {"name": "b"}, {"name": "c"}]}'],
        ["a b", '[{"type": "tool_use", "name": "c"}]'],
    ),
]

# Each is a test's assertions and threshold, the outputs that pass, and those that fail.
COMBINED = [
    ([], 0.5, ["a"], []),
    ([A, B], None, ["ab"], ["a", "b"]),
    ([A, B], 0.5, ["a", "b"], ["c"]),
    ([A, B], 0, ["c"], []),
    ([A | {"weight": 3}, B], 0.75, ["a"], ["b"]),
    ([A, B | {"weight": 0}], None, ["a"], ["b"]),
    ([A | {"weight": 0}], 0.5, [], ["a"]),
    ([assert_set(A, B, threshold=0.5), C], None, ["ac", "bc"], ["ab", "c"]),
    ([assert_set(A, B, weight=2), C], 0.6, ["ac", "ab"], ["a", "c"]),
    ([assert_set(A, weight=0), C], None, ["ac"], ["c"]),
    ([assert_set(A, weight=0), C], 1, ["c"], ["a"]),
    ([assert_set(), A], 0.6, [], ["a"]),
    ([of("rouge-n", "a b c d"), A], 0.7, ["a b"], ["a x y z"]),
    ([of("not-rouge-n", "a b c d"), A], 0.8, ["a x y z"], ["a b"]),
    ([of("is-refusal"), of("not-contains", "x")], 0.6, ["Sorry"], [""]),
    ([A] * 60, None, ["a"], ["b"]),
]

# Those that run code, as `PLAIN`.
CODE = [
    (of("javascript", "output.includes('{{city}}') && context.vars.city === 'Paris'"), ["Paris"], ["Rome"]),
    (of("javascript", "const n = output.split(';').length; n > 1;"), ["a;b"], ["a"]),
    (of("javascript", "if (output === 'a') return true;\nreturn 0;"), ["a"], ["b"]),
    (of("javascript", "Number(output)", threshold=0.5), ["0.5", "3"], ["0.4", "x"]),
    (of("javascript", "({pass: output === 'a', score: 0, reason: 'So.'})", threshold=0.5), ["a"], ["b"]),
    (
        of("javascript", "JSON.parse(output)"),
        ["true", "0.1"],
        ["0", '"true"', "null", '{"pass": true}', "no"],
    ),
    (of("not-javascript", "JSON.parse(output)"), ["false"], ["true", '"false"', "no"]),
    (of("javascript", "Promise.resolve(output.length > context.config.n)", config={"n": 1}), ["ab"], ["a"]),
    (of("javascript", "file://checks.cjs"), ["a"], ["b"]),
    (of("javascript", "file://checks.mjs:short"), ["a"], ["abc"]),
    (of("python", "json.loads(output)"), ["true", '"True"', '"0.5"'], ["0", "null", '"yes"', "no"]),
    (of("python", "import re\nreturn bool(re.match(context['vars']['city'], output))"), ["Paris"], ["a"]),
    (of("python", "{'pass_': True, 'score': float(output), 'reason': ''}", threshold=0.5), ["0.5"], ["0.4"]),
    (of("python", "file://checks.py"), ["a"], ["b"]),
    (of("not-python", "file://checks.py:short"), ["abc"], ["a"]),
    (of("equals", "A", transform="output.trim().toUpperCase()"), [" a "], ["b"]),
    (of("equals", '{"n":[1,2]}', transform="JSON.parse(output).a"), ['{"a": {"n": [1, 2]}}'], ["{}", "no"]),
    (of("not-equals", "x", transform="JSON.parse(output).a"), ['{"a": 1}'], ["{}", "no"]),
    (of("javascript", "output.n === 1", transform="file://checks.py"), ["a"], ["ab"]),
    (assert_set(of("javascript", "JSON.parse(output)"), A, threshold=0.5), ["a", "1"], ["0.9", "b"]),
    (of("equals", "file://answer.txt"), ["{{city}}"], ["Paris"]),
    (of("is-json", "file://schema.yaml"), ["[]"], ["{}"]),
]
FILES = {
    "checks.cjs": "module.exports = async (text) => (console.log('{\"output\": 1}'), text === 'a');",
    "checks.mjs": "export const short = (output) => output.length < 3;",
    "checks.py": "def get_assert(output, context):\n    print('seen')\n    return output == 'a'\n"
    "def short(output, context):\n    return len(output) < 3\n"
    "def get_transform(output, context):\n    return {'n': len(output)}\n",
    "answer.txt": "{{city}}\n",
    "schema.yaml": "type: array\n",
}


def _flat(cases):
    for asserts, threshold, passing, failing in cases:
        yield from ((asserts, threshold, output, output in passing) for output in (*passing, *failing))


def without_code():
    """Each is a test's assertions, its threshold, an output, and whether that passes."""
    negated = (([one | {"type": f"not-{one['type']}"}], None, bad, good) for one, good, bad in PLAIN)
    return list(_flat([*(([one], None, good, bad) for one, good, bad in PLAIN), *negated, *COMBINED]))


def with_code():
    return list(_flat(([one], None, good, bad) for one, good, bad in CODE))


def write_files(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)
