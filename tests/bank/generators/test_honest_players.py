import re

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of


def test_the_gold_is_the_only_casting_that_fits():
    for _instance, task in tasks_of("reasoning_math", "honest-players"):
        speeches = re.findall(r"^- .*?[:：](.*)", task["prompt"], re.MULTILINE)
        castings = range(0, 2 << len(speeches), 2)
        for speaker, speech in enumerate(speeches, 1):
            true = castings
            for sentence in re.split("[.。]", speech)[:-1]:
                *group, bound = numbers(sentence)
                low = 0 if re.search("at most|至多", sentence) else bound
                high = 9 if re.search("at least|至少", sentence) else bound
                mask = sum(1 << player for player in group)
                true = {each for each in true if low <= (each & mask).bit_count() <= high}
            castings = [each for each in castings if (each in true) == each >> speaker & 1]
        assert castings == [sum(1 << player for player in numbers(gold(task)))]
