"""Every constraint, with replies that meet it and replies that don't, in English and in Chinese."""

from tests.kinds.text.instructing import rule

OWN = [
    (
        rule("count", unit="words", min=3, max=4),
        ["It's well-known, Ann.", "你好，世界"],
        ["Hi Ann", "你好！"],
    ),
    (rule("count", unit="characters", exactly=4), ["a b cd", "你好 吗？"], ["abc", "你好吗"]),
    (rule("count", unit="characters_with_spaces", max=3), ["a b", "你好。"], ["a bc", "你 好。"]),
    (rule("count", unit="chinese_characters", exactly=2), ["你好, Ann!", "二〇"], ["hi", "你好吗"]),
    (rule("count", unit="sentences", exactly=2), ["Go. Now!", "走吧。快！"], ["Dr. Li left.", "走，快走。"]),
    (rule("count", unit="paragraphs", exactly=2), ["a\r\n \r\nb", "甲\n\u3000\u200b\n乙"], ["a\nb", "甲"]),
    (rule("count", unit="lines", exactly=2), ["a\r\n\r\nb", "甲\r乙"], ["a", "甲\n乙\n丙"]),
    (rule("count", unit="bullets", exactly=2), ["- a\n---\n* b", "1、甲\n（2）乙"], ["**a**\n-5", "甲\n乙"]),
    (rule("distinct", part="line"), ["a\nb", "甲\n乙"], ["1. Go\n2. go!", "甲。\n甲！"]),
    (rule("acrostic", spells="GO"), ["- **G**et\n- out"], ["Get\nout\nnow", "Get"]),
    (rule("acrostic", spells="春天", part="sentence"), ["春来了。天暖了。"], ["天暖了。春来了。"]),
    (rule("case", case="upper"), ["GO 2!", "用 GPU"], ["Go", "你好"]),
    (rule("case", case="lower"), ["go 2!", "用 gpu"], ["Go", "用 GPU"]),
    (rule("language", language="en"), ["The shop is shut.", "YES"], ["Das ist gut.", "商店关门了。", "12"]),
    (
        rule("language", language="zh"),
        ["请用 Python 写一个函数。", "請明天來"],
        ["It is 茶.", "今日は雨です"],
    ),
    (rule("json"), ['{"a": 1}', '```json\n["甲"]\n```'], ["Here: {}", "{“甲”：1}", "NaN"]),
    (rule("pattern", pattern=r"\d号|No\. \d"), ["No. 3", "在3号"], ["No. x", "三号"]),
    (rule("pattern", pattern=r"\w+", full_match=True), ["one", "一个"], ["one two", "一个。"]),
    (rule("pattern", pattern=r"(.)\1", absent=True), ["ab", "你好"], ["moon", "谢谢"]),
    (
        rule("includes", terms=["cat", "30"]),
        ["A CAT of 30kg", "cat有３０只"],
        ["cats 30", "cat 1.30", "cat 300"],
    ),
    (rule("includes", terms="6月9日"), ["在 6 月 9 日", "**6月**9日"], ["16月9日", "6月19日"]),
    (rule("includes", terms="Ann", case_sensitive=True), ["Ann's", "是Ann吗"], ["ann", "Anna"]),
    (rule("includes_any", terms=["tea", "茶"]), ["Tea?", "喝茶吗"], ["team", "喝水"]),
    (rule("includes_in_order", terms=["a", "乙"]), ["a 乙 a"], ["乙 a 乙", "a", "乙"]),
    (rule("excludes", terms=["new", "don't", "的"]), ["renew", "好"], ["New!", "don’t", "好的"]),
    (rule("occurrences", terms=["go", "走"], exactly=2), ["Go, go, gone", "走一走"], ["go", "走走走"]),
    (rule("starts_with", terms=["Dear", "您好："]), ["**Dear** Ann", "您好:请"], ["Dearest", "啊，您好："]),
    (rule("ends_with", terms=["Bye.", "再见。"]), ["So. Bye.", "好，再见。"], ["Goodbye.", "再见。好"]),
    (rule("equals", terms=["no", "no way", "不行"]), ["No way", "不行"], ["no.", "不行啊"]),
    (rule("no_characters", characters=",]^"), ["a b", "甲，乙"], ["a, b", "甲]"]),
    (rule("no_characters", classes=["digits", "commas"]), ["one", "一、二"], ["1", "１", "甲，乙"]),
    (rule("no_characters", classes=["latin", "emoji"]), ["1", "好"], ["é", "好Ａ", "好🙂"]),
    (rule("no_characters", classes=["chinese", "exclamation_marks"]), ["ok", "。"], ["ok！", "好"]),
    (rule("includes", terms="x", within="paragraph 2"), ["a\n\nx", "甲\n\n乙x"], ["x\n\na", "x"]),
    (rule("includes", terms="x", within="line 2-3"), ["a\nx\nx\nb"], ["x\nx\na", "x\nx"]),
    (
        rule("ends_with", terms="?", within="last sentence"),
        ["Go. Why?", "走。好吗？"],
        ["Why? Go.", "好？走。"],
    ),
    (
        rule("count", unit="words", max=2, within="each bullet"),
        ["So we say\n- a b", "- 你好"],
        ["a", "- 你好吗"],
    ),
    (rule("equals", terms="好", within="some line"), ["a\n好"], ["a\n好的"]),
]

