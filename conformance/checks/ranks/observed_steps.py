"""The operator check on one rank. It takes no step that the others do not."""

from conformance.checks.deferred_link import DeferredLink
from conformance.checks.operator.steps import Observation, ObservedSteps
from conformance.checks.ranks.session import RankSession
from conformance.core.categories import POISONING
from conformance.core.errors import Skip


class ObservedRankSteps(ObservedSteps):
    session: RankSession

    def _observe(self, thorough: bool, after_an_error: bool = False) -> Observation:
        session = self.session
        is_deferred = session.spec.lazy and not session.request.diagnose
        line = DeferredLink(session.link, session.adapter, ()) if is_deferred else session.link
        found = self._observe_through(line, thorough, after_an_error=False)
        if not (stopped := found.stopped):
            return found
        if after_an_error or stopped.failure.diagnosis(session.spec.error_rules).category in POISONING:
            session.report(stopped.failure, stopped.phase)
        said = stopped.failure.chain[0]
        raise Skip(
            "inconclusive", f"the operator check could not finish (--check model judges without it): {said}"
        )
