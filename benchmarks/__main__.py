"""Prints a Markdown table, and exits with 1 if a target is missed."""

import argparse
import sys

from benchmarks import (
    commands,
    crowds,
    functions,
    long_texts,
    pacing,
    peer,
    scaled,
    spans,
    summaries,
    uploading,
    watching,
    workbook,
)
from benchmarks.harness import simulated_provider

BENCHMARKS = {
    measure.__name__: measure
    for measure in (
        *(commands.paced, commands.flood, commands.rerun, commands.growth, functions.functions),
        *(crowds.watchers, crowds.joining, crowds.differing),
        *(watching.click, watching.reading, long_texts.memory),
        *(summaries.summaries, scaled.locks),
        *(uploading.upload, workbook.xlsx, spans.spans),
        *(scaled.scale, pacing.limits, pacing.shared_limits, pacing.outage, commands.start, commands.size),
    )
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is their median (default: 3)")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark `{min(unknown)}`")
    print(
        f"With promptfoo {peer.version()}."
        if peer.COMMAND
        else "promptfoo is not on the PATH, and is left out."
    )
    print("\n| Measure | Result | Target |\n| --- | --- | --- |")
    missed = False
    with simulated_provider() as url:
        for name in arguments.names or BENCHMARKS:
            for finding in BENCHMARKS[name](url, arguments.rounds):
                print(finding.row(), flush=True)
                missed |= finding.missed
    return int(missed)


sys.exit(main())
