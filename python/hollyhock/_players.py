"""Players and outcomes."""

from enum import StrEnum


class Player(StrEnum):
    """Left, who likes positive values, or Right."""

    LEFT = "left"
    RIGHT = "right"


class Outcome(StrEnum):
    """Who wins: Left, Right, the next player or the previous one. D is a draw."""

    L = "L"
    R = "R"
    N = "N"
    P = "P"
    D = "D"


LEFT = Player.LEFT
RIGHT = Player.RIGHT
