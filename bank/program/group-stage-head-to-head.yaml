family: group-stage-head-to-head
dimension: program
questions:
  - id: group-stage-head-to-head
    title: 小组赛同分时的相互战绩排名
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `rank(teams, matches)` 返回小组排名（队名列表）。每场比赛是 `(主队, 客队, 主队进球, 客队进球)`，胜 3 分、平 1 分。各队的场次不一定相同。

      1. 先比全部比赛的积分。
      2. 同分的球队只看它们相互之间的比赛，按（积分，净胜球，进球数）依次比较。
      3. 如果第 2 条分出了部分名次，但仍有几支球队三项全同，就只对这几支球队重新执行第 2 条，如此反复。
      4. 如果第 2 条完全分不开某几支球队，再比它们在全部比赛中的净胜球，然后是全部比赛的进球数（都是多者在前），最后按队名升序。
    files:
      standings.py: |
        from itertools import groupby


        def _table(teams, matches):
            rows = {team: [0, 0, 0] for team in teams}
            for home, away, home_goals, away_goals in matches:
                if home not in rows or away not in rows:
                    continue
                for team, scored, lost in ((home, home_goals, away_goals), (away, away_goals, home_goals)):
                    rows[team][0] += 3 if scored > lost else scored == lost
                    rows[team][1] += scored - lost
                    rows[team][2] += scored
            return rows


        def _tiers(teams, key):
            ordered = sorted(teams, key=key, reverse=True)
            return [list(tier) for _, tier in groupby(ordered, key)]


        def _untie(teams, matches, overall):
            mutual = _table(teams, matches)
            tiers = _tiers(teams, mutual.get)
            if len(tiers) == 1:
                return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)
            order = []
            for tier in tiers:
                order += _untie(tier, matches, mutual)
            return order


        def rank(teams, matches):
            overall = _table(teams, matches)
            order = []
            for tier in _tiers(teams, overall.get):
                order += _untie(tier, matches, overall)
            return order
    prelude: |
      def ranked(teams, results):
          return "".join(rank(list(teams), [(r[0], r[3], int(r[1]), int(r[2])) for r in results.split()]))
    tests:
      - name: 只看积分
        call: ranked("ABC", "C10B B10A C10A")
        expect: CBA
      - name: 相互战绩先于总净胜球
        call: ranked("ABCD", "B10A A90C B00D A00D")
        expect: BADC
      - name: 完全相同按队名
        call: ranked("BCA", "")
        expect: ABC
      - name: 相互打平看总净胜球
        call: ranked("ABC", "A11B A10C B30C")
        expect: BAC
      - name: 再看总进球
        call: ranked("ABC", "A11B A10C B32C")
        expect: BAC
      - name: 分出一队后仍用全部比赛
        call: ranked("ABCD", "A00B A11C B11C A10D B40D C10D")
        expect: CBAD
      - name: 剩下两队重新比相互战绩
        call: ranked("ABCD", "B21A A21C C10B A50D B10D C10D")
        expect: ACBD
      - name: 三队里两队三项全同
        call: ranked("ABCD", "B20A A31C C21B A10D B10D C10D")
        expect: BACD
      - name: 重比时不看总净胜球
        call: ranked("ABCD", "B10A A21C C21B A50D B10D C10D")
        expect: CBAD
    reference:
      - old: 'return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)'
        new: 'return sorted(teams, key=lambda team: (-overall[team][1], -overall[team][2], team))'
      - old: order += _untie(tier, matches, mutual)
        new: order += _untie(tier, matches, overall)
      - old: 'for tier in _tiers(teams, overall.get):'
        new: 'for tier in _tiers(teams, lambda team: overall[team][0]):'
    also_right:
      - - old: 'return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)'
          new: 'return sorted(sorted(teams), key=lambda team: overall[team][1:], reverse=True)'
        - old: order += _untie(tier, matches, mutual)
          new: order += _untie(tier, matches, overall)
        - old: 'for tier in _tiers(teams, overall.get):'
          new: 'for tier in _tiers(teams, lambda team: overall[team][0]):'
    wrong:
      - - old: order += _untie(tier, matches, mutual)
          new: order += _untie(tier, matches, overall)
        - old: 'for tier in _tiers(teams, overall.get):'
          new: 'for tier in _tiers(teams, lambda team: overall[team][0]):'
      - - old: 'return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)'
          new: 'return sorted(teams, key=lambda team: (-overall[team][1], -overall[team][2], team))'
        - old: 'for tier in _tiers(teams, overall.get):'
          new: 'for tier in _tiers(teams, lambda team: overall[team][0]):'
      - - old: 'return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)'
          new: 'return sorted(teams, key=lambda team: (-overall[team][1], -overall[team][2], team))'
        - old: order += _untie(tier, matches, mutual)
          new: order += _untie(tier, matches, overall)
      - - old: 'return sorted(teams, key=lambda team: (overall[team][1:], team), reverse=True)'
          new: 'return sorted(teams, key=lambda team: (-overall[team][1], -overall[team][2], team))'
        - old: order += _untie(tier, matches, mutual)
          new: 'order += sorted(tier, key=lambda t: (-overall[t][1], -overall[t][2], t))'
        - old: 'for tier in _tiers(teams, overall.get):'
          new: 'for tier in _tiers(teams, lambda team: overall[team][0]):'
