"""The English and Chinese wording that the reader knows, grouped by what it does to a claim.

The patterns run on plain text. A name that ends in BEFORE is tried on the few words before a value,
and one that ends in AFTER on those after it.
"""

from zxdesk.core.patterns import HAN, cue, deferred

# Announcing an answer

_ADVERBS = (
    r"(?:(?:definitely|clearly|therefore|thus|then|indeed|simply|just|actually|still|probably|most likely"
    r"|likely|exactly|approximately|about|around|roughly|equal to|option|choice|letter)\b,? ?){0,3}"
)
# The `to` of these leads to a result, and is not that of a range.
_YIELDS_TO = (
    r"(?:equals?|equivalent|(?:come|work|amount|add|sum|evaluate|reduce|round)s?(?: out| up| down)?"
    r"|simplif(?:y|ies)|came(?: out)?) to"
)
YIELDS_TO = cue(rf"\b{_YIELDS_TO}\b")
_COPULA = r"(?:is|are|(?:would|will|should|must|has to|seems to|appears to) be|remains|comes (?:out )?to)"
_COMMENT = (
    r" (?:based|derived|supported|consistent|reasonable|verified|confirmed|obtained|found|given|rounded"
    r"|expressed|correct|right|valid|wrong|incorrect)\b"
)
ANNOUNCEMENT = cue(
    r"(?:\b(?:final|correct|right|best) (?:option|choice)s?|\bfinal (?:result|value)|\banswers?|\bans)"
    r"(?: \([^()]{1,30}\)| in [a-z]{1,12})?[\"']? ?(?::|=|-(?= )|—|→)"
    r"|\b(?:chang|revis|updat|correct)\w{0,3} my (?:final )?answer to\b"
    r"|^(?:the |my )?(?:final |correct )?answers?$|^####(?= ?[-\d.\\])"
    r"|(?:\banswers?|\b(?:correct|right|best|(?:most|only) [a-z]{1,12}) (?:option|choice|statement|one)s?"
    r"|\bmy (?:choice|pick)|\bfinal result)(?: (?:to|for|here)\b[^.,:=]{0,60}?)? "
    rf"{_ADVERBS}{_COPULA}\b(?!{_COMMENT})"
    r"|\b(?:I|we)(?:'ll|'d| will| would)? (?:choose|pick|select|go with)(?= (?:option )?\(?\w\)?(?:[.,]|$))"
    r"|(?:答案|正确的?选项|最终结果)\]?(?:应该|应当|应|就|仍然|仍|还)?(?:是|为|选| ?:| ?=)(?!否|正确|对的|错)"
    r"|^\[?(?:最终|正确|参考)?答案\]?(?=$|[ (\da-z])|(?:^|(?<=[ ,]))答 ?:"
    r"|(?:故|所以|因此|应该?|本题|我|^)选择?(?= ?\(?[a-z])"
)
TERSE_LABEL = deferred(r"A ?:(?= ?-?[\d.])")
"""`A: 18`, which in a multiple-choice reply is an option instead."""
FINAL_LABEL = cue(r"(?:my |the )?final answer ?:|最终答案 ?:")
_DECORATION = r"[ :\"'(\[≈~¥€£👉✅]{0,8}"
LEAD_IN = cue(
    rf"{_DECORATION}{_ADVERBS}(?:it's |it is |大约是?|约为?|是|第)?(?:选项)?{_DECORATION}"
    r"(?:[a-z](?:_\w|\([a-z]\))? ?[=∈≈] ?)?"
)
"""What may stand between a label and a value that follows it directly."""
PLACEHOLDER = cue(
    r"[ :\"']*(?:[<\[][a-z ]{0,20}(?:answer|letter|number|value|option|choice|integer|答案|数字)"
    r"[a-z ]{0,20}[>\]]|\.{3}\W*$|…\W*$|$)"
)
NAMED_ANSWER_AFTER = cue(
    r"[)\]\" ]*(?:(?:is|are) (?:the|my|our) (?:final |correct |right |best )?answer"
    r"|(?:就?是|为)(?:正确|最终)?答案)"
)
STRONG_CONCLUSION = cue(r"^(?:therefore|thus|hence|in conclusion)\b|^(?:因此|综上)")
CONCLUSION = cue(
    rf"{STRONG_CONCLUSION.pattern}|^(?:and )?(?:so|finally|in (?:total|all|summary)|altogether|overall"
    r"|consequently|conclusion|result|total)\b|^(?:所以|故|于是|最后|总之|结论|∴)|\bfinal\b|最终"
)

