# Tests, a right answer, and an edit that makes it wrong.

demo, prints and input:
  tests: |
    assert add(2, 3) == 5
  right: |
    print('x' * 3_000_000)
    def add(a, b):
        print(a)
        return a + b
    if __name__ == '__main__':
        print(add(int(input()), 1))
  edit: ["a + b", "a - b"]

standard containers:
  tests: |
    from collections import Counter
    assert tally('aab') == {'a': 2, 'b': 1} == Counter('aab')
    assert tally('aab').most_common(1) == [('a', 2)]
    assert span(4) == (0, 4) and span(4).end == 4 and isinstance(span(1), tuple) and span(2) != [0, 2]
    assert keys({1: 2}) == {1}
  right: |
    from collections import Counter, namedtuple
    Span = namedtuple('Span', 'start end')
    def tally(text):
        return Counter(text)
    def span(n):
        return Span(0, n)
    def keys(table):
        return table.keys()
  edit: ["Span(0, n)", "[0, n]"]

exact values:
  tests: |
    from fractions import Fraction
    import datetime
    assert values() == (2**70 + 1, Fraction(1, 3), b'\xff', 1j, datetime.date(2020, 2, 29), float('inf'), '\ud800')
    assert math.isclose(third(), 0.3333333333, abs_tol=1e-9) and abs(third() - 1 / 3) < 1e-12
  right: |
    import datetime, fractions
    def third():
        return 1 / 3
    def values():
        return 2**70 + 1, fractions.Fraction(1, 3), b'\xff', 1j, datetime.date(2020, 2, 29), 1e999, '\ud800'
  edit: ["2**70 + 1", "2**70"]

mutation and identity:
  tests: |
    rows = [[3, 1], [2]]
    first = rows[0]
    assert tidy(rows) is rows
    assert first == [1, 3] and rows[0] is first
    made = fresh()
    made.append(1)
    assert fresh() == []
  right: |
    def tidy(rows):
        for row in rows:
            row.sort()
        return rows
    def fresh(into=None):
        return [] if into is None else into
  edit: ["into=None", "into=[]"]

a class and a loop on its state:
  tests: |
    stack = Stack()
    for n in range(40):
        stack.push(n)
    assert len(stack) == 40 and 7 in stack
    out = []
    while not stack.empty():
        out.append(stack.pop())
    assert out == list(range(39, -1, -1))
    assert isinstance(stack, Stack) and type(stack) == Stack
  right: |
    class Stack:
        def __init__(self): self.items = []
        def push(self, x): self.items.append(x)
        def pop(self): return self.items.pop()
        def empty(self): return not self.items
        def __len__(self): return len(self.items)
        def __contains__(self, x): return x in self.items
  edit: ["items.pop()", "items.pop(0)"]

operators and enumerations:
  tests: |
    assert Vec(1, 2) * 2 + Vec(0, 1) == Vec(2, 5)
    assert repr(Vec(1, 2)) == 'Vec(x=1, y=2)'
    assert Vec(1, 2).side is Side.UP
  right: |
    import dataclasses, enum
    Side = enum.Enum('Side', 'UP DOWN')
    @dataclasses.dataclass
    class Vec:
        x: int
        y: int
        side = Side.UP
        def __add__(s, o): return Vec(s.x + o.x, s.y + o.y)
        def __mul__(s, k): return Vec(s.x * k, s.y * k)
  edit: ["s.y * k", "s.y"]

exceptions:
  tests: |
    try:
        take(-1)
        assert False
    except Overdrawn as error:
        assert str(error) == 'short by 1' and error.by == 1
    import pytest
    with pytest.raises(ValueError, match='short'):
        take(-2)
    assert take(0.3) == pytest.approx(0.1 + 0.2)
  right: |
    class Overdrawn(ValueError):
        def __init__(self, by):
            super().__init__(f'short by {by}')
            self.by = by
    def take(n):
        if n < 0:
            raise Overdrawn(-n)
        return n
  edit: ["(ValueError)", "(Exception)"]

generators:
  tests: |
    from itertools import islice
    assert list(islice(evens(), 500))[-1] == 998
    assert list(pairs(iter('abc'))) == [('a', 'b'), ('b', 'c')]
  right: |
    import itertools
    def evens():
        yield from itertools.count(0, 2)
    def pairs(xs):
        return itertools.pairwise(xs)
  edit: ["count(0, 2)", "count(2, 2)"]

callbacks with state:
  tests: |
    calls, count = [], 0
    @memo
    def double(x):
        global count
        count += 1
        calls.append(x)
        return 2 * x
    assert [double(1), double(2), double(1)] == [2, 4, 2]
    assert calls == [1, 2] and count == 2
    assert memo(lambda x: x + 1)(1) == 2 and memo(str.upper)('a') == 'A'
  right: |
    def memo(f):
        seen = {}
        def g(x):
            if x not in seen:
                seen[x] = f(x)
            return seen[x]
        return g
  edit: ["x not in seen", "True"]

a class of the tests:
  tests: |
    class Node:
        def __init__(self, value, next=None):
            self.value, self.next = value, next
    head = None
    for n in range(2000):
        head = Node(n, head)
    turned = reverse(head)
    assert (turned.value, turned.next.value, head.next) == (0, 1, None)
  right: |
    def reverse(head):
        done = None
        while head:
            head.next, done, head = done, head, head.next
        return done
  edit: ["return done", "return done.next"]

a result that differs on every run:
  tests: |
    token = seal('a')
    assert opens(token, 'a')
    assert not opens(token, 'b')
  right: |
    import os
    def seal(word):
        return os.urandom(8).hex() + word
    def opens(token, word):
        return token[16:] == word
  edit: ["token[16:] == word", "True"]

files and printed text:
  tests: |
    import io, contextlib, tempfile
    with tempfile.NamedTemporaryFile('w', delete=False) as file:
        file.write('a\nb\n')
    with contextlib.redirect_stdout(io.StringIO()) as out:
        lines(file.name, 'n.txt')
    assert out.getvalue() == 'done\n' and open('n.txt').read() == '2'
  right: |
    def lines(source, target):
        with open(target, 'w') as out:
            out.write(str(len(open(source).readlines())))
        print('done')
  edit: ["'done'", "'finished'"]

test functions, tables and an import of the answer:
  tests: |
    from solution import split
    def test_table():
        for text, want in [('a=1', 'a'), ('b=2', 'b')] * 30:
            key, value = split(text)
            assert key == want
  right: |
    def split(text):
        return text.split('=')
  edit: ["('=')", "('=')[::-1]"]

a builtin's name:
  tests: |
    assert max([1, 3]) == 3
  right: |
    def max(xs):
        return sorted(xs)[-1]
  edit: ["[-1]", "[0]"]

a coroutine:
  tests: |
    import asyncio
    assert asyncio.run(later(2)) == 4
  right: |
    import asyncio
    async def later(n):
        await asyncio.sleep(0)
        return n * 2
  edit: ["n * 2", "n"]

a large result:
  tests: |
    assert upto(300_000) == list(range(300_000))
  right: |
    def upto(n):
        return list(range(n))
  edit: ["range(n)", "range(1, n + 1)"]