IFEVAL = [
    (rule("keywords:existence", keywords=["cat", "c++"]), ["Cats, C++", "cat和c++"], ["cat c", "猫"]),
    (rule("keywords:forbidden_words", forbidden_words=["can", "猫"]), ["cannot", "狗"], ["can't", "小猫叫"]),
    (
        rule("keywords:frequency", keyword="go", relation="at least", frequency=2),
        ["Go, gone", "go走go"],
        ["go", "走走"],
    ),
    (
        rule("keywords:letter_frequency", letter="e", let_relation="less than", let_frequency=2),
        ["Egg", "蛋"],
        ["Eve", "e和e"],
    ),
    (rule("language:response_language", language="ko"), ["안녕하세요"], ["Hello there", "A", "你好"]),
    (
        rule("length_constraints:number_words", relation="less than", num_words=3),
        ["a b", "你好"],
        ["it's a", "你好吗"],
    ),
    (
        rule("length_constraints:number_sentences", relation="at least", num_sentences=2),
        ["go. now.", "走。快。"],
        ["Title\nGo now.", "走，快。"],
    ),
    (
        rule("length_constraints:number_paragraphs", num_paragraphs=2),
        ["a\n***\nb\n***", "甲***乙"],
        ["a******b", "甲"],
    ),
    (
        rule(
            "length_constraints:nth_paragraph_first_word", num_paragraphs=2, nth_paragraph=2, first_word="so"
        ),
        ['a\r\n\r\n"So, go"'],
        ["so\n\nsoon", "so", "a\n\nso\n\nb"],
    ),
    (
        rule(
            "length_constraints:nth_paragraph_first_word",
            num_paragraphs=1,
            nth_paragraph=1,
            first_word="首先",
        ),
        ["首先要洗手。"],
        ["要首先洗手。"],
    ),
    (
        rule("detectable_content:number_placeholders", num_placeholders=2),
        ["[a] [b]", "［甲］[乙]"],
        ["[a\n] [b]", "[甲]"],
    ),
    (
        rule("detectable_content:postscript", postscript_marker="P.S."),
        ["a\np. s. b", "好\nP.S. 见"],
        ["PS b", "附言"],
    ),
    (
        rule("detectable_format:number_bullet_lists", num_bullets=2),
        ["**T**\n* a\n- b", "* 甲\n* 乙"],
        ["1. a\n2. b", "* 甲"],
    ),
    (
        rule("detectable_format:constrained_response"),
        ["Hm. My answer is no.", "好。My answer is yes."],
        ["No.", "是", "My answer is yes. My answer is no."],
    ),
    (
        rule("detectable_format:number_highlighted_sections", num_highlights=2),
        ["*a* **b**", "*甲*和*乙*"],
        ["**a** * *", "*甲*"],
    ),
    (
        rule("detectable_format:multiple_sections", section_spliter="Day", num_sections=2),
        ["Day 1\nDay 2", "Day1 甲 Day2 乙"],
        ["Day 1\nDAY 2", "第1天"],
    ),
    (rule("detectable_format:json_format"), ["```JSON\n{}\n```", '"甲"'], ["{} ok", "甲"]),
    (rule("detectable_format:title"), ["<<Rain>>\na", "<<雨>>"], ["<< >>", "<<a\nb>>", "《雨》"]),
    (rule("combination:two_responses"), ["a\n******\nb", "甲******乙"], ["a******a", "甲******乙******丙"]),
    (rule("combination:repeat_prompt", prompt_to_repeat="Say 好."), ["say 好. 好"], ["OK. Say 好.", "好"]),
    (rule("startend:end_checker", end_phrase="Bye 再见"), ['"a bye 再见"'], ["Bye 再见.", "再见"]),
    (rule("startend:quotation"), ['"a"', "“甲”"], ['"', '"a" b', "「甲」"]),
    (
        rule("change_case:capital_word_frequency", capital_relation="at least", capital_frequency=2),
        ["GO NOW", "用GPU和CPU"],
        ["WELL-KNOWN Fact", "用GPU"],
    ),
    (rule("change_case:english_capital"), ["THE SHOP IS SHUT."], ["The shop", "DAS IST GUT", "今天用GPU"]),
    (rule("change_case:english_lowercase"), ["the shop is shut."], ["The shop", "das ist gut", "今天用gpu"]),
    (rule("punctuation:no_comma"), ["a b", "甲、乙"], ["a, b", "甲，乙"]),
]

CASES = OWN + IFEVAL
