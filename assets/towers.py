# Your function, in Python. "from" is a reserved word there, so it is from_.
def hanoi(n: int, from_: int, to: int, spare: int) -> None:
    if n == 1: move(from_, to); return
    hanoi(n-1, from_, spare, to)
    move(from_, to)
    hanoi(n-1, spare, to, from_)

def move(from_: int, to: int) -> None:
    print("Move a disc from", from_, "to", to)

hanoi(4, 1, 3, 2)

# Save this as towers.py, and have its moves marked:
#   python3 towers.py | hanoi check -n 4
