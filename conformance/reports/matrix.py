"""The totals and the model by device matrix."""

from conformance.core.categories import ERROR, MISMATCH, PASS, SKIP
from conformance.core.records import Result
from conformance.reports import markdown
from conformance.results import tally
from conformance.results.merge import Merged

SYMBOLS = {PASS: "✅", ERROR: "❌", MISMATCH: "⚠️", SKIP: "⏭️"}
_MOST_COLUMNS = 8


def totals(merged: Merged) -> str:
    rows = []
    for label, results in _in_column_order(merged).items():
        passed, *others = tally.counts(results)
        fell_back = tally.passes_with_fallback(results)
        passes = f"{passed} ({fell_back} with CPU fallback)" if fell_back else passed
        rows.append(
            [markdown.text(merged.heading(label)), len(results), passes, *others, tally.pass_rate(results)]
        )
    header = ["Device", "Cases", "✅ Pass", "❌ Error", "⚠️ Mismatch", "⏭️ Skipped", "Pass rate"]
    return markdown.table(header, rows, numbers=range(1, 7))


def _in_column_order(merged: Merged) -> dict[str, list[Result]]:
    groups = tally.by_label(merged.results)
    return {label: groups[label] for label in merged.columns if label in groups}


def cell(result: Result) -> str:
    word = "pass" if result.status == PASS else "skip" if result.status == SKIP else result.category
    marks = ", ".join(tally.marks(result))
    return f"{SYMBOLS[result.status]} {markdown.text(f'{word} ({marks})' if marks else word)}"


def matrix(merged: Merged) -> str:
    """One table, or one for each test where that would be too wide to read."""
    import pandas

    cells = pandas.DataFrame(
        [(_row_name(result), result.label, result.test, cell(result)) for result in merged.results],
        columns=["model", "label", "test", "cell"],
        dtype=object,
    )
    grid = cells.pivot(index="model", columns=["label", "test"], values="cell")
    tests = sorted(cells["test"].unique())
    columns = [(label, test) for label in merged.columns for test in tests if (label, test) in grid.columns]
    grid = grid.reindex(index=cells["model"].unique(), columns=columns)

    def table(part: "pandas.DataFrame") -> str:
        header = [
            "Model",
            *(f"{markdown.text(merged.heading(label))} {markdown.text(test)}" for label, test in part),
        ]
        rows = part.dropna(how="all").fillna("").itertuples(name=None)
        return markdown.table(header, ([markdown.text(model), *row] for model, *row in rows))

    if len(columns) <= _MOST_COLUMNS:
        return table(grid)
    return "\n\n".join(table(grid[[column for column in columns if column[1] == test]]) for test in tests)


def _row_name(result: Result) -> str:
    variant = result.variant
    return f"{result.model} ({variant})" if variant else result.model
