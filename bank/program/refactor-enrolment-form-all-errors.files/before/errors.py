"""错误代码和给家长看的文字。"""

MESSAGES = {
    "type": "格式不对",
    "blank": "不能为空",
    "pattern": "写法不对",
    "range": "超出范围",
    "choice": "不在可选范围内",
    "length": "数量或长度不对",
    "duplicate": "重复了",
    "missing": "必须填写",
    "unknown": "没有这一项",
}


class Invalid(Exception):
    def __init__(self, code):
        super().__init__(MESSAGES.get(code, code))
        self.code = code
