"""The condition by which a query takes in linked devices."""

from sqlalchemy import BindParameter, ColumnElement, String, select, type_coerce

from sparrow.server.storage.layout import device_links

_OWN, _OTHER = device_links.alias(), device_links.alias()


def among(column: ColumnElement[str], device: str | BindParameter[str]) -> ColumnElement[bool]:
    """Whether the column names this device, or one that is linked to it."""
    linked = select(_OTHER.c.device).where(_OWN.c.device == device, _OTHER.c.owner == _OWN.c.owner)
    return column.in_(linked.union(select(type_coerce(device, String))))
