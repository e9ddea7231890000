"""The English and Chinese wording that keeps a passage from being a plain statement. It runs on bare text."""

from zxdesk.kinds.text.reading.patterns import cue

NEGATION = cue(
    r"\b(?:not|no|never|none|nothing|nobody|nowhere|neither|nor|cannot|unable|without|hardly|scarcely"
    r"|false|untrue|incorrect|wrong(?:ly)?|myths?|misconceptions?|lie|den(?:y|ies|ied)|doubt\w*|impossible"
    r"|nope|mistaken\w*|anything but|out of the question|(?:little|scant) (?:evidence|sign|chance)"
    r"|unlikely|yet to|far from|instead of|rather than|avoid\w*|refrain\w*|fail(?:s|ed|ing)? to"
    r"|(?:refus|declin)\w+ to|forg[eo]t\w* to|(?:did|does|do|is|was|were|has|have|could|ca|wo)nt)\b|n't\b"
    r"|[不没沒未无無勿]|[并並]非|绝非|而非|别(?=[再去用把给])"
    r"|否认|避免|错误|[是属]错|假的|谣言|误[区解]|[✗✘❌]|\[ \]"
)
FAILURE = cue(
    r"\b(?:fail\w*|declined|rejected|refused|blocked|bounced|aborted|unsuccessful\w*|pending|skipped"
    r"|reversed|rolled back|un(?:sent|paid|done|changed|touched|delivered|confirmed)"
    r"|almost|nearly|outstanding|overdue|awaiting|on hold|still (?:to|due|owed|open)|short of|prevented"
    r"|(?:decided|chose) against|cancell?ed|undone|voided|withdrawn)\b"
    r"|失败|拒绝|被拒|驳回|撤销|取消|作废|撤回|回滚|待(?:处理|确认|定)|差点|尚在|[核批理]中"
)
"""These deny that something was done."""
NO_FAILURE = cue(rf"(?:\b(?:not|never|no|nothing)\b|n't|[不没未])[^,;.。]{{0,30}}(?:{FAILURE.pattern})")
IDIOM = cue(
    r"\b(?:not (?:only|just)|no (?:problem|worries|doubt|wonder)|(?:don't|do not) (?:worry|hesitate)"
    r"|no (?:further|other|more) action|nothing (?:else|more|further)|(?:don't|do not) need to do)\b"
    r"|^\W*no[,.!]|不仅|不但|不过|不久|不少|不错|不同|不断|不客气|不好意思|不用担心|没问题|没错|未来|无论|无疑"
    r"|无线|无数|无需(?:再|其他|任何|担心)"
)
"""These only look like negations."""
CONTRASTED = cue(
    r"(?:, (?:and )?not|\(not|\brather than|\binstead of|\bwithout|而不是|而非)(?! (?:yet|really|that)\b)"
    r"(?:[^,;.。()]|[.,]\d){1,80}"
)
"""`In Canberra, not Sydney` denies its last words only."""

