"""Whether the tokens that `generate` picked are right for the scores from which it picked them."""

import math

import torch
from torch import Tensor

from conformance.judge import distribution_checks, thresholds
from conformance.judge.rounding import FP32

TEMPERATURE, TOP_K, TOP_P = 0.8, 20, 0.9


def wrong_greedy_token(scores: Tensor, picked: Tensor, eps: float) -> str | None:
    """`scores` are by step, row and token. A device that fuses may compare them before it rounds them."""
    if problem := _outside_the_vocabulary(scores, picked):
        return problem
    own, best = scores.double().gather(-1, picked.long()[..., None])[..., 0], scores.double().amax(-1)
    if (place := _first(own < best - eps * best.abs())) is None:
        return None
    return (
        f"{_picks(picked, place)}, whose logit is {own[place]:.6g}, "
        f"although token {scores[place].argmax()} has {best[place]:.6g}"
    )


def wrong_sampled_token(scores: Tensor, filtered: Tensor, picked: Tensor, eps: float) -> str | None:
    """`filtered` is what temperature, top-k and top-p made of the scores."""
    if problem := _outside_the_vocabulary(scores, picked):
        return problem
    if filtered.shape != scores.shape:
        return f"filters scores of shape {list(scores.shape)} into {list(filtered.shape)}"
    # Scores that are no numbers are the whole-model check's to report.
    is_sound = scores.amax(-1).isfinite()
    chances = filtered.double().softmax(-1)
    for step, row in is_sound.nonzero().tolist():
        if problem := _wrong_filter(scores[step, row].double() / TEMPERATURE, filtered[step, row], eps):
            return f"{problem} in step {step + 1}, row {row + 1}"
    return wrong_sample(chances[is_sound], picked[is_sound][:, None])


def wrong_sample(chances: Tensor, drawn: Tensor) -> str | None:
    broken = distribution_checks.violation("multinomial", {"self": chances}, [drawn])
    return broken and f"draws a sample that {broken}"


def wrong_beams(found: Tensor, best: Tensor) -> str | None:
    if found.shape != best.shape:
        return f"gives sequences of shape {list(found.shape)} instead of {list(best.shape)}"
    if (place := _first(found.long() != best)) is None:
        return None
    return f"gives token {found[place]} in row {place[0] + 1}, where the best beam has {best[place]}"


def _wrong_filter(tempered: Tensor, filtered: Tensor, eps: float) -> str | None:
    """A token that ties, or nearly, with the last one kept may go either way."""
    slack = max(thresholds.FILTER_SLACK_IN_EPS * eps, FP32.tolerance) * float(
        tempered[tempered.isfinite()].abs().max()
    )
    kept = filtered != -math.inf
    if not kept.any():
        return "filters every token out"
    # The others are rightly gone, and sorting a whole vocabulary would take most of the time.
    least_in_doubt = tempered.topk(min(TOP_K, len(tempered))).values[-1] - slack
    tokens = (kept | (tempered >= least_in_doubt)).nonzero()[:, 0]
    tempered, filtered, kept = tempered[tokens], filtered[tokens], kept[tokens]
    ascending = tempered.sort().values
    masses = (ascending - ascending[-1]).exp()
    from_here_up = torch.cat([masses.flip(0).cumsum(0).flip(0), masses.new_zeros(1)])
    surely_above = torch.searchsorted(ascending, tempered + slack, right=True)
    maybe_above = torch.searchsorted(ascending, tempered - slack)
    last = max(len(tempered) - TOP_K, 0)
    least_total, most_total = (
        from_here_up[last],
        from_here_up[torch.searchsorted(ascending, ascending[last] - slack)],
    )
    own_mass, doubt = (tempered - ascending[-1]).exp(), math.exp(min(2 * slack, 50))
    must_go = (surely_above <= last) & (last > 0) | (from_here_up[surely_above] > TOP_P * doubt * most_total)
    must_stay = (maybe_above >= last) & (doubt * (from_here_up[maybe_above] - own_mass) < TOP_P * least_total)
    for wrong, text in (
        (
            kept & ~((filtered - tempered).abs() <= slack),
            f"does not divide the logit of token {{}} by {TEMPERATURE}",
        ),
        (kept & must_go, "keeps token {}, which top-k and top-p remove"),
        (~kept & must_stay, "removes token {}, which top-k and top-p keep"),
    ):
        if place := _first(wrong):
            return text.format(int(tokens[place]))
    return None


def _outside_the_vocabulary(scores: Tensor, picked: Tensor) -> str | None:
    if picked.shape != scores.shape[:-1]:
        return f"picks tokens of shape {list(picked.shape)} from scores of {list(scores.shape)}"
    place = _first((picked < 0) | (picked >= scores.shape[-1]))
    return f"{_picks(picked, place)}, of a vocabulary of {scores.shape[-1]:,}" if place else None


def _picks(picked: Tensor, place: tuple[int, ...]) -> str:
    return f"picks token {picked[place]} in step {place[0] + 1}, row {place[1] + 1}"


def _first(wrong: Tensor) -> tuple[int, ...] | None:
    return tuple(wrong.nonzero()[0].tolist()) if wrong.any() else None
