"""Each public name says what it is for, with an example that runs."""

import doctest

import pytest

import sparrow


@pytest.mark.parametrize("name", sparrow.__all__)
def test_a_public_name_has_an_example_that_runs(name):
    found = doctest.DocTestFinder().find(getattr(sparrow, name), name, globs={})
    assert name in [test.name for test in found if test.examples]
    assert not any(doctest.DocTestRunner().run(test).failed for test in found)
