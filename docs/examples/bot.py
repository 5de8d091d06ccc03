#!/usr/bin/env python3
"""A Seven Wonders bot. Usage: bot.py HOST PORT TABLE"""

import json
import socket
import sys
from typing import Any

Json = dict[str, Any]


def choose(view: Json, cards: list[Json]) -> Json:
    """Build the card with the most points, or else sell one."""
    own = view["own"]
    if view["phase"] == "sides":
        return {"type": "side", "side": "a"}
    if view["phase"] == "discards":
        return {"type": "decline"}
    if view["phase"] == "guild":
        return {"type": "copy", "card": own["guilds"][0][0]}
    affordable = [
        offer["card"]
        for offer in own["hand"]
        if offer["price"]["is"] in ("chain", "pay")
    ]
    if not affordable:
        return {"type": "sell", "card": own["hand"][0]["card"]}
    points = {at: cards[at]["gives"].get("points", 0) for at in affordable}
    return {"type": "build", "card": max(points, key=points.__getitem__)}


def main(host: str, port: str, table: str) -> None:
    """Take a seat, and play one game."""
    wire = socket.create_connection((host, int(port))).makefile("rwb")

    def send(frame: Json | bytes) -> None:
        if isinstance(frame, dict):
            frame = json.dumps(frame).encode() + b"\n"
        wire.write(frame)
        wire.flush()

    send({"type": "hello", "version": 1, "name": "Example"})
    send({"type": "join", "table": table})
    cards: list[Json] = []
    answered = 0
    while (first := wire.read(1)) not in (b"F", b""):
        if first != b"{":
            continue  # A Resign frame: someone has resigned.
        event = json.loads(first + wire.readline())
        if event["type"] in ("error", "refused"):
            sys.exit(event["message"])
        elif "options" in event:
            if event["game"] != "wonders":
                sys.exit("that table is not for Seven Wonders")
            cards = event["options"]["cards"]["card"]
            send(b"C")  # A Seat frame.
        elif event["type"] == "view" and event["phase"] == "over":
            won = event["own"]["seat"] in event["winners"]
            print("won" if won else "lost")
            return
        elif event["type"] == "view" and event["round"] > answered:
            if event["own"]["seat"] in event["awaits"]:
                answered = event["round"]
                send(choose(event, cards) | {"round": answered})


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
