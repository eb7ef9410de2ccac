"""Checks a Fairroll record without Fairroll: python3 tests/verifier RECORD."""

import argparse
import json
import sys
from pathlib import Path

from encoding import Invalid

try:
    from record import Verdict, verify
except ModuleNotFoundError as missing:
    sys.exit(f"error: {missing}; install PyNaCl (Debian: python3-nacl)")

EXIT_STATUS = {"finished": 0, "invalid": 1, "unfinished": 3}


def in_words(verdict: Verdict) -> str:
    lines = [f"Valid and {verdict.status}."]
    if verdict.status == "finished":
        winners = " and ".join(verdict.names[seat] for seat in verdict.winners) or "Nobody"
        lines[0] += f" {winners} won."
        lines.append("The result counts." if verdict.counts else "The result does not count.")
    if verdict.origin:
        lines.append(f"It is a side game of {verdict.origin}.")
    for member, place in verdict.absent.items():
        lines.append(f"Member {member} does not deal ({place.name.lower()}).")
    if verdict.has_unchecked_bot:
        lines.append("Some choices of a bot were only checked for being legal.")
    lines += [f"Rolls: {verdict.rolls}", f"Id:    {verdict.id}", f"Head:  {verdict.head}"]
    return "\n".join(lines)


def as_json(verdict: Verdict) -> str:
    fields = ("status", "id", "head", "rolls", "winner", "winners", "counts")
    return json.dumps({field: getattr(verdict, field) for field in fields})


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks every signature, roll and move of a game.")
    parser.add_argument("record", type=Path, help="the game's .fairroll file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    try:
        verdict = verify(arguments.record.read_bytes())
    except OSError as error:
        sys.exit(f"error: can't read {arguments.record}: {error.strerror}; give a record's path")
    except Invalid as reason:
        invalid = {"status": "invalid", "reason": str(reason)}
        print(json.dumps(invalid) if arguments.json else f"Invalid: {reason}.")
        return EXIT_STATUS["invalid"]
    print(as_json(verdict) if arguments.json else in_words(verdict))
    return EXIT_STATUS[verdict.status]


if __name__ == "__main__":
    sys.exit(main())
