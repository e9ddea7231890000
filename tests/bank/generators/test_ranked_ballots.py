from tests.bank.generators.reading import exams, lines, numbers


def count(ballots, plans):
    rounds = []
    while plans:
        votes = dict.fromkeys(plans, 0)
        ballots = [
            (size, kept) for size, ranking in ballots if (kept := [each for each in ranking if each in plans])
        ]
        for size, ranking in ballots:
            votes[ranking[0]] += size
        rounds.append(votes)
        plans = sorted(sorted(plans, key=lambda plan: -votes[plan])[:-1])
    return rounds


def test_the_golds_follow_from_counting_the_ballots():
    plans = [1, 2, 3, 4, 5]
    for texts, golds in exams("ranked-ballots"):
        ballots = [(size, ranking) for size, *ranking in lines(r"\d+ 张", texts[0])]
        votes = [tuple(each.values()) for each in count(ballots, plans)]
        again = [tuple(each.values()) for each in count(ballots, sorted({*plans} - {*numbers(texts[2])}))]
        extras = [
            next(n for n in range(2000) if plan in count([*ballots, (n, [plan])], plans)[-1])
            for plan in numbers(texts[3])[::2]
        ]
        expected = [votes[:2], [votes[3], sum(votes[0]) - sum(votes[3])], [again[0], again[2]], extras]
        assert golds == [list(map(str, part)) for part in expected]