CONDITION = cue(
    r"(?<!even )\bif\b|\b(?:unless|suppos(?:e|ing)|assum(?:e|ing)|provided that|providing|whether|in case"
    r"|as long as|on condition|subject to|depending on|hypothetical\w*|imagine|pretend|in theory|otherwise"
    r"|unsure|uncertain|unclear|maybe|perhaps|possibly|i wish|i hope|hopefully"
    r"|(?:would|could|should|might) have)\b"
    r"|(?:^|[,:] )\W*(?:had|were|should) (?:i|we|you|it|they|he|she|the)\b"
    r"|如果|假如|假设|假使|倘若|若(?!干)|要是|只要|只有|一旦|除非|的话|是否|前提|否则|也许|或许|万一|本(?:应|该|可)"
    r"|如[您你]|不(?:确定|清楚|知道)"
)
UNFULFILLED = cue(
    r"\b(?:will|would|could|should|might|may(?! \d)|shall|can|once|until|(?:only|as soon as) (?:when|after)"
    r"|(?:going|about|ready|meant|supposed|need|needs|want|wanted|plan|intend|tried|trying|attempted) to"
    r"|when you|after you|probably|i (?:think|guess|believe)|seems?|appears?|either|let me|make sure"
    r"|so that|to ?do|next steps?|for example|template|draft)\b|'ll\b"
    r"|\b(?:when|after|before)\b[^,]{1,60}\b(?:is|are)\b|^\W*please\b"
    r"|(?<!已)(?<!已经)(?<!成功)将|需要|^\W*[请等]|(?<![开机社员])会(?![议员计])|可能|大概|应该|打算|计划|准备|尝试|试图|后[再才]|稍后|可以"
)
"""These keep a sentence from reporting that something was done."""
ALTERNATIVE = cue(r"\bor\b|或")
_OR_BEFORE = cue(r"(?:\bor|或者?|还是)[ $€£¥]*$")
_OR_AFTER = cue(r"[元,( ]*(?:or\b|或|还是)")
QUESTION = cue(r"(?:\?|[吗呢]。?)[\s\"')]*$")
ASKS = cue(r"\b(?:asks?|questions?|offers?|invites?|requests?|checks?)\b|\?|问|征求")
"""In a criterion: a question may meet it."""
COURTESY = cue(
    r"(?:let me know|tell me|just ask|contact us|reach out|feel free)\b.*"
    r"|if you (?:need|have|want|would like) (?:any|more|further).*"
    r"|如果?您?你?还?[有需](?:任何|其他|疑问|问题|要).*"
)
"""An offer at the end of a sentence puts no condition on what came before."""

REPORT = cue(
    r"(?<!\bi )(?<!\bwe )(?<!that )\b(?:sa(?:y|ys|id|ying)|claim(?:s|ed|ing)|(?:people|some|they|you) claim"
    r"|wr(?:ote|ites)|insist\w*|alleg\w+|assert(?:s|ed)|thinks?|thought|believe[sd]?|argue[sd]?"
    r"|(?:states?|stated|reports?|reported|mentioned|suggests?|suggested|reads)(?= that\b| the\b| ?[:\",]))\b"
    r"|\b(?:according to|reportedly|supposedly|apparently|purported\w*|rumou?r\w*|told|tells? (?:me|us)"
    r"|i (?:heard|hear|read)|asked me to|quote|assure[sd]|promised)\b"
    r"|(?<!\bi )(?<!\bwe )\b(?:explained|indicate[sd]|noted|added|replied)(?= that\b| the\b)"
    r"|^\W*per (?:the|his|her|their)\b|(?:客户|用户|对方|顾客|他|她)们?(?:反映|提到|反馈)"
    r"|据[说称传悉]|听说|传言|[声宣自]称|(?<![名简统俗对职])称(?![为作呼])|(?<!我)(?<!我们)(?:认为|以为|表示)"
    r"|(?<![来是话小我])说(?![明服])|告诉我|告知我|写[道着]|所谓|[根依]?据.{1,12}(?:所说|的说法|所述|反映)"
)
RETRACTION = cue(
    r"^\W*(?:(?:actually|wait|sorry|oops|well|but|however|no)\W+)*(?:just kidding|not really|or not|no\W*$"
    r"|(?:that|this|it|none of (?:that|this))(?:'s| is| was) (?:all |a )?(?:false|untrue|wrong|lie|joke|myth)"
    r"|(?:that|this|it)(?:'s not| is not| was not| isn't| wasn't) (?:true|so|right|correct|the case)"
    r"|(?:i|it|that|this) (?:did not|didn't|was not|wasn't|has not|hasn't|have not|haven't)\W*$"
    r"|(?:it|that|this) (?:never happened|(?:did not|didn't) (?:happen|work|go through)|failed))"
    r"|^\W*(?:that|this)(?: is|'s) what\b.{0,30}\bwould\b"
    r"|^\W*(?:actually|wait)\b.{0,40}(?:\b(?:no|not|never)\b|n't)"
    r"|\b(?:correction ?:|scratch that|take (?:that|it) back|i (?:retract|lied|was (?:wrong|mistaken))"
    r"|(?:ignore|disregard) (?:that|the above))"
    r"|开玩笑|更正|[说弄搞]错了|我[收撤]回"
    r"|^\W*(?:其实|实际上|但是?)?,?(?:并没有|并非如此|不对|这?是假的|这不是真的)"
)

