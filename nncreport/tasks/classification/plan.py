"""A config applied to one job: every word of it resolved to classes and columns."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from nncreport.base.messages import Name
from nncreport.tasks.classification.metrics import Metric

LimitKind = Literal["min", "max", "max_drop"]
Scale = Literal["probability", "logit"]
CUT_KEYS: dict[Scale, str] = {"probability": "at_least", "logit": "logit_at_least"}
BaselineSetting = Literal["unstated", "same", "own"]
Where = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Group:
    """A class or a side. `members` are positions in the job's labels."""

    members: tuple[int, ...]
    name: Name
    side: str | None = None


@dataclass(frozen=True)
class Scheme:
    """The classes, and the sides that the user put them on."""

    labels: tuple[int, ...]
    names: tuple[str, ...]
    positive: Group | None = None
    negative: Group | None = None
    catch: Group | None = None

    @cached_property
    def classes(self) -> tuple[Group, ...]:
        return tuple(Group((index,), Name((name,))) for index, name in enumerate(self.names))

    @property
    def sides(self) -> tuple[Group, ...]:
        return (self.positive, self.negative) if self.positive and self.negative else ()

    @property
    def pair(self) -> tuple[Group, Group] | None:
        """The two groups that a yes-or-no view sets against each other, with the one to catch first."""
        if self.positive and self.negative:
            return (self.positive, self.negative) if self.catch == self.positive else (self.negative, self.positive)
        return (self.classes[1], self.classes[0]) if len(self.classes) == 2 else None

    def group(self, members: tuple[int, ...], side: str | None = None) -> Group:
        return Group(members, Name(tuple(self.names[member] for member in members)), side)

    def rest(self, group: Group) -> Group:
        inside = set(group.members)
        members = tuple(index for index in range(len(self.labels)) if index not in inside)
        return next((side for side in self.sides if side.members == members), None) or self.group(members)

    def same_cut(self, one: "Cut | None", other: "Cut | None") -> bool:
        """None is NNC's rule. With two classes that is a cut at one half, and either class can carry a cut."""
        if len(self.labels) > 2:
            return (one and one.position) == (other and other.position)
        half = Cut(self.classes[1], Fraction(1, 2))
        one, other = one or half, other or half
        return other.position in {one.position, one.turned_to(self.rest(one.group)).position}


@dataclass(frozen=True)
class Cut:
    """Assign an item to `group` when its probability, or the logit of that, is at least `at_least`."""

    group: Group
    at_least: Fraction
    scale: Scale = "probability"

    @property
    def position(self) -> tuple[tuple[int, ...], Scale, Fraction]:
        """Equal for cuts that lie at the same place, whatever their group is called."""
        if self.scale == "logit" and self.at_least == 0:
            return self.group.members, "probability", Fraction(1, 2)
        return self.group.members, self.scale, self.at_least

    def turned_to(self, rest: Group) -> "Cut":
        """The cut at the same place, as seen from all the other classes."""
        return Cut(rest, -self.at_least if self.scale == "logit" else 1 - self.at_least, self.scale)


@dataclass(frozen=True)
class Check:
    """One limit on one figure. `number` counts the config's criteria; those `of: each` share it."""

    number: int
    metric: Metric
    kind: LimitKind
    limit: Fraction
    group: Group | None = None
    spread: Literal["each", "average"] | None = None
    confidence: Fraction | None = None
    per: str | None = None
    where: Where = ()
    true_class: Group | None = None

    @property
    def allowed_rate(self) -> Fraction:
        """The share of mistakes that the limit on a rate lets through."""
        return 1 - self.limit if self.kind == "min" else self.limit


@dataclass(frozen=True)
class Conditions:
    """Real use: the share of items that are on the side to catch, and what a mistake costs."""

    share: Fraction
    volume: int = 10_000
    miss_cost: Fraction | None = None
    false_alarm_cost: Fraction | None = None
    currency: str = ""


@dataclass(frozen=True)
class Plan:
    """What to judge and how.

    `baseline_setting` is what the config says of the released model's cut: nothing, that it is the `same` as `cut`,
    or that it has its `own`, which is `own_baseline_cut` or else NNC's rule.
    """

    scheme: Scheme
    checks: tuple[Check, ...] = ()
    cut: Cut | None = None
    baseline_setting: BaselineSetting = "unstated"
    own_baseline_cut: Cut | None = None
    slices: tuple[str, ...] = ()
    skip_empty_slices: bool = False
    field: Conditions | None = None

    @property
    def baseline_cut(self) -> Cut | None:
        return self.cut if self.baseline_setting == "same" else self.own_baseline_cut

    @property
    def baseline_cut_known(self) -> bool:
        """With a threshold on this model and no word on the released one, that may run at either."""
        return self.baseline_setting != "unstated" or self.scheme.same_cut(self.cut, None)
