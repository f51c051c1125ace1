import pytest

from tests.formats.sample import SAMPLES, Sample
from tests.server.conftest import visit  # noqa: F401
from tests.server.fixtures import serve  # noqa: F401
from tests.support.chance import seeded


@pytest.fixture(params=SAMPLES, ids=lambda folder: f"sample-{folder.name}")
def sample(request, tmp_path):
    return Sample(request.param, tmp_path)


@pytest.fixture
def opened(sample, serve, visit):  # noqa: F811
    """A server on a copy of the sample's database, and by name the devices that made it."""
    server = serve(seeded(32))  # Its next wall brings a claim at the strict table.
    devices = {name: visit(server) for name in sample.facts["cookies"]}
    for name, device in devices.items():
        for cookie in sample.facts["cookies"][name].items():
            device.http.cookies.set(*cookie, domain="127.0.0.1")
    return server, devices
