"""夏令营的报名表。"""

from forms import Choice, Day, Integer, Invalid, ListOf, Optional, Record, Text, clean

CHILD = Record(
    {
        "name": Text(10),
        "age": Integer(6, 15),
        "courses": Optional(ListOf(Choice("游泳", "编程", "攀岩"), most=2, unique=str), []),
    },
    [("too_young", ("age", "courses"), lambda age, courses: age >= 10 or "攀岩" not in courses)],
)

ENROLMENT = Record(
    {
        "phone": Text(11, r"1[0-9]{10}"),
        "start": Day(),
        "end": Day(),
        "children": ListOf(CHILD, 1, 3, unique=lambda child: child["name"]),
        "beds": Optional(Integer(0, 3), 0),
    },
    [
        ("date_order", ("start", "end"), lambda start, end: start <= end),
        ("spare_beds", ("children", "beds"), lambda children, beds: beds <= len(children)),
    ],
)


def quote(data):
    """每个孩子每天 180 元，每张床位每晚 60 元。"""
    try:
        form = clean(ENROLMENT, data)
    except Invalid as error:
        return f"请修改：{error}"
    nights = (form["end"] - form["start"]).days
    fee = (nights + 1) * len(form["children"]) * 180 + nights * form["beds"] * 60
    return f"应缴 {fee} 元"
