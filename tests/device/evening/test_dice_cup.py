from collections import Counter

from rushlight.device.evening.dice_cup import DiceCup


def test_dice_are_fair():
    die = DiceCup(seed=1).public
    counts = Counter(die() for _ in range(60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5


def test_without_a_seed_dice_come_from_the_operating_system(monkeypatch):
    # The top three bits count. Six and seven must be thrown away, not folded onto a face.
    entropy = iter([7, 6, 5, 0])
    monkeypatch.setattr("random._urandom", lambda size: bytes([next(entropy) << 5]))
    cup = DiceCup()
    assert (cup.public(), cup.secret()) == (6, 1)
