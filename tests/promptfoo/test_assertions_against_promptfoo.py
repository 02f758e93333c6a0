"""The real tool's verdicts on the cases of `test_assertions.py`, and its overlap scores. It calls nothing."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.promptfoo.assertion_cases import VARIABLES, of, with_code, without_code, write_files
from tests.support.checks import grade
from tests.support.processes import process_environment

pytestmark = pytest.mark.promptfoo

_OFF = ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")
_PROGRAM = """
const fs = require("node:fs");
const { assertions } = require("node:module").createRequire(process.argv[1])("promptfoo");
(async () => {
  const results = [];
  for (const { test, output } of JSON.parse(fs.readFileSync("cases.json"))) {
    // A transform that throws makes the row an error.
    const { pass, score } = await assertions
      .runAssertions({ prompt: "", test, providerResponse: { output } })
      .catch(() => ({ pass: false }));
    results.push({ pass, score });
  }
  fs.writeFileSync("results.json", JSON.stringify(results));
  process.exit();
})();
"""


def results_of(cases, folder):
    program = shutil.which("promptfoo")
    assert program, "Put promptfoo 0.126.0 on the PATH."
    tests = [
        {"test": {"vars": VARIABLES, "assert": asserts, "threshold": threshold}, "output": output}
        for asserts, threshold, output, *_ in cases
    ]
    (folder / "cases.json").write_text(json.dumps(tests))
    variables = {f"PROMPTFOO_DISABLE_{name}": "1" for name in _OFF} | {"PROMPTFOO_CONFIG_DIR": str(folder)}
    command = ["node", "-e", _PROGRAM, Path(program).resolve()]
    subprocess.run(
        command, cwd=folder, env=process_environment(variables), check=True, stdout=subprocess.DEVNULL
    )
    return json.loads((folder / "results.json").read_text())


def test_promptfoo_passes_the_same_outputs(tmp_path):
    write_files(tmp_path)
    cases = [*without_code(), *with_code()]
    results = results_of(cases, tmp_path)
    assert [case for case, result in zip(cases, results, strict=True) if result["pass"] != case[-1]] == []


def test_overlap_scores_are_promptfoos(tmp_path):
    chance = random.Random(1)
    words = [
        "the",
        "cat",
        "isn't",
        "a",
        "dog's",
        "well-known",
        "3.5",
        "1,000",
        "(big)",
        '"red"',
        "cannot",
        "$4",
        "on,",
    ]

    def text(most_sentences):
        sentences = (
            " ".join(chance.choices(words, k=chance.randint(1, 9)))
            for _ in range(chance.randint(1, most_sentences))
        )
        return " ".join(f"It {one} mat{chance.choice('.!?')}" for one in sentences)

    kinds = {"bleu": {}, "gleu": {}, **{f"rouge-{one}": {"variant": one} for one in "nls"}}
    cases = [([of(kind, text(3))], None, text(3)) for kind in kinds for _ in range(100)]
    differing = []
    for ([one], _, output), result in zip(cases, results_of(cases, tmp_path), strict=True):
        ours = grade(one["type"].partition("-")[0], output, one["value"], **kinds[one["type"]]).value
        if ours != pytest.approx(result["score"]):
            differing.append((one, output, ours, result["score"]))
    assert differing == []


def test_meteor_is_promptfoos_but_for_synonyms_and_outer_spaces(tmp_path):
    chance = random.Random(1)
    words = ["The", "the", "cat", "Cats.", "walk", "walked", "3.5", "nation", "national", "pony", "ponies"]

    def text():
        return " ".join(chance.choices(words, k=chance.randint(1, 12)))

    # Few, since promptfoo is slow to look up each unmatched word in WordNet.
    pairs = [(text(), text()) for _ in range(20)]
    pairs += [("a big car", "a large automobile"), ("the cat\n", "the cat")]
    cases = [([of("meteor", reference)], None, output) for output, reference in pairs]
    *theirs, synonyms, spaced = (result["score"] for result in results_of(cases, tmp_path))
    *ours, no_synonyms, trimmed = (grade("meteor", *pair).value for pair in pairs)

    assert ours == pytest.approx(theirs)
    assert (synonyms, no_synonyms) == pytest.approx((0.98, 0.17), abs=0.005)
    assert spaced < trimmed
