import pytest

import noisyviz as nv
from noisyviz.formats.requests import requested_polynomial


@pytest.mark.parametrize("text", ["2,-3,1", "[2, −3, 1]", " 2 -3 +1 0", "2; - 3; 1"])
def test_coefficients_as_people_type_them(text):
    assert requested_polynomial("polynomial", text) == [2, -3, 1]


@pytest.mark.parametrize("text", ["0.2 0.25", ".2, 1 / 4", "20 %, 25%", "0,2; 0,25"])
def test_places_as_people_type_them(text):
    assert requested_polynomial("at", text) == [-144, 169, -26, 1]


@pytest.mark.parametrize("text", ["c**2 - 1", "1+1, -2", "print(1)", "1.5, -1.5"])
def test_nothing_is_evaluated(text):
    with pytest.raises(nv.InputError, match="not a whole number"):
        requested_polynomial("polynomial", text)
