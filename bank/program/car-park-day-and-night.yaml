family: car-park-day-and-night
dimension: program
questions:
  - id: car-park-day-and-night
    title: 分昼夜计价并有封顶的停车费
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `charge(enter, leave)` 返回停车费（元）。两个参数是从某天 0 点起算的分钟数，0 ≤ enter ≤ leave。

      - 总时长不超过 15 分钟免费；一旦超过，从入场起全部计费。
      - 从入场起每 30 分钟为一个计费单元，最后不足 30 分钟也算一个。单元的**开始**时刻在 8:00（含）到 20:00（不含）之间的收 3 元，其余收 1 元。
      - 每个夜间时段（20:00 到次日 8:00）内开始的单元合计最多收 10 元。
      - 在此基础上，从入场起每满 24 小时为一个周期，每个周期最多收 60 元。跨周期的夜间时段，在两个周期里各自单独封顶。

      收费员提过一句：“正好 20:00 开始的那半小时，该不会还按白天的价收吧？”
    files:
      parking.py: |
        from collections import Counter

        DAY = 1440
        OPENS, CLOSES = 8 * 60, 20 * 60
        UNIT, FREE = 30, 15
        NIGHT_CAP, CYCLE_CAP = 10, 60


        def _cycle(start, stop):
            daytime, nights = 0, Counter()
            for begins in range(start, stop, UNIT):
                if OPENS <= begins % DAY < CLOSES:
                    daytime += 3
                else:
                    nights[begins // DAY] += 1
            return min(CYCLE_CAP, daytime + sum(min(NIGHT_CAP, fee) for fee in nights.values()))


        def charge(enter, leave):
            total = 0
            for start in range(enter, leave, DAY):
                stop = min(leave, start + DAY)
                if stop - start > FREE:
                    total += _cycle(start, stop)
            return total
    tests:
      - name: 免费时长
        call: '[charge(600, 600), charge(600, 615), charge(600, 616)]'
        expect: [0, 0, 3]
      - name: 按单元的开始时刻
        call: '[charge(1190, 1221), charge(470, 501)]'
        expect: [4, 4]
      - name: 夜间跨过零点
        call: charge(1200, 1920)
        expect: 10
      - name: 周期封顶
        call: charge(480, 1920)
        expect: 60
      - name: 第二个周期没有免费时长
        call: charge(600, 2045)
        expect: 63
      - name: 跨周期的夜间各自封顶
        call: charge(1380, 3000)
        expect: 66
    reference:
      - old: nights[begins // DAY] += 1
        new: nights[(begins - CLOSES) // DAY] += 1
      - old: 'if stop - start > FREE:'
        new: 'if leave - enter > FREE:'
    also_right:
      - - old: nights[begins // DAY] += 1
          new: nights[(begins + DAY // 2) // DAY] += 1
        - old: 'if stop - start > FREE:'
          new: 'if leave - enter > FREE:'
    wrong:
      - - old: 'if stop - start > FREE:'
          new: 'if leave - enter > FREE:'
      - - old: nights[begins // DAY] += 1
          new: nights[(begins - CLOSES) // DAY] += 1
      - - old: nights[begins // DAY] += 1
          new: nights[(begins - CLOSES) // 360] += 1
        - old: 'if stop - start > FREE:'
          new: 'if leave - enter > FREE:'
