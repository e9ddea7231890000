import re

from tests.bank.generators.reading import exams, numbers

NAMES = ["Ada", "Bram", "Cleo"]


def is_true(remark, code, codes):
    speaker, *other = (NAMES.index(name) for name in re.findall("|".join(NAMES), remark))
    possible = [each for each in codes if each[speaker] == code[speaker]]
    if "odd or even" in remark:
        return len({sum(map(int, each)) % 2 for each in possible}) == 2
    if not other:
        return len(possible) > 1
    knew = [[rival[other[0]] for rival in codes].count(each[other[0]]) == 1 for each in possible]
    return any(knew) and not all(knew) if "could not tell" in remark else not any(knew)


def stages(codes, remarks):
    for remark in remarks:
        codes = [code for code in codes if is_true(remark, code, codes)]
        yield [int(code) for code in sorted(codes)]


def test_the_golds_follow_from_the_remarks():
    for texts, golds in exams("whispered-digits"):
        codes, (stray, *missing) = (re.findall(r"\d{3}", texts[part]) for part in (0, 3))
        remarks = re.findall(r"^\d\. .*", "\n".join(texts), re.MULTILINE)
        first, second = (list(stages(each, remarks)) for each in (codes, {*codes, *missing} - {stray}))
        assert [numbers(each) for part in golds for each in part] == [*first[1::2], *second[3::2]]
