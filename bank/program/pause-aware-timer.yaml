family: pause-aware-timer
dimension: program
questions:
  - id: support-clock-with-overlapping-pauses
    title: A support deadline whose pauses may overlap
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      A help desk promises an answer within `allowed` minutes of running clock. All times are whole minutes.

      `deadline(opened, allowed, pauses)` returns the earliest time at which the clock has run for `allowed`
      minutes since `opened`. `allowed` is at least 1.

      - A pause `(start, end)`, with `start < end`, stops the clock from `start` up to `end`.
      - Pauses come in any order. They may overlap, and may begin or lie wholly before `opened`.
      - The list of pauses must be left as it was.
    files:
      clock.py: |
        def deadline(opened, allowed, pauses):
            now, left = opened, allowed
            for start, end in sorted(pauses):
                if end <= opened:
                    continue
                running = max(0, start - now)
                if running > left:
                    break
                left -= running
                now = end
            return now + left
    tests:
      - {name: no pauses, call: "deadline(100, 60, [])", expect: 160}
      - {name: two pauses out of order, call: "deadline(0, 60, [(50, 70), (10, 20)])", expect: 90}
      - {name: pauses before the opening, call: "deadline(100, 30, [(10, 20), (90, 105)])", expect: 135}
      - {name: pauses that overlap in part, call: "deadline(0, 40, [(10, 30), (20, 45)])", expect: 75}
      - {name: a pause inside another, call: "deadline(0, 30, [(10, 50), (20, 25)])", expect: 70}
      - name: a pause inside one that began before the opening
        call: deadline(100, 5, [(80, 140), (110, 120), (142, 150)])
        expect: 153
      - {name: time runs out just as a pause begins, call: "deadline(0, 30, [(30, 90)])", expect: 30}
      - name: the pauses are left as they were
        setup: |
          pauses = [(50, 70), (10, 20)]
          deadline(0, 60, pauses)
        call: pauses
        expect: [[50, 70], [10, 20]]
    reference:
      - {old: "if end <= opened:", new: "if end <= now:"}
      - {old: "running > left", new: "running >= left"}
    also_right:
      - clock.py: |
          def deadline(opened, allowed, pauses):
              now = opened
              while allowed:
                  if not any(start <= now < end for start, end in pauses):
                      allowed -= 1
                  now += 1
              return now
    wrong:
      # Each finds one of the two bugs.
      - [{old: "now = end", new: "now = max(now, end)"}]
      - [{old: "running > left", new: "running >= left"}]
      - |
        Sorting handles the order, and `max` handles overlaps.

        VERDICT: NO_BUG
