"""The fields of question files and of saved answers, with the names that people give them.

The ranks are: the field's own name, its usual other names, and names that often mean something else.
"""

from dataclasses import replace

from zxdesk.catalog.files.columns import Layout

_ID_NAMES = ("id", "questionid qid taskid 编号 题号", "序号")

QUESTIONS = Layout(
    names={
        "question": ("question", "prompt problem questions questiontext 问题 题目 题干", "input query q"),
        "answer": (
            "answer",
            "target expected answers answerkey correctanswer expectedanswer expectedoutput finalanswer"
            " groundtruth gold ideal 答案 正确答案 标准答案 参考答案",
            "label",
            "correct a",
            "reference",
        ),
        "id": _ID_NAMES,
        "grader": ("grader", "评分器 评分方式"),
        "choices": ("choices", "options 选项"),
        "tests": ("tests", "测试 测试用例", "test testlist asserts"),
        "rubric": ("rubric", "criteria 评分标准 评分要点"),
        "dimension": ("dimension", "维度"),
        "difficulty": ("difficulty", "难度"),
        "system": ("system", "systemprompt 系统提示 系统提示词"),
        "reference": ("reference", ""),
        "wrong": ("wrong", ""),
        "title": ("title", ""),
        "max_tokens": ("maxtokens", ""),
    },
    # Some graders need no answer, so whether a row has enough is for its grader to say.
    required=(("question",), ("answer", "grader", "tests", "rubric")),
    has_options=True,
    incidental=frozenset({"reference", "wrong", "title", "max_tokens"}),
)

# A file that spells out its graders was written for this app, so its names mean what they mean in a pack.
SPECIFIED_QUESTIONS = replace(
    QUESTIONS,
    names={
        **QUESTIONS.names,
        "answer": QUESTIONS.names["answer"][:-1],
        "also_right": ("alsoright", ""),
        "answer_line": ("answerline", ""),
        "locale": ("locale", ""),
    },
    incidental=frozenset(),
)

SAVED_ANSWERS = Layout(
    names={
        "reply": ("reply", "response 回复 回答", "completion output"),
        "id": _ID_NAMES,
        "prompt": ("prompt", "question problem 问题 题目", "input"),
    },
    required=(("reply",),),
)
