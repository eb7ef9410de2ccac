"""The attendance of proto/log.md."""

from dataclasses import dataclass
from enum import IntEnum

from encoding import Reader, number, require

MOST_MEMBERS = 7
LEFT, OUT = 2**32 - 2, 2**32 - 1
# The first bytes of the two longer forms.
COUNTS, EVERYTHING = 16, 17


class Place(IntEnum):
    DEALING = 0
    AWAY = 1
    SILENT = 2
    LEFT = 3
    OUT = 4


@dataclass(frozen=True)
class Attendance:
    counts: tuple[int, ...] = (0,) * MOST_MEMBERS
    # A bit for each player.
    resigned: int = 0
    upgraded: bool = False

    @staticmethod
    def of(member: int, place: Place, stay: int = 0) -> "Attendance":
        """That in which all else is 0."""
        count = {Place.LEFT: LEFT, Place.OUT: OUT}.get(place, 3 * stay + place)
        return Attendance(tuple(count * (other == member) for other in range(MOST_MEMBERS)))

    def place(self, member: int) -> Place:
        count = self.counts[member]
        return {LEFT: Place.LEFT, OUT: Place.OUT}.get(count, Place(count % 3))

    def deals(self, member: int) -> bool:
        return self.place(member) == Place.DEALING

    def is_gone(self, member: int) -> bool:
        return self.counts[member] >= LEFT

    def stay(self, member: int) -> int:
        return 0 if self.is_gone(member) else self.counts[member] // 3

    def only(self, place: Place) -> "Attendance":
        """The counts of the members in this place, and nothing else."""
        counts = enumerate(self.counts)
        return Attendance(tuple(count * (self.place(member) == place) for member, count in counts))

    def join(self, *others: "Attendance") -> "Attendance":
        joined = self
        for other in others:
            joined = Attendance(
                tuple(map(max, joined.counts, other.counts)),
                joined.resigned | other.resigned,
                joined.upgraded or other.upgraded,
            )
        return joined

    def is_within(self, other: "Attendance") -> bool:
        return self.join(other) == other

    def is_before(self, other: "Attendance") -> bool:
        return self != other and self.is_within(other)

    def is_unordered_with(self, other: "Attendance") -> bool:
        return not self.is_within(other) and not other.is_within(self)

    @property
    def is_plain(self) -> bool:
        return len(self.encode()) == 1

    def encode(self) -> bytes:
        raised = [member for member, count in enumerate(self.counts) if count]
        counts = self.counts[: max(raised, default=-1) + 1]
        listed = number(len(counts)) + b"".join(map(number, counts))
        if self.resigned or self.upgraded:
            return bytes([EVERYTHING, *listed, self.resigned, self.upgraded])
        bits = sum(1 << member for member in raised)
        if bits < COUNTS and set(counts) <= {0, OUT}:
            return bytes([bits])
        return bytes([COUNTS, *listed])


def read_attendance(r: Reader) -> Attendance:
    start, form = r.at, r.u8()
    if form < COUNTS:
        return Attendance(tuple(OUT * (form >> member & 1) for member in range(MOST_MEMBERS)))
    require(form <= EVERYTHING, "an attendance has an unknown form")
    counts = r.many(lambda r: r.number(32))
    require(len(counts) <= MOST_MEMBERS, "an attendance has too many counts")
    counts += (0,) * (MOST_MEMBERS - len(counts))
    attendance = Attendance(counts) if form == COUNTS else Attendance(counts, r.u8(), r.flag())
    require(attendance.encode() == r.data[start : r.at], "an attendance is not in its short form")
    return attendance
