"""How much of a deposit an auction would leave unpaid."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bokdeok.core.exhibits import Sale, Share
from bokdeok.korean.places import Place
from bokdeok.rules.lease.auction import Claims, distribute
from bokdeok.rules.lease.small_tenant import possible_limits
from bokdeok.rules.rulebook import Rulebook

# Points of the market price, on either side of the cautious bid.
_STEP = 10


@dataclass(frozen=True)
class Debts:
    """What does not rank behind the tenant."""

    mortgage: int = 0
    # Earlier tenants', registered or not.
    deposits: int = 0
    taxes: int = 0
    # Shared with in proportion, and not paid first.
    provisional_seizures: int = 0

    @property
    def total(self) -> int:
        return self.mortgage + self.deposits + self.taxes + self.provisional_seizures


@dataclass(frozen=True)
class Exposure:
    price: int
    debts: Debts
    # The percentage of the price that a cautious person expects of an auction.
    bid_share: int

    def bid(self, share: int | None = None) -> int:
        return self.price * (share or self.bid_share) // 100

    @property
    def prudent_deposit(self) -> int:
        """The highest that the cautious bid would repay by rank alone."""
        return max(self.bid() - self.debts.total, 0)

    def sales(self, tenant: Claims, protected: int, rules: Rulebook) -> dict[int, Sale]:
        """By percentage of the price, highest first."""
        shares = {100, self.bid_share + _STEP, self.bid_share, self.bid_share - _STEP}
        return {
            share: self._sale(share, tenant, protected, rules)
            for share in sorted(shares, reverse=True)
            if 0 < share <= 100
        }

    def _sale(self, share: int, tenant: Claims, protected: int, rules: Rulebook) -> Sale:
        debts, deposit = self.debts, tenant.deposit
        ahead = Claims(deposit, debts.mortgage, debts.deposits, debts.taxes, rank=None)
        first = distribute(self.bid(share), ahead, protected, rules)
        level = Claims(
            deposit - first.top_priority, debts.provisional_seizures, rank=tenant.rank and "equal"
        )
        second = distribute(first.surplus, level, 0, rules)
        paid = (
            Share(label="내 보증금(최우선변제)", amount=first.top_priority, is_mine=True),
            Share(label="체납 세금", amount=first.property_tax),
            Share(label="앞선 근저당·보증금", amount=first.mortgagee + first.senior_deposits),
            Share(label="내 보증금", amount=second.tenant, is_mine=True),
            Share(label="가압류", amount=second.mortgagee),
            Share(label="남는 돈", amount=second.surplus),
        )
        return Sale(
            label=f"집값의 {share}%",
            price=self.bid(share),
            shares=[each for each in paid if each.amount],
            lost=deposit - first.top_priority - second.tenant,
        )


def least_protected(deposit: int, places: Sequence[Place], day: date, rules: Rulebook) -> int:
    """최우선변제 wherever among `places` the home may be. `day` is that of the oldest mortgage."""
    limits = {each for place in places for each in possible_limits(place, rules.on(day))}
    return min(each.amount(deposit) for each in limits)
