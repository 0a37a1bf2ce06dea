"""Faults that could pass unseen, or be pinned on an innocent operator."""

import pytest

from tests.helpers import model_options

OWN_NOTES = """
    def forward(sound, *args):
        result, mean, rstd = sound(*args)
        return result * {}, mean, rstd**-2
    def backward(sound, gradient, x, shape, mean, variance, *args):
        of_input, *others = sound(gradient, x, shape, mean, variance.rsqrt(), *args)
        return of_input * {}, *others
    kernels.replace("native_layer_norm.default", forward)
    kernels.replace("native_layer_norm_backward.default", backward)
"""
BLAMED = {
    "own-notes": ([], OWN_NOTES.format(1, 1)),
    "own-notes-forward": (["aten::native_layer_norm"], OWN_NOTES.format(1.01, 1)),
    "own-notes-backward": (["aten::native_layer_norm_backward"], OWN_NOTES.format(1, 1.01)),
    "inside-a-composite": (["aten::addcdiv_"], "wrong:addcdiv"),
    "left-on-the-host": (
        ["aten::gelu"],
        """
        library = torch.library.Library("aten", "IMPL")
        library.impl("gelu", lambda x, **options: torch.nn.functional.gelu(x.cpu()), "PrivateUse1")
        """,
    ),
    "patterned-dropout": (
        ["aten::native_dropout"],
        """
        def dropout(sound, x, chance, train):
            kept = (torch.arange(x.numel()) >= chance * x.numel()).view(x.shape)
            return x * kept / (1 - chance), kept
        kernels.replace("native_dropout.default", dropout)
        """,
    ),
    "misreads-offsets": (
        ["aten::_to_copy"],
        """
        def copy(source, target, non_blocking=False):
            view, into = torch.ops.sim.as_host(source), torch.ops.sim.as_host(target)
            into.copy_(view.as_strided(view.shape, view.stride(), 0) if target.is_cpu else view)
            return target
        library = torch.library.Library("aten", "IMPL")
        library.impl("_copy_from", copy, "PrivateUse1")
        """,
    ),
    "reads-no-booleans": (
        ["aten::native_dropout"],
        """
        def copy(source, target, non_blocking=False):
            if target.is_cpu and (source.dtype == torch.bool or not source.is_contiguous()):
                raise RuntimeError("this copy is not supported")
            torch.ops.sim.as_host(target).copy_(torch.ops.sim.as_host(source))
            return target
        library = torch.library.Library("aten", "IMPL")
        library.impl("_copy_from", copy, "PrivateUse1")
        faults.plant(switches.Switch("wrong", "native_dropout"))
        """,
    ),
}


@pytest.fixture(scope="module")
def outcome(shared_workspace):
    options = shared_workspace.sims({name: fault for name, (_, fault) in BLAMED.items()})
    budgets = ("--timing-budget", 0, "--repro-budget", 0.1)
    return shared_workspace.run(*options, *model_options("wide"), "--tests", "train", *budgets)


@pytest.mark.parametrize("device", BLAMED)
def test_the_right_operator_is_blamed(outcome, device):
    result, ops = outcome.result(device), BLAMED[device][0]
    assert (result.status, result.ops) == ("accuracy-mismatch" if ops else "pass", ops)
    assert bool(result.repro) == bool(ops)


def test_faults_in_random_operators_and_in_aliasing(workspace):
    devices = {
        "constant": """
            kernels.replace("uniform_.default", lambda sound, x, *args, **kwargs: x.fill_(0.5))
        """,
        "aliases": """
            library = torch.library.Library("aten", "IMPL")
            library.impl("clone", lambda x, **options: x.view(x.shape), "PrivateUse1")
        """,
        "stops-watchers": """
            from torch.utils._python_dispatch import is_in_torch_dispatch_mode as watched
            exhaust = lambda: watched() and bytearray(2**62)
            kernels.replace("clone.default", lambda sound, *args: exhaust() or sound(*args))
        """,
    }
    options = (*workspace.sims(devices), *model_options("noisy"), "--tests", "eval", "--repro-budget", 0)
    assert [(each.category, each.ops) for each in workspace.run(*options).results] == [
        ("wrong-result", ["aten::uniform_"]),
        ("wrong-result", ["aten::clone"]),
        ("inconclusive", []),
    ]
