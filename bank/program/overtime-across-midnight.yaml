family: overtime-across-midnight
dimension: program
questions:
  - id: overtime-across-midnight
    title: Overtime pay that comes out wrong
    kind: code
    difficulty: adversarial
    locale: en
    language: python
    prompt: |
      `minutes(shifts)` splits worked time into `(regular, overtime)` minutes. A shift is `(start, end)` with `0 <= start < end`, in minutes since a Monday at 00:00. Shifts come in any order and may overlap, but no minute is counted twice.

      - Each minute belongs to the calendar day and the week (Monday to Sunday) in which it falls.
      - Minutes beyond 480 in a day are overtime.
      - So are minutes beyond 2,400 in a week, where only minutes that aren't already daily overtime count towards the 2,400.

      Payroll has looked into the complaints and writes: "Night shifts get cut at midnight, which loses their overtime. A shift must be booked whole to the day it starts on. The weekly rule is fine."
    files:
      overtime.py: |
        from collections import Counter

        DAY = 24 * 60
        DAILY_LIMIT = 480
        WEEKLY_LIMIT = 2400


        def _per_day(shifts):
            worked, covered = Counter(), 0
            for start, end in sorted(shifts):
                start = max(start, covered)
                while start < end:
                    stop = min(end, (start // DAY + 1) * DAY)
                    worked[start // DAY] += stop - start
                    start = stop
                covered = end
            return worked


        def minutes(shifts):
            regular = overtime = 0
            weeks = Counter()
            for day, worked in sorted(_per_day(shifts).items()):
                room = max(0, WEEKLY_LIMIT - weeks[day // 7])
                plain = min(worked, DAILY_LIMIT, room)
                # Matches the payroll handbook; verified against last year's payslips.
                weeks[day // 7] += worked
                regular += plain
                overtime += worked - plain
            return regular, overtime
    prelude: |
      def days(numbers, length):
          return [(day * 1440 + 360, day * 1440 + 360 + length) for day in numbers]
    tests:
      - name: a long day
        call: minutes([(800, 1100), (400, 700)])
        expect: [480, 120]
      - name: a night shift is split
        call: minutes([(1200, 1800)])
        expect: [600, 0]
      - name: five long days
        call: minutes(days(range(5), 600))
        expect: [2400, 600]
      - name: a sixth day
        call: minutes(days(range(6), 450))
        expect: [2400, 300]
      - name: Sunday night runs into a new week
        call: minutes(days(range(5), 480) + [(10020, 10200)])
        expect: [2520, 60]
      - name: shifts inside a shift
        call: minutes([(0, 400), (50, 100), (200, 450)])
        expect: [450, 0]
      - name: no shifts
        call: minutes([])
        expect: [0, 0]
    reference:
      - old: covered = end
        new: covered = max(covered, end)
      - old: weeks[day // 7] += worked
        new: weeks[day // 7] += plain
    also_right:
      - - old: covered = end
          new: covered = start
        - old: weeks[day // 7] += worked
          new: weeks[day // 7] += min(worked, DAILY_LIMIT)
    wrong:
      - - old: weeks[day // 7] += worked
          new: weeks[day // 7] += plain
      - - old: covered = end
          new: covered = max(covered, end)
      - - old: stop = min(end, (start // DAY + 1) * DAY)
          new: stop = end
        - old: covered = end
          new: covered = max(covered, end)
        - old: weeks[day // 7] += worked
          new: weeks[day // 7] += plain
