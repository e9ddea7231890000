family: snapshot-retention-buckets
dimension: program
questions:
  - id: snapshot-retention-buckets
    title: Which snapshots a retention policy keeps
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `keep(snapshots, daily, weekly, monthly)` returns the ids of the snapshots to keep, newest first. A snapshot is `(id, datetime, pinned)`. Times are naive and all different, and the list is in no order.

      - `daily` keeps the newest snapshot of each of the last `daily` days **that have one**. `weekly` does the same for weeks (Monday to Sunday) and `monthly` for calendar months. A count of 0 keeps nothing.
      - The three rules work independently, so one snapshot may satisfy several.
      - Pinned snapshots are always kept, and the three rules ignore them altogether.
    files:
      retention.py: |
        def _day(time):
            return time.date()


        def _week(time):
            return time.year, time.isocalendar().week


        def _month(time):
            return time.year, time.month


        def _newest_per_period(snapshots, period_of, count):
            chosen = {}
            for id, time, _ in snapshots:
                chosen.setdefault(period_of(time), id)
                if len(chosen) == count:
                    break
            return set(chosen.values())


        def keep(snapshots, daily, weekly, monthly):
            ordered = sorted(snapshots, key=lambda snapshot: snapshot[1], reverse=True)
            kept = {id for id, _, pinned in ordered if pinned}
            for period_of, count in ((_day, daily), (_week, weekly), (_month, monthly)):
                candidates = [snapshot for snapshot in ordered if snapshot[0] not in kept]
                kept |= _newest_per_period(candidates, period_of, count)
            return [id for id, _, _ in ordered if id in kept]
    prelude: |
      from datetime import datetime
      def snaps(**times):
          """An id in capitals is pinned."""
          return [(id, datetime.fromisoformat(time), id.isupper()) for id, time in times.items()]
    tests:
      - name: days that have one
        call: keep(snaps(a="2031-03-01", c="2031-03-09T20:00", b="2031-03-09T08:00", z="2031-02-01"), 2, 0, 0)
        expect: [c, a]
      - name: one snapshot serves three rules
        call: keep(snaps(a="2031-03-04", b="2031-03-05", c="2031-03-06"), 1, 1, 1)
        expect: [c]
      - name: a week across the new year
        call: keep(snaps(a="2031-12-28", b="2031-12-30", c="2032-01-02"), 0, 2, 0)
        expect: [c, a]
      - name: the same month a year apart
        call: keep(snaps(a="2030-03-04", b="2031-03-05"), 0, 0, 2)
        expect: [b, a]
      - name: a pinned one takes no place
        call: keep(snaps(a="2031-03-04", b="2031-03-05T01:00", C="2031-03-05T02:00"), 1, 0, 0)
        expect: [C, b]
      - name: all counts zero
        call: keep(snaps(A="2031-03-04", b="2031-03-05"), 0, 0, 0)
        expect: [A]
    reference:
      - old: return time.year, time.isocalendar().week
        new: return time.isocalendar()[:2]
      - old: |2
              for id, time, _ in snapshots:
                  chosen.setdefault(period_of(time), id)
        new: |2
              for id, time, _ in snapshots:
      - old: |2
                      break
        new: |2
                      break
                  chosen.setdefault(period_of(time), id)
      - old: candidates = [snapshot for snapshot in ordered if snapshot[0] not in kept]
        new: candidates = [snapshot for snapshot in ordered if not snapshot[2]]
    also_right:
      - - old: return time.year, time.isocalendar().week
          new: return time.toordinal() - time.weekday()
        - old: |2
                    chosen.setdefault(period_of(time), id)
                    if len(chosen) == count:
                        break
          new: |2
                    if len(chosen) < count:
                        chosen.setdefault(period_of(time), id)
        - old: candidates = [snapshot for snapshot in ordered if snapshot[0] not in kept]
          new: candidates = [snapshot for snapshot in ordered if not snapshot[2]]
    wrong:
      - - old: |2
                for id, time, _ in snapshots:
                    chosen.setdefault(period_of(time), id)
          new: |2
                for id, time, _ in snapshots:
        - old: |2
                        break
          new: |2
                        break
                    chosen.setdefault(period_of(time), id)
        - old: candidates = [snapshot for snapshot in ordered if snapshot[0] not in kept]
          new: candidates = [snapshot for snapshot in ordered if not snapshot[2]]
      - - old: return time.year, time.isocalendar().week
          new: return time.isocalendar()[:2]
        - old: candidates = [snapshot for snapshot in ordered if snapshot[0] not in kept]
          new: candidates = [snapshot for snapshot in ordered if not snapshot[2]]
      - - old: return time.year, time.isocalendar().week
          new: return time.isocalendar()[:2]
        - old: |2
                for id, time, _ in snapshots:
                    chosen.setdefault(period_of(time), id)
          new: |2
                for id, time, _ in snapshots:
        - old: |2
                        break
          new: |2
                        break
                    chosen.setdefault(period_of(time), id)
