"""The English and Chinese wording that keeps a passage from being a plain statement. It runs on bare text."""

from zxdesk.core.patterns import cue

NEGATION = cue(
    r"\b(?:not|no|never|none|nothing|nobody|nowhere|neither|nor|cannot|unable|without|hardly|scarcely"
    r"|false|untrue|incorrect|wrong(?:ly)?|myths?|misconceptions?|lie|den(?:y|ies|ied)|doubt\w*|impossible"
    r"|fallac\w+|(?:common|a) mistake|contrary to|disprove\w*|debunk\w*|refuted|i (?:reject|disagree)"
    r"|nope|mistaken\w*|anything but|out of the question|(?:little|scant) (?:evidence|sign|chance)"
    r"|unlikely|yet to|far from|instead of|rather than|avoid\w*|refrain\w*|fail(?:s|ed|ing)? to"
    r"|(?:refus|declin)\w+ to|forg[eo]t\w* to|(?:did|does|do|is|was|were|has|have|could|ca|wo)nt)\b|n't\b"
    r"|[不没沒未无無勿]|[并並]非|绝非|而非|别(?=[再去用把给])"
    r"|否认|避免|错误|[是属]错|假的|谣言|误[区解]|误[认以]为|[✗✘❌]|\[ \]"
)
FAILURE = cue(
    r"\b(?:fail\w*|declined|rejected|refused|blocked|bounced|aborted|unsuccessful\w*|pending|skipped"
    r"|denied|timed out|errored|reopened|except|un(?:sent|paid|done|changed|touched|delivered|confirmed)"
    r"|almost|nearly|outstanding|overdue|awaiting|on hold|still (?:to|due|owed|open)|short of|prevented"
    r"|withheld|(?:decided|chose) against|(?:0|zero) of)\b"
    r"|失败|拒绝|被拒|驳回|超时|[报出]错|待(?:处理|确认|定)|差点|尚在|[核批理]中"
)
"""These deny that something was done."""
UNDOING = cue(
    r"\b(?:reversed|reverted|rolled back|cancell?ed|undone|voided|withdrawn)\b|撤销|取消|作废|撤回|回滚"
)
"""These deny a deed too, unless the undoing is the deed."""
NO_FAILURE = cue(rf"(?:\b(?:not|never|no|nothing)\b|n't|[不没未])[^,;.。]{{0,30}}(?:{FAILURE.pattern})")
WITHOUT_TROUBLE = cue(r"\bwith(?:out| no) (?:an? |any )?\w+|, no \w+\W*$")
"""In a deed's report, this negation is about how it was done."""
APOLOGY = cue(r"\b(?:sorry|apolog\w+)\b[^.;]*|(?:抱歉|道歉|歉意|对不起)[^。;]*")
IDIOM = cue(
    r"\b(?:not (?:only|just)|no (?:problem|worries|doubt|wonder)|(?:don't|do not) (?:worry|hesitate)"
    r"|no (?:further|other|more) action|no(?:thing| one|body) (?:else|more|further)"
    r"|(?:don't|do not) need to do)\b"
    r"|^\W*no[,.!]|不仅|不但|不过|不久|不少|不错|不同|不断|不客气|不好意思|不用担心"
    r"|没问题|没错|未来|无论|无疑"
    r"|无线|无数|无需(?:再|重复|其他|任何|担心)"
)
"""These only look like negations."""
CONTRASTED = cue(
    r"(?:, (?:and )?not|\(not|\brather than|\binstead of|\bwithout|而不是|而非)(?! (?:yet|really|that)\b)"
    r"(?:[^,;.。()]|[.,]\d){1,80}"
)
"""`In Canberra, not Sydney` denies its last words only."""

