import ast
import json
from math import sqrt
from pathlib import Path

NOTEBOOK = Path(__file__).parents[1] / "docs/paper.ipynb"
RHO_2 = (3 + sqrt(5)) / 2


def run_cells():
    """Yields what Jupyter would display: the last expression of each cell."""
    names = {}
    for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            assert not cell["outputs"], "Clear the outputs, which are large."
            statements = ast.parse("".join(cell["source"]))
            last = statements.body.pop() if isinstance(statements.body[-1], ast.Expr) else None
            exec(ast.unparse(statements), names)
            if last and (shown := eval(ast.unparse(last), names)) is not None:
                yield shown


def test_the_notebook_reproduces_the_paper(capsys):
    dealt, figure_4, chart, constructed = run_cells()
    assert all("<iframe" in shown._repr_html_() for shown in (dealt, figure_4, constructed))
    assert chart.data[0].name == "Left"
    assert {*capsys.readouterr().out.splitlines()} >= {
        "Theorem 4:  0.708018",
        "Theorem 6:  0.708018",
        "Theorem 17: 0.708018",
        "8191 nodes: A1 4096, A2 13, B1 0",
        "q, from the constant term up: (-1, 3, 0, -3, 1)",
        f"The decision flips at p = {1 / (1 + sqrt(RHO_2)):.6f}, where c = {RHO_2:.6f}",
        "m = 21: depth 73, flips 20",
        f"Flips at p = {1 / (1 + sqrt(3)):.6f} {1 / (1 + sqrt(2)):.6f}",
        "p = 0.25: best side Left, best leaf 1, B2's leaf 1",
        "p = 0.42: best side Right, best leaf 1, B2's leaf 9",
        "Shannon at level 1: 0.9000",
        "Shannon at level 3: 0.7916",
        "Bayes: 0.9844",
        "Stickiness 0.5: P(Left) = 0.165346",
        "Left is worth 0.948636, and Right 0.152488",
    }