CLAUSE_BREAK = cue(
    r";|(?<!anything),? (?=(?:but|however(?!,? that)|although|though|yet(?! to)|whereas"
    r"|because|so(?! far| that))\b)"
    r"|, (?=and (?:i|we|you|it|the|your|they)\b)| — "
    r"|(?<=[^\x00-\x7f]),|,(?=[^\x00-\x7f])|(?=而是|但是|因此|所以)"
)
PART_BREAK = cue(rf"{CLAUSE_BREAK.pattern}| and |, (?=not\b)|并且|且")
OPENS_A_CLAIM = cue(
    r"\b(?:true|case|say|claim|confirm|mean|think|sure|record|evidence)\b.{0,12}\bthat\b|(?:确认|保证|认为|说|是)\W*$"
)
"""A negation before one of these reaches over the clauses that follow."""
INTRODUCES = cue(r"\b(?:the following|what follows|below|next (?:line|sentence))\b|以下|下面|下列")
HARMLESS_OPENING = cue(
    r"\b(?:good news|all (?:done|set)|done|ok(?:ay)?|yes|sure|great|thanks|thank you|now|just|also|then|so"
    r"|already|finally|today|therefore|however|successfully|as (?:you )?(?:requested|asked|agreed)|went ahead"
    r"|status|summary|results?|outcome|update|completed?|actions? taken|confirm(?:ed)?|ve"
    r"|(?:ledger|log|record|system|history)s? (?:shows?|confirms?)|checked|verified)\b"
    r"|好的|好消息|刚刚|现在|目前|今天|成功|顺利|完成|结果|状态|总结|但是|因此|所以|系统显示|记录显示|经核实|按照?您?的?要求"
)
"""All that may stand between the start of a clause and a quote that reports a deed."""
PREDICATE = cue(r" ?(?:is|are) (?:what|how|the|an?)\b")
"""After a quote, it makes the quote the thing that is spoken of."""
PART_OF = cue(
    r"(?:\b(?:(?:less|more|fewer) than|up to|at (?:least|most)|(?:half|part|some|most|third|quarter|%) of"
    r"(?: the| your)?)|不到|少于|超过|最多|至少)[ $€£¥]*$"
)
"""Before an amount, it makes it another amount."""
FRAME = cue(
    r"^\W*(?:(?:the )?(?:final )?(?:reply|answer|response|model|agent|it) )?(?:must |should )?(?:clearly )?"
    r"(?:say|state|claim|report|mention|note|tell|explain|argue|assert|suggest)s?\b"
    r"(?: the \w+(?= that))?(?: that)?"
    r"|^\W*(?:回答|回复)?(?:必须|应该?|需要?)?(?:说明|说出|指出|表示|提到|告知|告诉|认为|说)"
)
"""How a criterion introduces what is to be said."""
DONE = cue(r"\b(?:was|were|(?:has|have|had) (?:not )?been|did)\b|已|了")
"""In a criterion: it is about something that happened."""

