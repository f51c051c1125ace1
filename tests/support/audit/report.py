"""What an audit checked, and what it found false."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Report:
    checked: Counter = field(default_factory=Counter)
    false: list = field(default_factory=list)  # of (what, where, detail)
    chances: list = field(default_factory=list)  # of (a pinned card's chance, whether it was won)
    where: str = ""

    def check(self, what, holds, *detail):
        self.checked[what] += 1
        if not holds:
            self.false.append((what, self.where, " | ".join(map(str, detail))))
        return holds

    def same(self, what, said, truth, *detail):
        if said == truth:
            return self.check(what, True)
        return self.check(what, False, f"said {said}, but it is {truth}", *detail)

    def add(self, other):
        self.checked += other.checked
        self.false += other.false
        self.chances += other.chances
