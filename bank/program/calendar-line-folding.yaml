family: calendar-line-folding
dimension: program
questions:
  - id: calendar-line-folding
    title: Folding long lines of a calendar file
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `encode(name, value, limit)` writes one property of a calendar file as text, and `decode(text)` reads it back as `(name, value)`. Names are ASCII letters, values hold no CR, and `limit` is at least 8.

      - The line is `name:value`. In the value, backslash, `;` and `,` get a backslash before them, and a line feed becomes backslash and `n`.
      - The line is then folded into physical lines joined by CRLF. Each after the first starts with one added space. Each is as long as possible within `limit` **bytes** of UTF-8, that space included. A fold never splits a character, but may split an escape.
      - `decode(encode(name, value, limit))` always gives back `(name, value)`.
    files:
      folding.py: |
        import re


        def _escape(value):
            return re.sub(r"([\\;,])", r"\\\1", value).replace("\n", "\\n")


        def _unescape(text):
            return re.sub(r"\\([\\;,])", r"\1", text.replace("\\n", "\n"))


        def encode(name, value, limit):
            lines, used = [""], 0
            for char in f"{name}:{_escape(value)}":
                size = len(char.encode())
                if used + size > limit:
                    lines.append(" ")
                    used = 0
                lines[-1] += char
                used += size
            return "\r\n".join(lines)


        def decode(text):
            line = re.sub(r"\r\n +", "", text)
            name, _, value = line.partition(":")
            return name, _unescape(value)
    tests:
      - name: escapes
        call: encode("N", "a,b;c\\d\ne", 75)
        expect: N:a\,b\;c\\d\ne
      - name: the added space counts
        call: encode("N", "abcdefghijklmnop", 8).split("\r\n")
        expect: ['N:abcdef', ' ghijklm', ' nop']
      - name: bytes, not characters
        call: encode("N", "é€€€é", 8).split("\r\n")
        expect: ['N:é€', ' €€', ' é']
      - name: a space at the fold
        call: decode(encode("N", "abcdef  g", 8))
        expect: [N, abcdef  g]
      - name: a backslash before n
        call: decode(encode("Path", "C:\\new\n", 75))
        expect: [Path, "C:\\new\n"]
      - name: a fold inside an escape
        call: '[encode("N", "abcde,f", 8).split("\r\n"), decode("N:abcde\\\r\n ,f")]'
        expect: [['N:abcde\', ' ,f'], [N, 'abcde,f']]
    reference:
      - old: return re.sub(r"\\([\\;,])", r"\1", text.replace("\\n", "\n"))
        new: 'return re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], text)'
      - old: used = 0
        new: used = 1
      - old: line = re.sub(r"\r\n +", "", text)
        new: line = text.replace("\r\n ", "")
    also_right:
      - - old: return re.sub(r"\\([\\;,])", r"\1", text.replace("\\n", "\n"))
          new: return "\\".join(p.replace("\\n", "\n").replace("\\", "") for p in text.split("\\\\"))
        - old: used = 0
          new: used = 1
        - old: line = re.sub(r"\r\n +", "", text)
          new: line = re.sub(r"\r\n ", "", text)
    wrong:
      - - old: used = 0
          new: used = 1
        - old: line = re.sub(r"\r\n +", "", text)
          new: line = text.replace("\r\n ", "")
      - - old: return re.sub(r"\\([\\;,])", r"\1", text.replace("\\n", "\n"))
          new: 'return re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], text)'
        - old: line = re.sub(r"\r\n +", "", text)
          new: line = text.replace("\r\n ", "")
      - - old: return re.sub(r"\\([\\;,])", r"\1", text.replace("\\n", "\n"))
          new: 'return re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], text)'
        - old: used = 0
          new: used = 1
