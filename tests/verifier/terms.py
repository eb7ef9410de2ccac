"""The terms of proto/log.md and proto/older.md, and the signatures of their members."""

from dataclasses import dataclass

from attendance import Attendance, Place
from bots import Level, has_revision
from crypto import digest, is_key, is_signed
from encoding import Reader, le, require
from games import Game, Options, new_game
from origin import Origin, read_origin
from statements import Claim, Statement, can_be_signed, encode_claim

HOUR_MILLIS = 3_600_000


@dataclass(frozen=True)
class Player:
    name: str
    # One of these two is None.
    member: int | None
    level: Level | None


@dataclass(frozen=True)
class Terms:
    protocol: int
    table: bytes
    # The position at which the log begins.
    opening: Game
    max_rolls: int
    has_known_bots: bool
    keys: tuple[bytes, ...]
    tips: tuple[bytes, ...]
    players: tuple[Player, ...]
    stand_ins: bool
    colours: tuple[int | None, ...]
    origin: Origin | None

    @property
    def members(self) -> range:
        return range(len(self.keys))

    @property
    def first_attendance(self) -> Attendance:
        boards = set(self.members) - {player.member for player in self.players}
        outs = [Attendance.of(board, Place.OUT) for board in boards if self.protocol == 3]
        return Attendance().join(*outs)

    def last_stay(self, version: int) -> int:
        return last_stay(version, self.max_rolls)

    def dealers(self, attendance: Attendance) -> list[int]:
        return [member for member in self.members if attendance.deals(member)]

    def electorate(self, attendance: Attendance) -> set[int]:
        return {member for member in self.members if not attendance.is_gone(member)}

    def admits(self, attendance: Attendance, version: int) -> bool:
        stays = [attendance.stay(dealer) for dealer in self.dealers(attendance)]
        if any(attendance.counts[len(self.keys) :]) or not stays:
            return False
        if max(stays) > self.last_stay(version):
            return False
        if version == 3:
            return attendance.upgraded == (self.protocol < 3)
        plainest = Attendance(attendance.counts) if self.stand_ins else attendance.only(Place.OUT)
        return attendance == plainest

    def signed_bytes(self, claim: Claim) -> bytes:
        return b"fairroll statement\0" + le(2, self.protocol) + self.table + encode_claim(claim)

    def check(self, statement: Statement) -> None:
        require(statement.signer in self.members, "the signer is no member")
        require(can_be_signed(statement.claim, self.protocol), "a claim is of another version")
        key, message = self.keys[statement.signer], self.signed_bytes(statement.claim)
        require(is_signed(key, message, statement.signature), "a signature is wrong")


def last_stay(version: int, max_rolls: int) -> int:
    return {1: 0, 2: max_rolls // 8 + 8, 3: max_rolls // 32 + 16}[version]


def chain_length(protocol: int, max_rolls: int) -> int:
    stays = last_stay(protocol, max_rolls)
    spare = 16 + 12 * (stays + 1) if protocol == 3 else 4 + 2 * stays
    return (max_rolls + spare + 15) // 16 * 16


def read_rules(r: Reader) -> tuple[str, Options]:
    return r.string(), r.many(lambda r: (r.string(), r.number(16)))


def read_player(r: Reader) -> Player:
    name = r.name()
    if r.variant(2) == 0:
        return Player(name, r.u8(), None)
    return Player(name, None, Level(r.variant(len(Level))))


def read_policy(r: Reader) -> bool:
    """Whether the table has stand-ins."""
    stand_ins = r.variant(2) == 0
    require(r.number(64) <= HOUR_MILLIS, "the clock's time is too long")
    require(r.number(64) <= 365 * 24 * HOUR_MILLIS, "the grace time is too long")
    return stand_ins


def read_colours(r: Reader) -> tuple[int | None, ...]:
    return r.many(lambda r: r.option(Reader.u8))


def read_wins(r: Reader) -> int:
    """An item of the score."""
    is_a_person = r.variant(2) == 0
    if is_a_person:
        r.hash()
    r.number(64)
    return r.number(32)


def check_colours(colours: tuple[int | None, ...], players: int, known: int) -> None:
    chosen = [colour for colour in colours if colour is not None]
    require(len(colours) == players and chosen, "the colours don't match the players")
    require(max(chosen) < known and len(set(chosen)) == len(chosen), "a colour is unknown or taken")


def read_terms(r: Reader) -> Terms:
    start = r.at
    protocol, _name, (game, options), _hints = r.number(16), r.name(), read_rules(r), r.flag()
    max_rolls, bot_revision = r.number(32), r.number(16)
    members = r.many(lambda r: (r.hash(), r.hash()))
    players = r.many(read_player)
    keys, tips = tuple(key for key, _ in members), tuple(tip for _, tip in members)

    require(protocol in (1, 2, 3), "the protocol is of an unknown version")
    most = 6 if protocol == 3 else 4
    require(2 <= len(players) <= most, f"there must be 2 to {most} players")
    require(1 <= max_rolls <= 32768, "max_rolls is out of range")
    require(len(members) <= most + 1, "there are too many members")
    seated, everyone = {player.member for player in players} - {None}, set(range(len(members)))
    require(seated and seated <= everyone, "members and players don't match")
    require(protocol > 1 or seated == everyone, "a member has no player")
    require(len(set(keys)) == len(set(tips)) == len(members), "a key or a tip is there twice")
    require(all(map(is_key, keys)), "a key is weak, or no curve point")
    opening = new_game(game, options, len(players))

    stand_ins, colours = (read_policy(r), read_colours(r)) if protocol > 1 else (False, ())
    if colours:
        check_colours(colours, len(players), most)
    origin = None
    if protocol == 3:
        _date, score = r.number(64), r.many(read_wins)
        require(len(score) <= 64, "the score is too long")
        origin = r.option(lambda r: read_origin(r, opening))
        require(not origin or len(origin.rolls) <= max_rolls, "the origin has too many rolls")
    return Terms(
        protocol=protocol,
        table=digest("fairroll table", r.data[start : r.at]),
        opening=opening,
        max_rolls=max_rolls,
        has_known_bots=has_revision(bot_revision, opening),
        keys=keys,
        tips=tips,
        players=players,
        stand_ins=stand_ins,
        colours=colours,
        origin=origin,
    )
