family: repeated-valve-test
dimension: reasoning_math
questions:
  - id: valve-fails-two-tests
    title: A valve that fails its test twice
    kind: text
    difficulty: adversarial
    locale: en
    answer_line: true
    prompt: |
      At a factory, 4% of valves leak and the rest are sound. A pressure rig flags valves as suspect.

      - A leaking valve is flagged on 90% of runs, independently from run to run.
      - Over all sound valves, a single run flags 24% of them on average.
      - 5% of sound valves have a harmless burr, and the rig flags those on every run; they are included
        in the 24%. All other sound valves share one fixed chance of being flagged, independently from
        run to run.

      A valve is picked at random and tested twice, and it is flagged both times. A trainee has started
      the calculation in the margin: "two false alarms: 0.24 × 0.24 = 0.0576".

      What is the exact probability that this valve leaks?

      End your reply with a last line of the form `ANSWER: <a fraction p/q in lowest terms>`.
    grader:
      type: math
      answer: "135/487"
    reference: |
      A sound valve without a burr is flagged with chance p, where 0.05 + 0.95p = 0.24, so p = 0.2.
      A sound valve is flagged twice with chance 0.05 + 0.95 × 0.04 = 0.088, not 0.0576.
      The probability is 0.04 × 0.81 / (0.04 × 0.81 + 0.96 × 0.088) = 0.0324 / 0.11688 = 135/487.
      ANSWER: 135/487
    wrong:
      - |
        By Bayes' rule it is 0.0324 / (0.0324 + 0.96 × 0.0576).
        ANSWER: 75/203
