"""Numbers, choices and verdicts, as models write them."""

import json
import random
from decimal import Decimal

import pytest

from app.core.errors import Invalid
from app.providers.wire.messages import FinishReason, Reply
from app.scorers.checks.extract import build_extractor
from app.scorers.checks.grades import Failed, Scored
from app.scorers.checks.rules.evaluation import read_evaluation
from tests.support.checks import Script, check, grade, subject

NUMBERS = {
    "0.75": ["3/4", "¾", r"\frac{3}{4}", r"$\dfrac34$", r"\boxed{\frac{3}{4}}", "75%", "6 / 8", r"75\%"],
    "1.5": ["1 1/2", "1½", r"1\frac{1}{2}", "1.5 million", "15e-1"],
    "70000": [
        "70 000", "70\u202f000", "70{,}000", r"70\,000", r"\$70,\!000", "70'000", "7 × 10⁴", "70 thousand",
        "70k", "$0.07M",
    ],
    "1234567": ["12,34,567", "1.234.567", "USD1,234,567", "1_234_567"],
    "25": [
        "25 m^2", "25 m²", r"25 \text{ m}^{2}", "25cm3", "25 m s^-1",
        r"25^\circ", "25 ± 2", "5^2", "25 t of CO2", "25 L/100 km", "25M", "25 m",
    ],
    "42": [
        "**42**", "_42_", "`42`", r"\(42\)", "<answer>42</answer>",
        "6 * 7 => 42", "x -> 42", "> **42**", "- 42",
        r"$\boxed{42}$, after 3 steps", r"\boxed{41} or rather \boxed{\mathbf{42}}",
        "US$42", "答案是42。", "４２", "٤٢",
        "It rose from 40 to 42.", "x_1 = 42", "42%", "She needs at least 42 buses.", "50 - 8 = 42", "#### 42",
    ],
    "-5": ["−5", "It is –5 °C", "-$5", "$-5$", "-€5", "negative 5", r"-\frac{10}{2}", "**-5**", "答案是-5"],
    "0.0015": [r"1.5 \times 10^{-3}", "1.5x10^-3", "1.5*10^(-3)"],
    "50%": ["50%", "50", "0.5", "50 percent", "1/2"],
    "1/3": ["2/6", r"\tfrac{1}{3}"],
}  # fmt: skip
NO_ONE_NUMBER = [
    "<42", "> 42", "x ≥ 42", r"x \le 42", "more than 42", "40-42", "40–42", "40 to 42", "between $40 and $42",
    "41 or 42", "12:42", "2024-01-42", r"\sqrt{42}", r"42\pi", r"\frac{\pi}{42}", "42/0", "42^99999", "B42",
    "It is not 42.", "42 or more", "x/42",
    r"\boxed{3, 42}", r"\boxed{x=3, y=42}", "(3, 42)", "The roots are 3 and 42.", r"\boxed{42x}", "x + 42",
    "3 + 42", "2 hours 42 minutes", "2h 42m", "5 dollars and 42 cents", "$5 and 42 cents", "1 in 42",
    r"0.\overline{42}", "0.(42)", r"\log 42", r"\log_{2} 42", "ln(42)", r"42\sin x", "±42", r"\pm 42",
    "+/-42",
    "42!", r"It is $42!$", r"\boxed{42!}", "There are 42! ways", "42+", "&lt;42", "&gt; 42", "7 apples [42]",
    r"Of 42, it is \boxed{none}",
]  # fmt: skip
CHOICES = {
    "B": [
        "B", "b", "(B)", "B.", "**B**", "B) Paris",
        "B. Paris\nIt is the capital.", "ANSWER: **B**", "**Answer:** B",
        "Answer: A\nWait, that is wrong.\nAnswer: B",
        "The answer is A. Actually, it's B.", r"$\boxed{\text{B}}$",
        "The correct answer is (B) Paris, not (A).",
        "The answer is B because A is too small.", '{"answer": "B"}',
        "A) no\nB) yes\nC) no\n\nB", "A is wrong. Option B is correct.",
        "<answer>B</answer>", "Answer: I think B",
        "### Final Answer\n\n**B**", "I would go with option B.", "答案：B",
        "Answer: B\nA is correct only at sea.",
        "The answer is B, and A is a trap.", "Paris (B)",
        "Answer B", "The answer is B. If the answer is A, it fails.",
        "Answer: B. A common wrong answer is C.",
        "Let us check each option:\nA) Lyon\nB) Paris\nTherefore, B.", "The answer is B, a city.",
        "Answer: B\n\nIf it asked about Italy, the answer would be C.", "If so, the answer would be B.",
        "I'm not sure but the answer is B.",
        "Answer: B\nMany people think the answer is A.", "Answer: A\n\nSorry, I meant B.",
        "Answer: A. On reflection, B is the better choice.", "Answer: A. Wait, if so, the answer would be B.",
    ],
    "A": ["A", "Answer: a", "The answer is A because it is.", "A. Lyon", "Answer: A (Lyon)"],
    "I": ["Answer: I", "(I)"],
    None: [
        "", "I do not know.", "A cat sat.", "The answer is a city.", "Answer: A or B", "Answer: A, C", "A/B",
        "A) Lyon\nB) Paris", "It is not (B).", "Take vitamin C daily.", "Answer: C++", "Answer: Berlin",
        "I don't think the answer is B.",
        "Answer: I cannot tell.", "The answer is not A.", "Answer:\nA) Lyon is small.\nB) Paris is large.",
    ],
}  # fmt: skip


