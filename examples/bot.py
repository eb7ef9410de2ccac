"""A Ludo bot: it captures if it can, else enters, else moves where it is in the least danger.

    fairroll simulate ludo --bots "exec:python3 examples/bot.py,normal,normal,normal" --games 1000

It gets one event a line, and answers each `ask` with one of that event's `choices`. A `start` gives
the rules, but this bot plays as under the classic ones, which is legal under any and in Double Hog.
"""

import json
import sys
from typing import Any

YARD = -1


def worth(token: int, die: int, seat: int, tokens: list[list[int]]) -> int:
    """How good it is to move a token. `tokens` has each seat's progress from its own start."""
    ring = 52 if len(tokens) <= 4 else 78
    ring_end = ring - 2
    arm = 26 if len(tokens) == 2 else 13
    # Every other token on the ring, by its distance from this seat's start square.
    rivals = [
        (at + arm * (other - seat)) % ring
        for other, theirs in enumerate(tokens)
        for at in theirs
        if other != seat and 0 <= at <= ring_end
    ]

    def risk(at: int) -> int:
        chasers = sum(1 <= (at - rival) % ring <= 6 for rival in rivals)
        return chasers * (at + 10) if 0 <= at <= ring_end else 0

    start = tokens[seat][token]
    end = 0 if start == YARD else start + die
    captures = end <= ring_end and end in rivals
    runs = start // 4 if start <= ring_end else -10
    return 100 * captures + 50 * (start == YARD) + risk(start) - risk(end) + runs


def choose(ask: dict[str, Any]) -> str:
    choices: list[str] = ask["choices"]
    if not choices[0].startswith("move"):
        return "hold" if ask["state"].get("at_risk", 0) >= 20 else "roll"
    die, tokens = ask["dice"][0], ask["state"]["tokens"]
    return max(choices, key=lambda move: worth(int(move[-1]), die, ask["seat"], tokens))


for line in sys.stdin:
    event = json.loads(line)
    if event["event"] == "ask":
        print(choose(event), flush=True)
