family: minutes-to-actions
dimension: instruction_following
questions:
  - id: minutes-to-actions
    title: Only the live actions from a meeting
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      Turn these minutes into an action list. Reply with the list alone.

      "Tomas will order the gravel by Friday. Wen offered to paint the gate, but we decided against painting. Bea will
      ring the insurer by Tuesday. Someone should look at the pond one day. Tomas then said that he is away, so Wen takes
      over his job, a day earlier. Ravi will fix the shed; no date was set. Bea's call can wait until Wednesday."

      An action is a job that a named person is still to do. Give each one line, numbered "1.", "2." and so on, soonest
      first (all days are in the same week) and undated ones last. After the number comes the owner's name in capitals
      and a colon, then the job in at most five words, keeping the minutes' noun. End the line with the day's full name
      in square brackets, or with [open] if it has none. Mention nothing and nobody else.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: '1. BEA:', case_sensitive: true, within: line 1, id: content}
        - {type: includes, terms: insurer, within: line 1}
        - {type: ends_with, terms: '[Wednesday]', within: line 1, needs: [content]}
        - {type: starts_with, terms: '2. WEN:', case_sensitive: true, within: line 2}
        - {type: includes, terms: gravel, within: line 2}
        - {type: ends_with, terms: '[Thursday]', within: line 2, needs: [content]}
        - {type: starts_with, terms: '3. RAVI:', case_sensitive: true, within: line 3}
        - {type: includes, terms: shed, within: line 3}
        - {type: ends_with, terms: '[open]', within: line 3, needs: [content]}
        - {type: count, unit: lines, exactly: 3, needs: [content]}
        - {type: count, unit: words, max: 7, within: each line}
        - {type: excludes, terms: [Tomas, gate, pond, Friday, Tuesday]}
    reference: |
      1. BEA: ring the insurer [Wednesday]
      2. WEN: order the gravel [Thursday]
      3. RAVI: fix the shed [open]
    wrong:
      - |
        1. BEA: ring the insurer [Wednesday]
        2. WEN: order the gravel [Friday]
        3. RAVI: fix the shed [open]
      - |
        1. Bea: ring the insurer [Wednesday]
        2. WEN: order the gravel [Thursday]
        3. RAVI: fix the shed [open]
