family: event-feed-in-chunks
dimension: program
questions:
  - id: event-feed-in-chunks
    title: Decoding an event feed that arrives in arbitrary chunks
    kind: code
    difficulty: hard
    locale: en
    language: python
    prompt: |
      `Decoder().feed(chunk)` takes the next bytes of a valid UTF-8 stream and returns the events that they complete, as `(name, data)` pairs. Chunks may be cut anywhere, and may be empty.

      - A line ends with CRLF, LF or CR, and with nothing else. A line is handled as soon as its CR or LF arrives.
      - A line is `field:value`, less one space at the start of the value if there is one. With no colon the whole line is the field, and the value is empty.
      - `event` sets the name (by default `message`). Each `data` line adds a line of data; they are joined with `\n`. Other fields are ignored.
      - An empty line ends the event. It is delivered if it had any `data` line, even an empty one. Either way, name and data start afresh.
    files:
      feed.py: |
        import codecs
        import re

        LINE_END = re.compile(r"\r\n|\r|\n")


        class Decoder:
            def __init__(self):
                self._utf8 = codecs.getincrementaldecoder("utf-8")()
                self._rest = ""
                self._after_cr = False
                self._name = "message"
                self._data = []

            def feed(self, chunk):
                text = self._utf8.decode(chunk)
                if self._after_cr and text.startswith("\n"):
                    text = text[1:]
                self._after_cr = text.endswith("\r")
                *lines, self._rest = LINE_END.split(self._rest + text)
                events = [self._line(line) for line in lines]
                return [event for event in events if event]

            def _line(self, line):
                if not line:
                    return self._finish()
                field, _, value = line.partition(":")
                value = value.lstrip(" ")
                if field == "event":
                    self._name = value
                elif field == "data":
                    self._data.append(value)
                return None

            def _finish(self):
                if not self._data:
                    return None
                event = (self._name, "\n".join(self._data))
                self._name, self._data = "message", []
                return event
    prelude: |
      def fed(*chunks):
          decoder = Decoder()
          return [event for chunk in chunks for event in decoder.feed(chunk)]
    tests:
      - name: two events
        call: 'fed(b"event: tick\ndata: a:b\nid: 4\ndata:c\n\ndata: d\n\ndata: e\n")'
        expect: [[tick, "a:b\nc"], [message, d]]
      - name: byte by byte
        call: 'fed(*[bytes([b]) for b in "data: né\r\ndata: €\r\n\r\n".encode()])'
        expect: [[message, "né\n€"]]
      - name: an empty chunk inside CRLF
        call: 'fed(b"data: a\r", b"", b"\ndata: b\n\n")'
        expect: [[message, "a\nb"]]
      - name: LF after a split CRLF
        call: 'fed(b"data: a\r", b"\n", b"\n")'
        expect: [[message, a]]
      - name: CR is handled at once
        call: 'fed(b"data: a\r\r")'
        expect: [[message, a]]
      - name: only one space goes
        call: 'fed(b"data:   x \n\n")'
        expect: [[message, '  x ']]
      - name: a name without data
        call: 'fed(b"event: ping\n\ndata: x\n\n")'
        expect: [[message, x]]
      - name: empty data
        call: fed(b"data\n\n")
        expect: [[message, '']]
      - name: a form feed ends no line
        call: '[len(data) for _, data in fed(b"data: a\x0cb\n\n")]'
        expect: [3]
    reference:
      - old: |2
                  text = self._utf8.decode(chunk)
        new: |2
                  text = self._utf8.decode(chunk)
                  if not text:
                      return []
      - old: value = value.lstrip(" ")
        new: value = value.removeprefix(" ")
      - old: |2
                  if not self._data:
        new: |2
                  if not self._data:
                      self._name = "message"
    also_right:
      - - old: |2
                    text = self._utf8.decode(chunk)
          new: |2
                    text = self._utf8.decode(chunk)
                    if len(chunk) == 0:
                        return []
        - old: value = value.lstrip(" ")
          new: value = re.sub("^ ", "", value)
        - old: |2
                    if not self._data:
          new: |2
                    if not self._data:
                        self._name = "message"
    wrong:
      - - old: value = value.lstrip(" ")
          new: value = value.removeprefix(" ")
        - old: |2
                    if not self._data:
          new: |2
                    if not self._data:
                        self._name = "message"
      - - old: |2
                    text = self._utf8.decode(chunk)
          new: |2
                    text = self._utf8.decode(chunk)
                    if not text:
                        return []
        - old: |2
                    if not self._data:
          new: |2
                    if not self._data:
                        self._name = "message"
      - - old: |2
                    text = self._utf8.decode(chunk)
          new: |2
                    text = self._utf8.decode(chunk)
                    if not text:
                        return []
        - old: value = value.lstrip(" ")
          new: value = value.removeprefix(" ")
