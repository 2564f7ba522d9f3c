"""Sharing out the proceeds of an auction."""

from dataclasses import dataclass

from bokdeok.rules.lease.priority import Rank
from bokdeok.rules.lease.small_tenant import value_limit
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Claims:
    deposit: int
    mortgage: int = 0
    senior_deposits: int = 0
    property_tax: int = 0
    # None: the tenant has no 우선변제권, and takes at most the protected amount.
    rank: Rank | None = "later"
    # The tax fell due after the tenant's 확정일자.
    tax_gives_way: bool = False


@dataclass(frozen=True)
class Distribution:
    top_priority: int
    property_tax: int
    senior_deposits: int
    mortgagee: int
    by_rank: int
    in_place_of_tax: int
    surplus: int

    @property
    def tenant(self) -> int:
        return self.top_priority + self.by_rank + self.in_place_of_tax


def distribute(pool: int, claims: Claims, protected: int, rules: Rulebook) -> Distribution:
    """Earlier tenants are paid before the mortgage; the order of the two never affects ours."""
    left = pool

    def pay(claim: int) -> int:
        nonlocal left
        paid = min(claim, left)
        left -= paid
        return paid

    top = pay(min(protected, claims.deposit, value_limit(pool, rules)))
    tax = pay(claims.property_tax)
    seniors = pay(claims.senior_deposits)
    rest = claims.deposit - top if claims.rank else 0
    by_rank = 0
    if claims.rank == "first":
        by_rank = pay(rest)
    elif claims.rank == "equal" and rest:
        by_rank = pay(min(rest, left * rest // (rest + claims.mortgage)))
    mortgagee = pay(claims.mortgage)
    by_rank += pay(rest - by_rank)
    # The tenant steps into the tax's share, and nobody else's changes.
    from_tax = min(tax, rest - by_rank) if claims.tax_gives_way else 0
    return Distribution(top, tax - from_tax, seniors, mortgagee, by_rank, from_tax, left)
