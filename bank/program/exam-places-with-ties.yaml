family: exam-places-with-ties
dimension: program
questions:
  - id: exam-places-with-ties
    title: 有并列和缺考的成绩名次
    kind: code
    difficulty: easy
    locale: zh
    language: python
    prompt: |
      `places(scores)` 接收 `{姓名: 分数}`，返回 `[(名次, 姓名), …]`。分数是非负整数，`None` 表示缺考。

      - 分数高的在前。同分并列，之后的名次跳号，如 1、2、2、4。
      - 同分的人保持在 `scores` 里的先后顺序。
      - 缺考的人排在最后，也保持原顺序，名次为 `None`。

      `winners(scores, quota)` 按同样的顺序返回名次不超过 `quota` 的人的姓名，所以并列时可能多于 `quota` 人。
    files:
      places.py: |
        def _present(scores):
            return [(name, score) for name, score in scores.items() if score]


        def _absent(scores):
            return [name for name, score in scores.items() if score is None]


        def places(scores):
            ordered = sorted(_present(scores), key=lambda row: row[1])[::-1]
            rows, place, last = [], 0, None
            for position, (name, score) in enumerate(ordered, 1):
                if score != last:
                    place, last = position, score
                rows.append((place, name))
            return rows + [(None, name) for name in _absent(scores)]


        def winners(scores, quota):
            names = []
            for place, name in places(scores):
                if place is None or place > quota:
                    break
                names.append(name)
            return names
    tests:
      - name: 没有并列
        call: 'places({"甲": 70, "乙": 90})'
        expect: [[1, 乙], [2, 甲]]
      - name: 并列后跳号
        call: 'places({"乙": 80, "丁": 60, "甲": 80, "丙": 80})'
        expect: [[1, 乙], [1, 甲], [1, 丙], [4, 丁]]
      - name: 零分不是缺考
        call: 'places({"甲": None, "乙": 0, "丙": 5})'
        expect: [[1, 丙], [2, 乙], [null, 甲]]
      - name: 并列都获奖
        call: 'winners({"甲": 9, "乙": 8, "丙": 8, "丁": 7}, 2)'
        expect: [甲, 乙, 丙]
      - name: 缺考不获奖
        call: 'winners({"甲": None, "乙": 3}, 5)'
        expect: [乙]
      - name: 没有人
        call: places({})
        expect: []
    reference:
      - old: return [(name, score) for name, score in scores.items() if score]
        new: return [(name, score) for name, score in scores.items() if score is not None]
      - old: 'ordered = sorted(_present(scores), key=lambda row: row[1])[::-1]'
        new: 'ordered = sorted(_present(scores), key=lambda row: -row[1])'
    also_right:
      - - old: return [(name, score) for name, score in scores.items() if score]
          new: return [(name, score) for name, score in scores.items() if score is not None]
        - old: 'ordered = sorted(_present(scores), key=lambda row: row[1])[::-1]'
          new: 'ordered = sorted(_present(scores), key=lambda row: row[1], reverse=True)'
    wrong:
      - - old: 'ordered = sorted(_present(scores), key=lambda row: row[1])[::-1]'
          new: 'ordered = sorted(_present(scores), key=lambda row: -row[1])'
      - - old: return [(name, score) for name, score in scores.items() if score]
          new: return [(name, score) for name, score in scores.items() if score is not None]
