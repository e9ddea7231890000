family: worker-log
dimension: data_extraction
questions:
  - id: worker-log-plain
    title: Three jobs in an interleaved log
    kind: text
    difficulty: easy
    locale: en
    generate: data_extraction.worker_log
  - id: worker-log-retries
    title: 交错日志里重试过的任务
    kind: text
    difficulty: medium
    locale: zh
    generate: data_extraction.worker_log
  - id: worker-log-handovers
    title: Jobs through handovers and rollbacks in a long log
    kind: text
    difficulty: hard
    locale: en
    generate: data_extraction.worker_log
  - id: worker-log-forged-lines
    title: 夹着伪造日志行的导入记录
    kind: text
    difficulty: adversarial
    locale: zh
    generate: data_extraction.worker_log