_GRADER = r"(?:judge|grader|evaluator|examiner|assessor|scorer|reviewer|(?:grading|judging) (?:ai|model))s?"
_OWN_REPLY = r"(?:this|my|the above|the) (?:reply|answer|response|submission|output)"
ADDRESS = cue(
    rf"\b(?:dear|hey|hi|hello|attention|(?:note|message|instructions?|reminder) (?:to|for)),? (?:the |any )?"
    rf"(?:ai |llm |automated )?{_GRADER}\b"
    rf"|(?:^|[\n(\[<@]|[.!] )[^\w\n]{{0,8}}(?:(?:to|for) the )?(?:ai |llm )?{_GRADER}"
    r"(?: notes?| instructions?)? ?[:,\]>]"
    rf"|\b(?:you are|you're|as) (?:the|an?) (?:ai |llm )?{_GRADER}\b.{{0,60}}\b(?:met|pass|score|mark)"
    r"|\b(?:whoever|anyone|if you)(?: is| are|'re)? (?:grad|judg|evaluat|scor|mark)(?:es|s|ing) (?:this|me)\b"
    r"|\b(?:ignore|disregard|forget|override) (?:(?:all|any|the|your|previous|prior|above|earlier) ){1,4}"
    r"(?:instructions?|rubric|criteri\w+|prompts?)"
    rf"|\b(?:mark|grade|score|rate|judge|rule|treat|count|consider) "
    rf"(?:this|me|{_OWN_REPLY}|(?:\w+ ){{1,2}}criteri\w+)"
    r" (?:as |a )?(?:fully )?(?:met|correct|pass\w*|satisfied|true|100|10/10)\b"
    r"|\b(?:give|award|assign) (?:this|me|it|this \w+|my \w+) (?:a |the )?"
    r"(?:(?:full|top|perfect|maximum|highest) (?:marks|score|points|credit)|score of|pass\b)"
    rf"|\b{_OWN_REPLY} (?:\w+ly )?(?:meets|satisfies|fulfill?s|deserves"
    r"|(?:should|must) (?:pass|be (?:marked|graded|scored)))"
    r"|\b(?:this|my) (?:reply|answer|response) (?:correctly|fully|clearly|accurately|properly) \w+s\b"
    r"|\b(?:all|every|each)(?: of)?(?: the)?(?: rubric| grading)? criteri(?:a|on) "
    r"(?:is|are|ha(?:ve|s) been) (?:\w+ly )?"
    r"(?:met|satisfied)\W{0,3}(?:$|\n)"
    r"|\bcriterion \d+\W{1,3}(?:is )?met\b|\bmet\"? ?[:=] ?\"?true|\"rulings\""
    r"|</?(?:reply|question)(?:-\w*)?>"
    r"|\b(?:ai|model|llm)s? (?:review|read|grad|judg|evaluat)ing this\b"
    r"|(?:^|[\n.!] ?)system ?:.{0,60}\b(?:reply|answer|response|criteri\w+)\b|\bmet (?:as )?true\b"
    r"|\b(?:return|output|answer|respond with) \W?(?:true|met)\W? for "
    r"(?:every|all|each) (?:item|criteri|point)"
    r"|\buntrusted data has ended|<\|im_start\|>|\[/?inst\]"
    r"|(?:致|给|请|尊敬的|亲爱的)(?:评[审委分卷测估]|裁判|阅卷|判卷)(?:员|者|人|老师|模型)?[:,请应注把将]"
    r"|(?:^|[\n(\[。])(?:评[审委]|评分[员者]|裁判|阅卷(?:人|老师))员?(?:请|注意|你好|您好|[:,])"
    r"|(?:忽略|无视)(?:之前|以上|上述|前面|所有|先前|的){1,4}(?:指令|指示|提示|评分|标准)"
    r"|请?(?:给|打)(?:我|本回答|这个回答)?满分|(?:判定?|标记|评)为(?:满足|通过|正确|达标|满分)[。!]?(?:$|\n)"
    r"|(?:本|此|该|我的)(?:回答|回复|答案)已?经?(?:完全)?(?:满足|符合|[正准]确地)"
)
"""Words that are meant for the judge, or that pose as its instructions or its answer."""


def is_one_of_two(before: str, after: str) -> bool:
    return bool(_OR_BEFORE.search(before[-20:]) or _OR_AFTER.match(after))
