from tests.bank.generators.reading import exams, lines, numbers


def test_the_golds_follow_from_listing_every_day():
    for texts, golds in exams("island-calendar"):
        months, (every, excepted, leap_month), start, in_year, soon = lines(".", texts[0])
        (wait, *far), week = numbers(texts[1]), numbers(texts[2])[0]
        great_day, nth, first, last = numbers(texts[3])
        days = [
            (year, month, day)
            for year in range(start[0], start[0] + 140)
            for month, length in enumerate(months, 1)
            for day in range(
                1, length + 1 + (month == leap_month and year % every == 0 and year % excepted > 0)
            )
        ]
        pages = days[days.index(tuple(start)) :]
        counted = [day for day in pages if day[2] <= months[day[1] - 1]]
        markets = counted[::week]
        expected = [
            [days.index(tuple(in_year)) + 1, pages.index(tuple(soon))],
            [pages[wait], pages.index(tuple(far))],
            [counted.index(tuple(far)) % week + 1, next(day for day in markets if day > tuple(far))],
            [markets[nth - 1], sum(first <= year <= last and day == great_day for year, _, day in markets)],
        ]
        assert golds == [list(map(str, part)) for part in expected]