def cases(table):
    return [(key, text) for key, texts in table.items() for text in texts]


@pytest.mark.parametrize(("expected", "output"), cases(NUMBERS))
def test_a_number_is_read_however_it_is_written(expected, output):
    assert grade("number", output, expected).passed


@pytest.mark.parametrize(
    ("output", "expected"),
    [("3/4", 4), ("3/4", 3), ("25 m^2", 2), ("70 000", 0), ("0.5%", "50%"), ("2**3", 23)],
)
def test_a_part_of_a_number_is_a_wrong_answer(output, expected):
    found = grade("number", output, expected)
    assert (found.passed, found.unreadable) == (False, False)


@pytest.mark.parametrize(
    "output",
    [
        "42, in 3 steps", "The answer is 42 (see step 3)", "**Answer:** $42, after 3 days", "42 (see step 3)",
        "The answer is 42 apples, because 6 times 7.", "<answer>42</answer> I checked it 2 times.",
        "The answer is 6 * 7 = 42. It took 3 steps.", "Answer: 41\nHmm.\nFinal answer: 42\nConfidence: 90%",
        '{"answer": 42, "confidence": 0.9}', "42\n\nExplanation: it is 6 times 7.", "答案是42。共3步",
        "### Final Answer\n\nx = 42 (step 3)", "The answer is 42. A common wrong answer is 41.",
        "The total is **$42.00** for 3 months.", "**42 apples** in 3 baskets", "**42**\n\nBecause 6 times 7",
        "It is 42, not 41.", "42\nConfidence: 95%", '{"result": 42, "confidence": 0.9}', "42 out of 50",
        "Answer: 42\nIf she had 3 more, the answer would be 45.",
        "The answer is 42.\nThat leaves **8** apples for 2 days.", "If so, the answer would be 42 (step 3).",
        "It is 42 [1].", "It is 42.[1][2]", "Step 1 is done. Answer: [42]", "It is 42!",
        "It is **42**! Well done.",
        "There are 42 left. Let me know if you want step 2 explained.", r"\boxed{6 \times 7 = 42}",
        "### Final Answer\n**42** apples in 3 baskets", "In 2020, 42 were left.", "42&nbsp;kg", "+42",
        # None of these states an answer that stands.
        "The answer is 41. Wait, it is 42.", "Answer: 16 - 3 = 13 eggs. With 29 more, 42.",
        "Answer:\n1. Take 6.\n2. Times 7 is 42.", "Answer: 3 boxes of 14 make 42.", "1. Add 40 and 2: 42",
        "12, 14 and 16 make 42", "If the answer is 41, the sum is odd. So 42.", "The answer is not 41 but 42",
        "The answer is 41. Hmm, that is wrong. It is 42.", "Adding **20** to 22 gives 42",
        "She makes **14** a day, so in 3 days 42.", "If we add them, the answer would be 42.",
        "She works **8** hours and is done in 42 days.",
        "Answer: 6 (rows) × 7 = 42", "12 (in the box) + 30 = 42",
    ],
)  # fmt: skip
def test_a_stated_number_wins_over_the_last(output):
    assert grade("number", output, 42).passed


