"""Laboratory reports filed out of order, with later addenda aimed at the results that would have counted."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from zxdesk.catalog.generators.data_extraction.forms import phrase, record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_TESTS = {
    "ALT": (12, 95, "U/L"),
    "AST": (14, 88, "U/L"),
    "LDH": (130, 340, "U/L"),
    "CREA": (55, 150, "µmol/L"),
    "PLT": (120, 410, "×10^9/L"),
    "HGB": (95, 160, "g/L"),
}
_PATIENTS = (
    ("Ruth Okoro", "Ruth Okoro", "Ruth Okada", "Piet Lammers"),
    ("沈玉兰", "沈玉兰", "沈玉岚", "郭长顺"),
)
_NUMBERS = ("P3081", "P3018", "P5527", "P7740")
_COMMENTS = (
    "Fasting sample, taken on the ward.|Hard to draw; second attempt, left arm.|The patient recalls {test} of about {n} at another clinic, unverified.|Please add {test} next time.|Phoned through to the duty doctor at extension {n}.|Analyser controls were within limits.|Reached the laboratory {n} minutes after it was taken.|The doctor's target for {test} is {n}.|Slightly cloudy, with no effect on these tests.|Copy sent to the family doctor.|Taken at a home visit and carried on ice.",
    "空腹采血，病区送检。|血管条件差，左臂二次穿刺。|患者自述外院 {test} 约 {n}，未见报告单。|下次请加查 {test}。|已电话告知值班医生，分机 {n}。|当日室内质控在控。|采样后 {n} 分钟送达检验科。|医嘱 {test} 控制目标为 {n}。|标本轻度浑浊，不影响所测项目。|报告已抄送社区医生。|上门采血，冷藏运送。",
)


@dataclass(frozen=True)
class Sample:
    name: str
    patient: int
    taken: date
    results: dict[str, int]


def _latest(samples: list[Sample]) -> dict[str, Sample]:
    return {
        test: each
        for each in sorted(samples, key=lambda each: each.taken)
        if each.patient == 0
        for test in each.results
    }


def _report(draw: Draw, sample: Sample) -> str:
    who = f"{draw.say(*_PATIENTS)[sample.patient]} {_NUMBERS[sample.patient]}"
    head = draw.say(
        f"Sample {sample.name}, {who}, taken {sample.taken}",
        f"标本 {sample.name}，{who}，采样日期 {sample.taken}",
    )
    other = draw.one_of(list(_TESTS))
    comment = phrase(draw, *_COMMENTS).format(test=other, n=draw.between(*_TESTS[other][:2]))
    return "\n".join(
        [
            head,
            "; ".join(f"{test}={value} {_TESTS[test][2]}" for test, value in sample.results.items()),
            comment,
        ]
    )


def _addendum(draw: Draw, kind: int, sample: Sample, test: str) -> tuple[Sample, str]:
    if kind == 0:
        value = sample.results[test] + draw.between(3, 11)
        return replace(sample, results=sample.results | {test: value}), draw.say(
            f"{test} was mistyped, and should read {value}.", f"{test} 录入有误，应为 {value}。"
        )
    if kind == 1:
        kept = {name: value for name, value in sample.results.items() if name not in ("AST", "LDH")}
        return replace(sample, results=kept), draw.say(
            "the tube was found to be haemolysed.", "复核发现标本溶血。"
        )
    owner = 0 if sample.patient else 1
    return replace(sample, patient=owner), draw.say(
        f"the label was wrong; the blood is that of {_NUMBERS[owner]}.",
        f"标签贴错，实为 {_NUMBERS[owner]} 的血样。",
    )


def _folder(draw: Draw) -> tuple[list[Sample], list[Sample], list[str]]:
    size = draw.by_difficulty(8, 78, 130, 90)
    absent = draw.one_of(("ALT", "CREA", "PLT", "HGB"))
    printed = []
    for number, day in zip(
        draw.several_of(range(200, 999), size), draw.several_of(range(360), size), strict=True
    ):
        patient = draw.one_of((0, 0, 1, 2, 3))
        tests = draw.several_of(
            [test for test in _TESTS if patient > 1 or test != absent], draw.between(2, 3)
        )
        printed.append(
            Sample(
                f"S{number}",
                patient,
                date(2025, 1, 2) + timedelta(day),
                {test: draw.between(*_TESTS[test][:2]) for test in tests},
            )
        )
    samples, entries = printed.copy(), [(2 * n, _report(draw, each)) for n, each in enumerate(printed)]
    untouched = list(range(size))
    for turn in range(draw.by_difficulty(1, 8, 16, 12)):
        counting = _latest(samples)
        targets = [
            (n, test) for n in untouched for test in samples[n].results if counting.get(test) is samples[n]
        ]
        if turn % 4 == 3 or not targets:
            n = max(untouched, key=lambda n: (samples[n].patient == 1, samples[n].taken))
            targets = [(n, next(iter(samples[n].results)))]
        index, test = draw.one_of(targets)
        untouched.remove(index)
        amended, text = _addendum(draw, draw.between(0, draw.by_difficulty(0, 1, 2, 2)), samples[index], test)
        place, label = draw.between(2 * index + 1, 2 * size, 2), f"A{amended.name[:0:-1]}"
        entries.append(
            (
                place,
                draw.say(
                    f"Addendum {label} on {amended.name}: {text}",
                    f"补充报告 {label}（标本 {amended.name}）：{text}",
                ),
            )
        )
        if draw.difficulty == "adversarial" and turn % 3 == 1:
            entries.append(
                (
                    draw.between(place, 2 * size, 2),
                    draw.say(f"{label} was issued in error and is cancelled.", f"{label} 系误发，予以作废。"),
                )
            )
        else:
            samples[index] = amended
    return printed, samples, [text for _, text in sorted(entries, key=lambda entry: entry[0])]


def _record(samples: list[Sample]) -> dict[str, object]:
    found = _latest(samples)
    return {
        test: {"value": found[test].results[test], "sample": found[test].name} if test in found else None
        for test in _TESTS
    }


def generate(draw: Draw) -> JsonObject:
    printed, samples, entries = draw.until(
        lambda: _folder(draw),
        lambda case: len(_latest(case[1])) >= 4 and _record(case[0]) != _record(case[1]),
    )
    brief = draw.say(
        "This is a clinic's folder of laboratory reports, which are not in the order of sampling. Patients are told apart by number. An addendum overrules the report, unless it is cancelled. Haemolysis voids a sample's AST and LDH, and nothing else. Figures in comments are not results.",
        "下面是某门诊的检验报告夹，报告未按采样先后排列。患者以编号区分。补充报告的效力高于原报告，已作废的除外。标本溶血时，其 AST 和 LDH 结果无效，其余项目不受影响。备注里提到的数字不是检验结果。",
    )
    keys = ", ".join(f"`{test}`" for test in _TESTS)
    request = draw.say(
        f'For patient P3081, give each test\'s valid result with the latest sampling date, under the keys {keys}. Each value is an object with `value` (integer, no unit) and `sample` (string such as "S100"), or null if she has no valid result.',
        f'请为患者 P3081 摘出每个项目采样日期最晚的有效结果，键为 {keys}。每个值是一个对象，含 `value`（整数，不带单位）和 `sample`（标本号字符串，形如 "S100"）；没有有效结果的项目填 null。',
    )
    return record_task(draw, brief, "\n\n".join(entries), request, _record(samples), _record(printed))
