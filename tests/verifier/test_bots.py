"""The bots of proto/games.md. The scribe makes their choices, and the binary checks each."""

from bots import Level
from entries import Kind
from games import MOVE
from harness import ForgeryCase
from scribe import REWIND, TO_CHOOSE, Scribe, counts, origin
from statements import Resign

ROLLS = 700
BOTS = (0, None, None, None)


def ludo(*switches: str) -> list[tuple[str, int]]:
    return [(name, 1) for name in ("enter-on-one", *switches)]


class Bots(ForgeryCase):
    def assert_same_choices(self, table: Scribe) -> None:
        while not table.at.finished:
            table.play(1)
        self.assertEqual(self.assert_same_verdict(table.file), "finished")

    def test_every_level_in_both_games(self) -> None:
        for level in (Level.RANDOM, Level.EASY, Level.NORMAL):
            for game, options in (("hog", [("goal", 300), ("variant", 2)]), ("ludo", ludo())):
                with self.subTest(level=level, game=game):
                    table = Scribe(
                        members=1,
                        owners=BOTS,
                        level=level,
                        game=game,
                        options=options,
                        max_rolls=300,
                    )
                    self.assert_same_choices(table)

    def test_house_rules(self) -> None:
        for options in (
            ludo("safe-squares", "stacking", "blockades", "play-on"),
            ludo("teams", "bounce"),
            ludo("must-capture", "safe-squares", "teams"),
            ludo("must-capture", "safe-squares"),
        ):
            for owners in (BOTS,) if ("teams", 1) in options else (BOTS, BOTS[:2]):
                with self.subTest(options=options, owners=owners):
                    table = Scribe(
                        members=1, owners=owners, game="ludo", options=options, max_rolls=ROLLS
                    )
                    self.assert_same_choices(table)

    def test_five_and_six_seats_play_on_after_a_forfeit(self) -> None:
        for seats, options in (
            (5, ludo()),
            (6, ludo("must-capture", "safe-squares")),
            (6, ludo("teams", "bounce")),
        ):
            with self.subTest(seats=seats, options=options):
                owners = (0, *[None] * (seats - 1))
                table = Scribe(
                    members=1, owners=owners, game="ludo", options=options, max_rolls=2 * ROLLS
                )
                table.play(TO_CHOOSE).change(counts(resigned=1), table.notice(0, Resign(0)))
                self.assert_same_choices(table)

    def test_a_seat_that_has_forfeited_chases_only_under_the_first_rules(self) -> None:
        for options in (ludo(), ludo("bounce")):
            with self.subTest(options):
                table = Scribe(
                    members=1, owners=BOTS, game="ludo", options=options, max_rolls=ROLLS
                )
                table.play(TO_CHOOSE).change(counts(resigned=1), table.notice(0, Resign(0)))
                self.assert_same_choices(table)

    def test_the_square_before_the_start_ranks_lowest(self) -> None:
        """Seat 0's first token goes round to it, and then either of its tokens can move."""
        plays = [*turn(6, MOVE), *turn(6, MOVE + 1), *turn(5, MOVE)]
        for die in (*[5] * 8, 4, 2):
            plays += [*turn(2), *turn(die, MOVE)]
        plays += [*turn(2), *turn(3)]
        options = [("must-capture", 1), ("stacking", 1), ("tokens", 2)]
        table = Scribe(
            members=1, owners=BOTS[:2], game="ludo", options=options, origin=origin((1, 0), *plays)
        )
        self.assertEqual(table.play(1).at.bot_choice(), MOVE + 1)
        self.assert_valid(table.play(1))
        table.write(REWIND)
        table.take(Kind.BOT, MOVE)
        self.assert_refused(table, "not the bot's")


def turn(die: int, *choices: int) -> list[bytes]:
    """An origin's plays: a roll, and the move that is made with it."""
    return [bytes([0, 1, die]), *(bytes([1, choice]) for choice in choices)]
