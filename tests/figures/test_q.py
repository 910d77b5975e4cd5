import numpy as np
import pytest

import noisyviz as nv
from noisyviz.figures import q_chart
from noisyviz.formats.gallery import FIGURE_4, GALLERY


def test_figure_4_shows_the_roots_of_equation_30_and_its_whole_dip():
    figure = q_chart(FIGURE_4.view, 0.25)
    assert figure.data[1].x == pytest.approx([-1, (3 - 5**0.5) / 2, 1, (3 + 5**0.5) / 2])
    assert -10 < figure.layout.yaxis.range[0] < -3


@pytest.mark.parametrize("p", [0, 5e-324, 0.3])
@pytest.mark.parametrize(
    "view", [*(each.view for each in GALLERY if each.view.is_plain), nv.deal(16, 0.3, 1).view]
)
def test_the_curve_is_q(view, p):
    curve = q_chart(view, p).data[0]
    expected = np.polyval(nv.q_polynomial(view)[::-1], curve.x)
    assert curve.y == pytest.approx(expected, rel=1e-6, abs=1e-6)