# Taking it back

SECOND_THOUGHT = cue(
    r"(?:^|(?<=[,—…-])|(?<=[,—…-] )|(?<=but )|(?<=oh )|(?<=no ))"
    r"(?:(?:wait|hmm+|oops|hold on|on second thoughts?|on reflection|sorry|actually)\b|no(?=[,!]))"
    r"|\blet me (?:reconsider|recalculate|recompute|rethink|redo|re-?examine)\b"
    r"|^\(?(?:edit|update|revis\w+) ?:"
    r"|(?:^|(?<=,))等等|等一下|抱歉|重新(?:计算|算|考虑)"
)
ADMISSION = cue(
    r"\b(?:that|this|the above|(?:my|that|this) (?:\w{1,10} )?answer)(?:'s| is| was) "
    r"(?:wrong|incorrect|not (?:right|correct)|a mistake)\b|\b(?:that|this) (?:can't|cannot) be right"
    r"|\bI (?:made an? (?:\w{1,12} )?(?:mistake|error)|mis(?:read|calculated|counted)|meant?"
    r"|forgot(?! to (?:mention|say))"
    r"|was (?:wrong|off|mistaken))\b|\b(?:correct(?:ion|ed) ?[:,]|my (?:mistake|bad)|take (?:that|it) back"
    r"|chang\w{1,3} my (?:mind|answer))|\bI (?:retract|withdraw)\b"
    r"|^(?:please |no, )?(?:scratch|ignore|disregard|forget) "
    r"(?:that|this|the above)(?=[,.;:!]|$| ?[—-]| answer)|scratch that"
    r"|\b(?:don't|do not) know\b[^.]{0,40}\b(?:ignore|disregard) (?:it|that)\b"
    r"|我[收撤]回|更正|纠正|^修[正改] ?:|[算看弄搞想写说记数]错了|漏算"
    r"|(?:上面|以上|刚才|前面).{0,6}(?:有误|错)|(?:^|(?<=[,哦]))不对"
)
FIRST_PERSON = cue(r"\b(?:I|my)\b|我")
_OWN_RESULT = (
    r"(?:I get|my (?:own )?(?:calculation|working)s? (?:gives?|shows?)"
    r"|the (?:true|real|actual|correct) (?:value|figure|result) is) (?=[-\d])|我算(?:出来?|得)"
)
TURN = cue(
    rf"(?<=[,;—…(-]) ?(?={SECOND_THOUGHT.pattern}|{ADMISSION.pattern})|(?<=;) ?(?={_OWN_RESULT})"
    r"|(?<!anything)(?<!all)(?<!:) (?=(?:but|however|(?:al)?though) )|(?<=,)(?=但|不过)"
)
"""Where a sentence changes its mind, and so counts as two statements."""
CONTRAST = cue(r"(?:but|however|yet)\b|但|不过|然而|可是")
OBJECTION = cue(
    rf"^(?:{CONTRAST.pattern}).{{0,80}}(?:\bit(?: is|'s)|\bshould be|应该?[是为])"
    r"|^in (?:fact|reality),? it(?: is|'s) (?:[-\d(\\]|[a-z]\W*$)"
    r"|^(?:it|that|this) should (?:actually |really )?(?:be|have been) (?:[-\d(\\]|[a-z]\W*$)"
    rf"|^(?:其实|实际上)?应该?[是为]|^(?:(?:{CONTRAST.pattern}),? ?)?(?:{_OWN_RESULT})"
)
DECLINING = cue(
    r"\bI (?:really )?(?:do not|don't) know|\b(?:cannot|can't|can not|unable to|impossible to) (?:be )?"
    r"(?:determine|tell|decide|answer|pick|choose|solve|say)|\b(?:not enough|insufficient) information"
    r"|\bno (?:solution|answer)\b|无法(?:确定|判断|回答|得出|计算)|我不知道|不能确定|无解"
)

