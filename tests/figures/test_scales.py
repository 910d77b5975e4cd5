from math import inf, nan

import pytest

from noisyviz.figures.scales import scale


@pytest.mark.parametrize(
    ("values", "is_log", "texts"),
    [
        ([0, 0.5], False, "0 0.1 0.2 0.3 0.4 0.5"),
        ([-1000, 1500, nan, inf], False, "−1,000 −500 0 500 1,000 1,500"),
        ([1, 8e7], False, "0 2×10⁷ 4×10⁷ 6×10⁷ 8×10⁷"),
        ([3], False, "2.6 2.8 3 3.2 3.4"),
        ([], False, "−0.4 −0.2 0 0.2 0.4"),
        ([1, 200], True, "1 2 5 10 20 50 100 200"),
        ([0.3, 0.4, 0, -1], True, "0.3 0.32 0.34 0.36 0.38 0.4"),
        ([5e-324, 1], True, "10⁻³⁰⁰ 10⁻²⁰⁰ 10⁻¹⁰⁰ 1"),
    ],
)
def test_ticks_are_a_few_round_numbers(values, is_log, texts):
    assert scale("x", values, is_log=is_log)["ticktext"] == texts.split()