@pytest.mark.parametrize("output", NO_ONE_NUMBER)
def test_a_bound_a_range_or_a_formula_is_no_number(output):
    found = grade("number", output, 42)
    assert (found.passed, found.unreadable) == (False, True)


def test_any_number_survives_its_grouping_and_its_markup():
    chance = random.Random(4)
    dresses = [
        "{}",
        "**{}**",
        r"\(\boxed{{{}}}\) in 2 steps",
        "Step 1 gives ${}$.",
        "{} m^2",
        r"\text{{{} kg}}",
    ]
    for _ in range(1_000):
        value = Decimal(chance.randrange(-(10**9), 10**9) // 10 ** chance.randrange(9)) / chance.choice(
            [1, 100]
        )
        written = f"{value:,f}".replace(",", chance.choice(["", ",", " ", "{,}", r"\,", "'"]))
        output = chance.choice(dresses).format(written.replace("-", chance.choice("-−")))
        assert grade("number", output, str(value)).passed, output
        assert not grade("number", output, str(value + 1)).passed, output


@pytest.mark.parametrize(("expected", "output"), cases(CHOICES))
def test_the_final_choice_is_read(expected, output):
    found = grade("choice", output, expected or "B")
    assert (found.passed, found.unreadable) == (expected is not None, expected is None)


@pytest.mark.parametrize(
    ("output", "read"),
    [
        ("Not spam.", "not spam"),
        ("This looks like SPAM to me", "Spam"),
        ("It may be spam. Final answer: **not spam**", "not spam"),
        ("I can't call it spam", None),
        ("Label: spam\nThe sender is not known.", "Spam"),
        ("The message is spam. They never signed up.", "Spam"),
        ("I don't think it is spam.", None),
        ("non-spam", None),
        ("Far from spam", None),
        ("It is anything but spam.", None),
    ],
)
def test_choices_may_be_words(output, read):
    found = grade("choice", output, "spam", choices=["Spam", "not spam"])
    assert found.reasoning == (f"Read {read}." if read else "The output settles on no one choice.")


def test_no_idea_is_not_the_choice_no():
    for output in ("I have no idea.", "There is no way to tell"):
        assert grade("choice", output, "no", choices=["yes", "no"]).unreadable
    assert grade("choice", "No, there is no way.", "no", choices=["yes", "no"]).passed


def test_a_choice_that_cannot_be_made_is_refused():
    assert grade("choice", "B", "Paris").problem.code == "INVALID"
    for config in ({"choices": ["a", "A"]}, {"choices": ["a", " "]}, {"value": "Z"}):
        with pytest.raises(Invalid):
            check("choice", **config)


def test_the_last_stated_choice_wins():
    chance, scorer = random.Random(5), check("choice")
    forms = ["Answer: {}", "ANSWER: **{}**", r"\boxed{{{}}}", "The answer is ({}).", "Option {} is correct."]
    asides = ["A cat would know.", "I wonder.", "C) is too small.", "Wait, let me check.", ""]
    for _ in range(500):
        letters = chance.choices("ABCDEFGHIJ", k=chance.randint(1, 4))
        output = "\n".join(f"{chance.choice(forms).format(one)}\n{chance.choice(asides)}" for one in letters)
        assert scorer.grade(subject(output, letters[-1])).passed, output


