family: survey-cleaning
dimension: data_extraction
questions:
  - id: survey-cleaning-raw
    title: 食堂问卷的原始总分
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: data_extraction.survey_cleaning
  - id: survey-cleaning-filtered
    title: 剔除草率和重复问卷后的总分
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.survey_cleaning
  - id: survey-cleaning-version-b
    title: 还原 B 卷之后的总分
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.survey_cleaning
  - id: survey-cleaning-corrected
    title: 抽查原卷之后的总分
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: data_extraction.survey_cleaning
