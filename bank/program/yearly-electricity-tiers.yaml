family: yearly-electricity-tiers
dimension: program
questions:
  - id: yearly-electricity-tiers
    title: 按年累计的阶梯电费
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `bills(readings, start)` 根据抄表记录算每期电费（整数，单位：分）。`start` 是期初表底数，`readings` 是按时间排好的 `(年份, 表底数)`，每期用电整体记入该年份。

      - 电表只有 5 位，99999 之后回到 0；每期用电少于 100000 度。
      - 按自然年累计：前 2160 度每度 52.3 分，之后到第 4800 度每度 57.3 分，再往上每度 82.3 分。一期跨档时分段计价。换年后累计清零。
      - 每期只收整分，不足一分的零头结转到下一期，跨年也照样结转。
    files:
      tariff.py: |
        METER = 100_000
        # (档位上限, 每度多少厘)，10 厘 = 1 分
        TIERS = [(2160, 523), (4800, 573), (None, 823)]


        def _cost(before, used):
            total = 0
            for limit, price in TIERS:
                part = used if limit is None else min(used, limit - before)
                total += part * price
                used -= part
                before += part
            return total


        def bills(readings, start):
            result = []
            current_year, so_far, carry = None, 0, 0
            for year, reading in readings:
                if year != current_year:
                    current_year, so_far, carry = year, 0, 0
                used = reading - start if reading >= start else METER - 1 - start + reading
                due, carry = divmod(_cost(so_far, used) + carry, 10)
                result.append(due)
                so_far += used
                start = reading
            return result
    tests:
      - name: 第一档
        call: bills([(2031, 600), (2031, 600)], 500)
        expect: [5230, 0]
      - name: 一期跨三档
        call: bills([(2031, 5000)], 0)
        expect: [280700]
      - name: 已经在第二档
        call: bills([(2031, 3000), (2031, 3100)], 0)
        expect: [161100, 5730]
      - name: 已经在第三档
        call: bills([(2031, 5000), (2031, 5010)], 0)[1]
        expect: 823
      - name: 换年清零
        call: bills([(2031, 3000), (2032, 3100)], 0)[1]
        expect: 5230
      - name: 零头跨年结转
        call: bills([(2031, 3), (2032, 4), (2032, 5)], 0)
        expect: [156, 53, 52]
      - name: 电表走满一圈
        call: bills([(2031, 5)], 99995)
        expect: [523]
    reference:
      - old: part = used if limit is None else min(used, limit - before)
        new: part = used if limit is None else min(used, max(0, limit - before))
      - old: |2
                      current_year, so_far, carry = year, 0, 0
                  used = reading - start if reading >= start else METER - 1 - start + reading
        new: |2
                      current_year, so_far = year, 0
                  used = (reading - start) % METER
    also_right:
      - - old: part = used if limit is None else min(used, limit - before)
          new: part = used if limit is None else min(used, limit - min(limit, before))
        - old: |2
                        current_year, so_far, carry = year, 0, 0
                    used = reading - start if reading >= start else METER - 1 - start + reading
          new: |2
                        current_year, so_far = year, 0
                    used = reading - start + (METER if reading < start else 0)
    wrong:
      - - old: |2
                        current_year, so_far, carry = year, 0, 0
                    used = reading - start if reading >= start else METER - 1 - start + reading
          new: |2
                        current_year, so_far = year, 0
                    used = (reading - start) % METER
      - - old: part = used if limit is None else min(used, limit - before)
          new: part = used if limit is None else min(used, max(0, limit - before))
        - old: used = reading - start if reading >= start else METER - 1 - start + reading
          new: used = (reading - start) % METER
      - - old: part = used if limit is None else min(used, limit - before)
          new: part = used if limit is None else min(used, max(0, limit - before))
        - old: current_year, so_far, carry = year, 0, 0
          new: current_year, so_far = year, 0