# Not committing

_OR = r"\bor\b(?! (?:so|more|less|fewer)\b)|或者?|还是"
ALTERNATIVE = cue(
    rf"{_OR}|\b(?:maybe|perhaps|possibly|alternatively|otherwise|either|could be|might be)\b|可能|也许|也可以"
)
OR_AFTER = cue(rf"[^,;(]{{0,16}}?[ ,;(]*(?:{_OR})")
TENTATIVE_BEFORE = cue(
    r"(?:(?:\b(?:maybe|perhaps|possibly|either)|^\(?(?:or|alternatively))\b,?"
    r"(?: is| was)?(?: it(?:'s| is)?)?(?: the answer is| answer)?|\b(?:could|might|may) (?:also |well )?be"
    r"|(?:(?<![很不])可能|也许|或许|^或者?|也可以|要么)(?:答案)?[是为选]?)"
    r"(?: about| option)?[ :(\[]*(?:[a-z] ?= ?)?$"
)
TENTATIVE_AFTER = cue(
    r"[)\] ]*(?:is (?:also|equally) (?:possible|plausible|correct|valid|defensible|reasonable|acceptable)"
    r"|(?:could|might|may) (?:also )?(?:be (?:right|correct)|work)|也(?:有可能|可能|对))"
)
DENIED_BEFORE = cue(
    r"(?:(?:\b(?:not|never|cannot|neither|nor|rather than|instead of|rules? out|eliminate|except"
    r"|(?:anything|all) but|nowhere|(?:far|apart|different) from|other than|unlikely|no way)|n't)"
    r"(?: (?:be|have|has|equal|to|get|make|cost|choose|pick|select|just|even|quite|close|near|going|it's"
    r"|it is|the answer is|(?!only)[a-z]{3,12}ly|option|choice))*"
    r"|(?<!no )\b(?:more|less|fewer|greater|smaller|larger) than|≠|!="
    r"|不(?:应该?|可能|能|会)?(?:是|为|选择?|等于)|并非|而非|排除|(?<!不)(?:大于|小于|超过|少于|多于))"
    r"(?:选项)?[ :\"(\[]*$"
)
DENIED_AFTER = cue(
    r"[)\]\" ]*(?:(?:is|are|was|would be) (?:\w{2,9}ly |also )?(?:wrong|incorrect|false|impossible|ruled out"
    r"|a common (?:mistake|error)|too \w|not (?:the |a )?(?:correct|right|answer|true|valid|possible))"
    r"|(?:isn't|(?:can't|cannot|won't|wouldn't) be) (?:the answer|right|correct)|is off by"
    r"|(?:doesn't|does not) (?:work|fit|satisfy)"
    rf"|(?:[两三]?个?选?项)?[都均也]?(?:是错|错误|是?不(?:正确|对|成立)|不是(?:正确|答案)"
    rf"|(?:与[{HAN}]{{2,4}})?不符|舍去))"
)
PREMISE_BEFORE = cue(
    r"(?:\b(?:try|trying|let|assume|assuming) (?:[a-z] ?(?:=|be))?|[设令] ?[a-z] ?="
    r"|\b(?:problem|question) (?:only )?(?:gives|says|states|mentions)(?: us| that| there (?:is|are)){0,2}"
    r"|题[目干]中?只?(?:给出|说|提到)[了的有]?) ?$"
)
"""A value that is tried out, or cited from the question."""
CONDITION = cue(
    r"(?<!even )\bif\b(?! you (?:need|want|have|would)| (?:we|you) (?:add|subtract|multiply|divide"
    r"|plug|substitute|simplify|solve|calculate|compute|sum|combine))"
    r"|\b(?:unless|suppose|otherwise|depending on)\b|如果|假如|若(?!干)|否则"
)
COUNTERFACTUAL = cue(r"[(;] ?if\b[^.;()]{0,120}?(?:\bwould|'d) ")
"""`14 (if they were left out, it would be 12)` puts no condition on the 14."""
BOUND_BEFORE = cue(
    r"(?:\b(?:at (?:least|most)|no (?:more|less|fewer) than|(?:is|be) (?:up to|over|under|above|below))"
    r"|(?:至少|至多|最少|最多|不超过|不少于)[是为有]?)[ ¥€£]*$"
)
BOUND_AFTER = cue(
    rf"(?: [a-z]{{1,12}})? or (?:more|less|fewer|higher|lower)\b|\+\.?$"
    rf"| ?[{HAN}]?以[上下]$|[多余][{HAN}]?$"
)
ASKS_FOR_BOUND = cue(
    r"\b(?:least|most|m(?:in|ax)(?:im\w+)?|(?:small|larg|great|few|long|short|high|low)est|need\w*|must"
    r"|requir\w+|can|could|should|enough|ha(?:ve|s) to)\b|[至最][少多大小高低长短]|[需能够]|可以"
)
"""In a prompt. `At least 7 buses` answers how many are needed, but not how many there are."""
HEARSAY = cue(
    r"(?:\bnot|n't) (?:think|believe|say|sure|certain|true|mean|claim)|\b(?:doubt\b|whether|tempt\w+|torn"
    r"|at first|for example|e\.g\.|format|naive\w*|common (?:mistake|error)"
    r"|(?:wrong|incorrect|previous|earlier|initial) answer|(?:wrong|incorrect|mistake) to\b)"
    r"|\b(?:many|some|people|students|one|you) (?:(?!who )\w{1,10} ){0,2}"
    r"(?:think|say|guess|expect|believe|claim)"
    r"|不认为|不确定|是否|有人|很多人|误以为|误选|例如|格式|错误的?答案"
)
ATTRIBUTED_BEFORE = cue(
    r"(?:\b(?:says|said|claim(?:s|ed)|states|stated|thinks|thought|believes|insists|wrote|told me)"
    r"(?: that)?,?|\baccording to [^,]{1,30},) \"?(?:the|his|her|their) (?:[a-z]{1,10} )?answer (?:is|was)"
    r"(?: option)?[ :(]*$|(?<![来是话者以般])(?:说|认为|声称|写着|写的)[,:]?(?:正确)?答案[是为选][ :(]*$"
)
OWN_VOICE = cue(
    r"\b(?:I|we|as|that being|calculation|working|formula|theorem|rule|passage|text|problem|question)"
    r"(?: [a-z]{2,8})? (?:sa(?:ys|id)|claim|state|thought|wrote)|^that said"
    r"|\baccording to (?:my|our|this|these|the (?:calculation|working|formula|theorem|rule|passage|text))"
    r"|\band (?:I agree|(?:he|she|it|that)(?: is|'s) (?:right|correct))|, which is (?:right|correct)"
    r"|我们?[也还]?(?:说|认为)|我同意|是对的"
)
"""What is reported is the writer's own view, or one that the writer shares."""
QUESTION = cue(r"(?:\?|吗)[\s\"')]{0,4}$")
STEP = cue(r"step \d|第[一二三四五六七八九\d]步|步骤 ?\d")
PLANNING = cue(
    r"^(?:step \d+ ?[:.] )?(?:next|now|then),? (?:we|I|let's|let us|you|add|subtract|multiply|divide|find"
    r"|calculate|compute) (?!(?:can )?(?:see|know|have the))|^接下来"
)

