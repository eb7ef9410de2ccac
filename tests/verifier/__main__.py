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
    winners = " and ".join(verdict.names[seat] for seat in verdict.winners) or "Nobody"
    result = f" {winners} won." if verdict.status == "finished" else ""
    claims = "".join(
        f"\nMember {member} no longer deals ({reason.name.lower()}), and has signed no result."
        for member, reason in verdict.dropped.items()
    )
    return (
        f"Valid and {verdict.status}.{result}{claims}\n"
        f"Rolls: {len(verdict.rolls)}\n"
        f"Id:    {verdict.id}\n"
        f"Head:  {verdict.head}"
    )


def as_json(verdict: Verdict) -> str:
    fields = {it: getattr(verdict, it) for it in ("status", "id", "head", "winner", "winners")}
    return json.dumps(fields | {"rolls": len(verdict.rolls)})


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
