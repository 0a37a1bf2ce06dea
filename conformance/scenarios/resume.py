"""`resume`: training that is saved, and carried on in a fresh process."""

from conformance.core.check_names import CHECKPOINT
from conformance.scenarios.train import Train


class Resume(Train):
    name = "resume"
    checks = (*Train.checks, CHECKPOINT)
    builds_on = Train.name
    is_eager_only = True
    is_timed = False
    relative_cost = 6.0


SCENARIO = Resume()
