"""导入合作学校发来的名单，表头是“姓名,年龄,课程”。"""

import csv
import io

from camp import CHILD
from forms import Invalid, clean


def _child(row):
    courses = (row.get("课程") or "").split("、")
    return {
        "name": row.get("姓名"),
        "age": row.get("年龄"),
        "courses": [course for course in courses if course.strip()],
    }


def read_roster(text):
    """返回合格的孩子，以及不合格的行的说明。"""
    children, complaints = [], []
    reader = csv.DictReader(io.StringIO(text))
    for row in reader:
        try:
            children.append(clean(CHILD, _child(row)))
        except Invalid as error:
            complaints.append(f"第 {reader.line_num} 行：{error}")
    return children, complaints