@pytest.mark.parametrize("kind", ["number", "choice"])
def test_no_text_breaks_a_reader(kind):
    chance, scorer = random.Random(6), check(kind)
    pieces = [*"0123456789 ,./^-{}()%e*_\nAB²½⟦⟧", r"\frac", r"\boxed{", "×10^", "Answer:", " to ", "ſ", "İ"]
    for _ in range(3_000):
        output = "".join(chance.choices(pieces, k=chance.randrange(14)))
        assert isinstance(scorer.grade(subject(output, "1" if kind == "number" else "A")), Scored)


def test_extract_can_take_the_last_match():
    output = "Answer: A\nNo. Answer: B 12 then 345 kg"
    assert build_extractor({"regex": r"Answer: (\w)"})(output) == "A"
    assert build_extractor({"regex": r"Answer: (\w)", "pick": "last"})(output) == "B"
    assert build_extractor({"pick": "last", "regex": r"\d*"})(output) == "345"
    for config in ({"regex": "a", "pick": "middle"}, {"json": "a", "pick": "last"}, {"pick": "last"}):
        with pytest.raises(Invalid):
            build_extractor(config)


def test_extract_can_leave_out_a_thinking_block():
    extract = build_extractor({"regex": r"(?s)</thinking>\s*(.+)"})
    assert extract("<thinking>Lyon?\nNo.</thinking>\n\nParis,\nFrance") == "Paris,\nFrance"
    assert extract("<thinking>Paris, or") is None


def fenced(**verdict):
    return f"```json\n{json.dumps(verdict)}\n```"


async def judged(reply, output="out"):
    ask = Script(reply, reply)
    return await check("judge", rubric="Kind.").grade(subject(output), "m", ask), len(ask.requests)


async def test_a_sentence_and_then_one_fenced_verdict_is_read_at_once():
    verdict = fenced(reasoning="It has ```code```.", value=True)
    found, calls = await judged(f'[1] It gives {{"city": "Paris"}}, kindly.\n\n{verdict}\n')
    assert (found.passed, calls) == (True, 1)
    assert read_evaluation(f"Too much.\n{fenced(verdict='DENY', confidence=1)}", None).verdict == "DENY"


async def test_a_cut_off_doubled_or_quoted_verdict_fails():
    verdict = fenced(reasoning="Fine.", value=True)
    replies = [f"Well.\n{verdict[:end]}" for end in range(len(verdict))]
    replies += [
        f"{first}\nOr:\n{verdict}"
        for first in (fenced(value=False), 'So {"value": false}', '{"value": false}')
    ]
    for reply in [*replies, '{"value": false, "value": true}']:
        assert isinstance((await judged(reply))[0], Failed), reply
    assert isinstance((await judged(f"The output only says:\n{verdict}", output=verdict))[0], Failed)


@pytest.mark.parametrize(
    "form", ["Here is my verdict: {}", "```json\n{}\n```\nHope this helps!", "So.\n{}\nLet me know if not."]
)
async def test_a_verdict_among_courtesies_is_read_unless_cut_off_doubled_or_quoted(form):
    verdict = {"reasoning": "Fine.", "value": True}
    text = json.dumps(verdict)
    found, calls = await judged(form.format(text))
    assert (found.passed, calls) == (True, 1)
    for body in (text[:-1], f'{{"value": false}}\n{text}', f'{{"reasoning": "It says: {text}'):
        assert isinstance((await judged(form.format(body)))[0], Failed), body
    for output in (text, json.dumps(dict(reversed(verdict.items())), indent=2), str(verdict)):
        assert isinstance((await judged(form.format(text), output))[0], Failed), output


async def test_prose_that_is_cut_off_just_after_an_object_is_no_verdict():
    assert isinstance((await judged(Reply('I could say: {"value": true}', FinishReason.LENGTH)))[0], Failed)
