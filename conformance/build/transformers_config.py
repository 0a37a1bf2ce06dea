"""Shrinks a transformers configuration by the generic rules in model_lists/hints/shrink.yaml."""

from typing import Any

from conformance.build import hints


def small_arguments(default: Any) -> dict[str, Any]:
    """Constructor arguments, so that the configuration derives its other fields afresh."""
    rules = hints.read("shrink")
    values = vars(default)
    arguments: dict[str, Any] = {}
    for limit in rules["limits"]:
        for key in limit["keys"]:
            if type(values.get(key)) is int and values[key] > 0:
                arguments[key] = min(values[key], limit["at_most"])
    for grouped, total in rules["grouped_heads"].items():
        if grouped in arguments and total in arguments:
            arguments[grouped] = arguments[total] if values[grouped] == values[total] else 1
    _keep_each_layer_type(values, arguments, rules["per_layer"])
    vocabulary = arguments.get("vocab_size")
    tokens = [key for key in values if key.endswith("_token_id") and values[key] is not None]
    for number, key in enumerate(tokens if vocabulary else ()):
        if not isinstance(values[key], int) or values[key] >= arguments["vocab_size"]:
            arguments[key] = arguments["vocab_size"] - 1 - number
    for key, nested in values.items():
        if hasattr(nested, "to_dict") and hasattr(nested, "model_type"):
            arguments[key] = type(nested)(**small_arguments(nested)).to_dict()
    return arguments


def _keep_each_layer_type(values: dict[str, Any], arguments: dict[str, Any], keys: list[str]) -> None:
    present = [key for key in keys if isinstance(values.get(key), list) and values[key]]
    if not present or "num_hidden_layers" not in arguments:
        return
    kinds = list(dict.fromkeys(zip(*(values[key] for key in present), strict=False)))
    depth = arguments["num_hidden_layers"] = max(arguments["num_hidden_layers"], len(kinds))
    for position, key in enumerate(present):
        arguments[key] = [kinds[layer % len(kinds)][position] for layer in range(depth)]
