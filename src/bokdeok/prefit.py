"""Fit the matchers into the package, so that no start waits for it: python -m bokdeok.prefit"""

from bokdeok.agent.understanding.learnt.matchers import CachedMatchers
from bokdeok.core.caching import PREFITTED
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry


def main() -> None:
    print("Fitting the matchers, which takes a few minutes if their examples have changed.")
    CachedMatchers(PREFITTED, Guide(PREFITTED), ToolRegistry.shipped()).get()
    Guide(PREFITTED).warm_up()


if __name__ == "__main__":
    main()
