"""What a device keeps on the server, and linking two devices."""

from pydantic import Field

from sparrow.app.protocol.play import Model


class KeepValues(Model):
    """The body of `POST /api/device/values`, which answers with `KeptValues`."""

    values: dict[str, str] = Field(description="JSON texts by name, oldest first. `null` removes.")
    create: bool = Field(False, description="Make a token, if the request came with none.")


class KeptValues(Model):
    """`GET /api/device/values` gives it too, and a page carries it in a `sparrow-kept` meta tag."""

    known: bool = Field(description="False for a device with no token, which keeps nothing.")
    values: dict[str, str] = Field(description="JSON texts by name, oldest first.")


class LinkCode(Model):
    """From `POST /api/device/code`. The other device sends a `Code` to `POST /api/device/link`."""

    code: str
    seconds: int
