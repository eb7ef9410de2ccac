"""The attendance of proto/version-2.md. A set of dropped members is one in which they are Out."""

from dataclasses import dataclass
from enum import IntEnum

from encoding import Reader, number, require

MOST_MEMBERS = 5
OUT = 2**32 - 1
LISTED = 16


class Place(IntEnum):
    DEALING = 0
    AWAY = 1
    SILENT = 2
    OUT = 3


@dataclass(frozen=True)
class Attendance:
    counts: tuple[int, ...] = (0,) * MOST_MEMBERS

    @staticmethod
    def of(member: int, place: Place, stay: int = 0) -> "Attendance":
        """That in which every other member's count is 0."""
        count = OUT if place == Place.OUT else 3 * stay + place
        return Attendance(tuple(count * (it == member) for it in range(MOST_MEMBERS)))

    def place(self, member: int) -> Place:
        return Place.OUT if self.counts[member] == OUT else Place(self.counts[member] % 3)

    def stay(self, member: int) -> int:
        return 0 if self.counts[member] == OUT else self.counts[member] // 3

    def only(self, place: Place) -> "Attendance":
        return Attendance(tuple(n * (self.place(it) == place) for it, n in enumerate(self.counts)))

    def join(self, *others: "Attendance") -> "Attendance":
        columns = zip(self.counts, *(other.counts for other in others), strict=True)
        return Attendance(tuple(map(max, columns)))

    def is_before(self, other: "Attendance") -> bool:
        return self != other and self.join(other) == other

    @property
    def is_listed(self) -> bool:
        return self.counts[4] != 0 or not set(self.counts) <= {0, OUT}

    def encode(self) -> bytes:
        raised = [member for member, count in enumerate(self.counts) if count]
        if not self.is_listed:
            return bytes([sum(1 << member for member in raised)])
        counts = self.counts[: raised[-1] + 1]
        return bytes([LISTED, len(counts)]) + b"".join(map(number, counts))


def read_attendance(r: Reader) -> Attendance:
    start, first = r.at, r.u8()
    if first < LISTED:
        return Attendance(tuple(OUT * (first >> member & 1) for member in range(MOST_MEMBERS)))
    require(first == LISTED, "an attendance has an unknown form")
    counts = r.many(lambda r: r.number(32))
    require(len(counts) <= MOST_MEMBERS, "an attendance has too many counts")
    attendance = Attendance(counts + (0,) * (MOST_MEMBERS - len(counts)))
    require(attendance.encode() == r.data[start : r.at], "an attendance is not in its short form")
    return attendance