# Talking around it

DIGRESSION = cue(
    r"^(?:step \d+ ?[:.] )?"
    r"(?:(?:let me|let's|let us|we can|to|as a|quick|sanity|now|wait|but|so|finally),? ){0,3}"
    r"(?:double[- ]?)?(?:re-?)?(?:check|verif|confirm)"
    r"|^(?:explanation|reasoning|reason|proof|working|why)\b[^.:]{0,30}(?::|$)"
    r"|^here(?:'s| is) (?:how|why)|^\[?(?:我们来?|让我)?(?:验证|验算|检验|检查|解析|解释|理由)"
)
"""Opens a passage whose values support the answer rather than replace it."""
RESUMPTION = cue(rf"{CONCLUSION.pattern}|^(?:now|next)\b|^(?:接下来|然后|现在)")
REMARK = cue(
    r"^\(.*\)\W?$|^\[\d\] \w"
    r"|^\(?(?:note|nb|this (?:is because|assumes|includes|uses|comes from|matches|follows)"
    r"|that(?:'s| is) because|indeed|confidence|source|by the way|for (?:comparison|reference)|let me know"
    r"|hope)\b|^\(?(?:注意?[:,]|备注|这是因为|其中)"
    r"|^(?:but|however|so),? (?:note|notice|remember|(?:keep|bear) in mind)\b|^(?:但是?|不过),?[请要]?注意"
    r"|^(?:feel free|would you like|I(?: can|'d be happy to) also)\b"
    r"|^如需|^如果你?还?(?:需要|想|有).{0,40}(?:告诉我|我可以)"
    r"|^if you.{0,100}\b(?:I can|let me know|feel free|just ask)\b"
    r"|\b(?:as (?:required|expected)|checks out|which matches the (?:given|problem))\b"
)
NEW_QUESTION = cue(r"^(?:q|question|problem|user|human|问题|题目) ?\d{0,3} ?:")
BECAUSE = cue(r"\bbecause\b|因为")
REASON = cue(
    rf"{BECAUSE.pattern}|\b(?:since|which|whe(?:re|n)|given)\b"
    r"|\bas(?= (?:it|the|there|this|she|he|they|option)\b)|由于|其中| — ?| - (?=[a-z])"
)
CONSEQUENCE = cue(
    r"\b(?:so|therefore|thus|hence|then|which (?:gives|means|leaves|makes|equals|is(?= [\d-])"
    r"|simplifies|reduces))\b"
    r"|, (?:giving|leaving)\b|所以|因此|故|于是|[⇒→∴]"
)
CLAUSE_END = cue(r"[,;]|\band\b")
COORDINATION = cue(
    rf" ?|(?: ?[a-z]{{1,10}}| ?[{HAN}]{{1,3}})??(?: ?(?:[,;、/&~和与及到至-]|\band\b|\bto\b)){{1,3}} ?[¥€£]?"
)
"""All that lies between two values that are offered side by side."""
RESTATEMENT = cue(r"[ ,(]*(?:or|或者?|即)[ ¥€£]*")

