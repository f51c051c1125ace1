"""The host that runs `sparrow.app` for one device, in a browser's Web Worker, under Pyodide.

Only `worker` meets JavaScript, so the rest is tested with no browser. The other half is
web/src/browser.
"""
