"""How far a result can be relied on."""

from collections.abc import Iterable

from app.core import jsontext
from app.experiments.models import Experiment
from app.scorers.checks.grades import Assurance
from app.scorers.registry import KINDS


def weakest(levels: Iterable[Assurance]) -> Assurance:
    return max(levels, key=list(Assurance).index)


def assurance_of(experiment: Experiment) -> Assurance:
    """The weakest of its outputs' and its checks'."""
    checks = [KINDS[one["kind"]].assurance_of(one["config"]) for one in jsontext.load(experiment.scorers)]
    return weakest([Assurance(experiment.output_assurance), *checks])