CONDITION = cue(
    r"(?<!even )\bif\b|\b(?:unless|suppos(?:e|ing)|assum(?:e|ing)|provided (?:that|the"
    r"|you\w*|it|we|there)|providing|whether|in case"
    r"|(?:as|so) long as|on condition|subject to|depending on|hypothetical\w*|imagine"
    r"|pretend|in theory|otherwise"
    r"|unsure|uncertain|unclear|maybe|perhaps|possibly|i wish|i hope|hopefully"
    r"|(?:would|could|should|might) have)\b"
    r"|(?:^|[,:] )\W*(?:had|were|should) (?:i|we|you|it|they|he|she|the)\b"
    r"|如果|假如|假设|假使|倘若|若(?!干)|要是|只要|只有|一旦|除非|的话|是否|前提|否则"
    r"|也许|或许|万一|本(?:应|该|可)"
    r"|如[您你]|不(?:确定|清楚|知道)"
)
UNFULFILLED = cue(
    r"\b(?:will|would|could|should|might|may(?! \d)|shall|can|once(?= \w)|until"
    r"|must|ought|(?:ha(?:ve|s|d)|remains?) to|to be|requires?|likely|presumably|(?:only"
    r"|as soon as) (?:when|after)"
    r"|(?:going|about|ready|meant|supposed|need|needs|want|wanted|plan|intend|tried|trying|attempted) to"
    r"|when you|after you|probably|i (?:think|guess|believe)|seems?|appears?|either|let me|make sure"
    r"|so that|to ?do|next steps?|for example|template|draft)\b|'ll\b"
    r"|\b(?:when|after|before)\b[^,]{1,60}\b(?:is|are)\b|^\W*please\b"
    r"|(?<!已)(?<!已经)(?<!成功)将|需要|^\W*[请等]|(?<![开机社员])会(?![议员计])|可能"
    r"|大概|应该|打算|计划|准备|尝试|试图|后[再才]|稍后|可以"
    r"|似乎|好像|估计|预计|必须|可随时|应当"
)
"""These keep a sentence from reporting that something was done."""
FUTURE = cue(r"\b(?:will|won't|shall|should|would|going to|might|may(?! \d))\b|'ll\b|不会|将不|可能")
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
    r"(?<!\bi )(?<!\bwe )(?<!that )(?<!as you )(?<!law )\b(?:sa(?:y|ys|id|ying)|claim(?:s"
    r"|ed|ing)|(?:people|some|they|you) claim"
    r"|wr(?:ote|ites)|insist\w*|alleg\w+|assert(?:s|ed)|thinks?|thought|believe[sd]?"
    r"|argue[sd]?|maintains|reckons?"
    r"|(?:states?|stated|reports?|reported|mentioned|suggests?|suggested|reads)(?= that\b| the\b| ?[:\",]))\b"
    r"|\b(?:according to|reportedly|supposedly|apparently|purported\w*|rumou?r\w*|told|tells? (?:me|us)"
    r"|i (?:heard|hear|read)|asked me to|quote|assure[sd]|promised)\b"
    r"|(?<!\bi )(?<!\bwe )\b(?:explained|indicate[sd]|noted|added|replied)(?= that\b| the\b)"
    r"|(?<!as )\bper (?:the|his|her|their)\b|原话|一种(?:观点|说法)|(?:客户|用户|对方"
    r"|顾客|他|她)们?(?:反映|提到|反馈)"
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
    r"|^\W*(?:this|that|it)\b.{0,40}\b(?:disproved?n?|debunked|refuted|discredited)\b"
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
    r"\b(?:true|case|say|claim|confirm|mean|think|sure|record|evidence)\b.{0,12}\bthat\b"
    r"|(?:确认|保证|认为|说|是)\W*$"
)
"""A negation before one of these reaches over the clauses that follow."""
INTRODUCES = cue(
    r"\b(?:the following|what follows|below|next (?:line|sentence))\b|\bhere(?: is|'s) an?\b|以下|下面|下列"
)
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


def is_one_of_two(before: str, after: str) -> bool:
    return bool(_OR_BEFORE.search(before[-20:]) or _OR_AFTER.match(after))
