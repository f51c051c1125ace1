"""Making the expert's weights from nothing: `python -m bench.fitting --help`."""
