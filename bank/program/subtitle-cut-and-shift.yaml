family: subtitle-cut-and-shift
dimension: program
questions:
  - id: subtitle-cut-and-shift
    title: 剪掉片段之后的字幕时间轴
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `recut(cues, cuts)` 在视频剪掉若干片段之后重排字幕。字幕是 `(开始, 结束, 文本)`，片段是 `(开始, 结束)`，都是左闭右开且非空的区间。

      - 输入和输出的时间都是 `分:秒.小数` 形式的字符串。输入的小数部分有 1 到 3 位或整个省略（`0:01.5` 是一秒半）；输出固定写成 `M:SS.mmm`，分钟可以超过 59。
      - `cuts` 无序，可能互相重叠，时间都以原片为准。
      - 每条字幕的起止都换算到成片的时间轴上；被完全剪掉的字幕丢弃，其余保持原顺序，不拆分。
    files:
      subtitles.py: |
        def _read(stamp):
            minutes, _, rest = stamp.partition(":")
            seconds, _, fraction = rest.partition(".")
            return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction or 0)


        def _write(ms):
            return f"{ms // 60000}:{ms // 1000 % 60:02d}.{ms % 1000:03d}"


        def _merged(cuts):
            spans = []
            for start, end in ((_read(a), _read(b)) for a, b in sorted(cuts)):
                if spans and start <= spans[-1][1]:
                    spans[-1][1] = max(spans[-1][1], end)
                else:
                    spans.append([start, end])
            return spans


        def _mapped(time, spans):
            return time - sum(end - start for start, end in spans if end <= time)


        def recut(cues, cuts):
            spans, result = _merged(cuts), []
            for start, end, text in cues:
                start, end = _mapped(_read(start), spans), _mapped(_read(end), spans)
                if start < end:
                    result.append((_write(start), _write(end), text))
            return result
    tests:
      - name: 小数位数不一
        call: recut([("0:01.5", "61:02.05", "甲")], [])
        expect: [['0:01.500', '61:02.050', 甲]]
      - name: 剪在字幕中间
        call: recut([("0:10", "0:20", "甲")], [("0:12", "0:15")])
        expect: [['0:10.000', '0:17.000', 甲]]
      - name: 两头被剪
        call: recut([("0:10", "0:20", "甲")], [("0:08", "0:12"), ("0:18", "0:30")])
        expect: [['0:08.000', '0:14.000', 甲]]
      - name: 整条被剪
        call: recut([("0:10", "0:12", "甲"), ("0:01", "0:02", "乙")], [("0:09", "0:13")])
        expect: [['0:01.000', '0:02.000', 乙]]
      - name: 片段重叠
        call: recut([("1:00", "1:01", "甲")], [("0:20", "0:25"), ("0:10", "0:30")])
        expect: [['0:40.000', '0:41.000', 甲]]
      - name: 十分钟以后的片段
        call: recut([("12:00", "12:01", "甲")], [("9:00", "9:30"), ("10:00", "10:30")])
        expect: [['11:00.000', '11:01.000', 甲]]
    reference:
      - old: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction or 0)
        new: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
      - old: 'for start, end in ((_read(a), _read(b)) for a, b in sorted(cuts)):'
        new: 'for start, end in sorted((_read(a), _read(b)) for a, b in cuts):'
      - old: return time - sum(end - start for start, end in spans if end <= time)
        new: return time - sum(min(end, time) - start for start, end in spans if start < time)
    also_right:
      - - old: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction or 0)
          new: return (int(minutes) * 60 + int(seconds)) * 1000 + int((fraction + "000")[:3])
        - old: 'for start, end in ((_read(a), _read(b)) for a, b in sorted(cuts)):'
          new: 'for start, end in sorted((_read(a), _read(b)) for a, b in cuts):'
        - old: return time - sum(end - start for start, end in spans if end <= time)
          new: return time - sum(min(end, time) - min(start, time) for start, end in spans)
    wrong:
      - - old: 'for start, end in ((_read(a), _read(b)) for a, b in sorted(cuts)):'
          new: 'for start, end in sorted((_read(a), _read(b)) for a, b in cuts):'
        - old: return time - sum(end - start for start, end in spans if end <= time)
          new: return time - sum(min(end, time) - start for start, end in spans if start < time)
      - - old: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction or 0)
          new: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
        - old: return time - sum(end - start for start, end in spans if end <= time)
          new: return time - sum(min(end, time) - start for start, end in spans if start < time)
      - - old: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction or 0)
          new: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
        - old: 'for start, end in ((_read(a), _read(b)) for a, b in sorted(cuts)):'
          new: 'for start, end in sorted((_read(a), _read(b)) for a, b in cuts):'
