"""The keys at the top of a promptfoo file that are not prompts, providers or tests."""

from collections import Counter
from collections.abc import Sequence

from app.core.errors import did_you_mean
from app.files.promptfoo.cases import Case
from app.files.promptfoo.entries import Entry
from app.files.promptfoo.reading import Reading

_READ = """description prompts providers targets tests defaultTest scenarios env evaluateOptions
commandLineOptions tags metadata"""
_NO_COUNTERPART = "It has no counterpart."
_PACING = "Proofboard paces calls and times them out by its own settings."
# With these left out, the answers and their scores are still promptfoo's.
_HARMLESS = {
    **dict.fromkeys(("outputPath", "output"), "Use --output."),
    **dict.fromkeys(("sharing", "share"), "Nothing is uploaded. Use --server to run on your team's."),
    **dict.fromkeys(("delay", "timeoutMs", "maxEvalTimeMs"), _PACING),
    **dict.fromkeys(("tracing", "derivedMetrics", "writeLatestResults", "write", "verbose"), _NO_COUNTERPART),
    **dict.fromkeys(("table", "tableCellMaxLength", "showProgressBar", "progressBar"), _NO_COUNTERPART),
    "watch": "Use --watch.",
    "envPath": "No .env file is read. Export its variables.",
    "nunjucksFilters": "A prompt or an assertion that uses one of them is listed too.",
}
_HARMFUL = {
    "extensions": "Its hooks are not run.",
    **dict.fromkeys(("redteam", "plugins", "strategies"), "No attacks are generated."),
    "basePath": "Files are looked for beside this one.",
}


def note_others(config: Entry, reading: Reading) -> None:
    for key, entry in config.fields().items():
        if not entry.value or key in _READ.split():
            continue
        if reason := _HARMLESS.get(key) or _HARMFUL.get(key):
            reading.note(key, entry, reason, harmless=key in _HARMLESS)
        # Any other key may hold what a `$ref` or an alias points to.
        elif advice := did_you_mean(key, _READ.split()):
            reading.note(key, entry, f"promptfoo ignores it too.{advice}", harmless=True)
    for group in ("evaluateOptions", "commandLineOptions"):
        for key, entry in config[group].fields().items():
            if key == "cache":
                if entry.value is False:
                    reading.note(key, entry, "Answers are reused. Use --rerun.", harmless=True)
            elif entry.value and key not in ("repeat", "maxConcurrency", "grader", "description"):
                reading.note(key, entry, _HARMLESS.get(key, _NO_COUNTERPART), harmless=key in _HARMLESS)


def run_option(config: Entry, key: str) -> Entry:
    return config["commandLineOptions"][key] or config["evaluateOptions"][key]


def repeats_of(config: Entry, cases: Sequence[Case], reading: Reading) -> int:
    """The number that most tests have."""
    default = run_option(config, "repeat").count(1)
    counts = [case.option("repeat").count(default) for case in cases]
    usual = Counter(counts).most_common(1)[0][0]
    for case, count in zip(cases, counts, strict=True):
        if count != usual:
            reason = f"Every row of a board has the same number of answers, here {usual}."
            reading.note("repeat", case.option("repeat"), reason, harmless=count < usual)
    return usual
