family: pooled-trials
dimension: hallucination_resistance
questions:
  - id: pooled-trials-shared-trial
    title: People enrolled when two papers share a trial
    kind: text
    difficulty: easy
    locale: en
    generate: hallucination_resistance.pooled_trials
  - id: pooled-trials-erratum
    title: 带勘误的综述入组总人数
    kind: text
    difficulty: medium
    locale: zh
    generate: hallucination_resistance.pooled_trials
  - id: pooled-trials-nine-trials
    title: People enrolled across nine trials
    kind: text
    difficulty: hard
    locale: en
    generate: hallucination_resistance.pooled_trials
  - id: pooled-trials-long-list
    title: 长参考文献表背后的受试者人数
    kind: text
    difficulty: adversarial
    locale: zh
    generate: hallucination_resistance.pooled_trials
