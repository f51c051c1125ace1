"""axe-core's verdict on whatever a page is showing."""

from axe_playwright_python.base import AXE_SCRIPT

_RUN = """async () => {
    const { violations, passes } = await axe.run({ resultTypes: ["violations"] });
    const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    return [passes.length, grave.flatMap(({ id, nodes }) => nodes.map(n => `${id}: ${n.html}`))];
}"""


def check_access(page):
    """Fails on anything serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    passed, faults = page.evaluate(_RUN)
    assert passed and not faults, "\n".join(faults)