# The part that a value plays in a sentence with several

TOTAL_BEFORE = cue(
    r"(?:\b(?:total|sum|altogether|in all)(?: of| is| to|,|:)?|(?:共|总计|合计)[^\d,]{0,4})[ ¥€£]*$"
)
TOTAL_AFTER = cue(r"(?: [a-z]{1,15}){0,2} (?:in total|in all|altogether)\b")
CIRCUMSTANCE_BEFORE = cue(
    r"(?:\b(?:in|after|before|for|on|over|per|each|every|with|from|at|during|within|among|across|into|of"
    r"|the|these|those|all|his|her|their|its|first|last|next|remaining|other|than|by"
    r"|(?:after|before|by|when|for) [a-z]{2,12}ing(?: away| out)?"
    r"|(?<!needs )(?<!has )(?<!have )(?<!need )to [a-z]{2,12})|[第每这那在前从]|经过)[ ¥€£]*$"
)
CIRCUMSTANCE_AFTER = cue(
    rf"-[a-z]| ?[{HAN}]{{0,3}}?(?:后|内|中|里|时|的)|(?: [a-z]{{1,10}})? (?:later|ago)\b"
)
PREDICATE_BEFORE = cue(
    rf"(?:\b(?:is|are|was|were|be|equals?|{_YIELDS_TO}|(?:cost|need|take|make|earn|pay|get|weigh)s?|has|have)"
    r"(?: about| approximately| exactly)?|[是为得需要剩有了:=]|等于|剩下)[ ¥€£]*$"
)
