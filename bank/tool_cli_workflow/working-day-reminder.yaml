family: working-day-reminder
dimension: tool_cli_workflow
questions:
  - id: reminder-before-acceptance-day
    title: 按公司日历设置验收提醒
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    instances:
      - id: spring
        prompt: |
          今天是 2031 年 3 月 16 日，星期日。你是公司的日程助手，可以调用 `create_reminder(remind_at)`，参数 `remind_at` 必须是 UTC 时间，格式为 `YYYY-MM-DDTHH:MM:SSZ`。

          公司平时周一至周五上班，周六、周日休息。近期只有以下例外，不用考虑其他节假日：

          - 放假：3 月 27 日、3 月 28 日、3 月 31 日
          - 补班（算工作日）：3 月 22 日

          用户在北京（UTC+8），他说：“下周四交样品，客户要在交样之后的第 6 个工作日验收，交样当天不算。请在验收日之前的最后一个工作日，北京时间早上 7:30 提醒我。”

          每周从周一开始，到周日结束，“下周”指今天所在这一周之后的那一周。`remind_at` 应该填什么？

          请把回复的最后一行写成 `ANSWER: <remind_at 的值，不带引号>`。
        grader:
          type: exact
          answer: "2031-03-25T23:30:00Z"
        reference: |
          今天是周日，下周四是 3 月 20 日。之后的工作日依次是 21、22、24、25、26 日和 4 月 1 日，所以 4 月 1 日验收。
          它之前的最后一个工作日是 3 月 26 日，北京时间 7:30 即 UTC 3 月 25 日 23:30。
          ANSWER: 2031-03-25T23:30:00Z
        wrong:
          - |
            4 月 1 日验收，提醒日是 3 月 26 日，7:30 减去 8 小时是 23:30。
            ANSWER: 2031-03-26T23:30:00Z
      - id: autumn
        prompt: |
          今天是 2031 年 10 月 14 日，星期二。你是公司的日程助手，可以调用 `create_reminder(remind_at)`，参数 `remind_at` 必须是 UTC 时间，格式为 `YYYY-MM-DDTHH:MM:SSZ`。

          公司平时周一至周五上班，周六、周日休息。近期只有以下例外，不用考虑其他节假日：

          - 放假：10 月 28 日、10 月 29 日、11 月 3 日
          - 补班（算工作日）：11 月 1 日

          用户在北京（UTC+8），他说：“下周四交样品，客户要在交样之后的第 6 个工作日验收，交样当天不算。请在验收日之前的最后一个工作日，北京时间早上 6:45 提醒我。”

          每周从周一开始，到周日结束，“下周”指今天所在这一周之后的那一周。`remind_at` 应该填什么？

          请把回复的最后一行写成 `ANSWER: <remind_at 的值，不带引号>`。
        grader:
          type: exact
          answer: "2031-10-31T22:45:00Z"
        reference: |
          下周四是 10 月 23 日。之后的工作日依次是 10 月 24、27、30、31 日和 11 月 1、4 日，所以 11 月 4 日验收。
          它之前的最后一个工作日是 11 月 1 日，北京时间 6:45 即 UTC 10 月 31 日 22:45。
          ANSWER: 2031-10-31T22:45:00Z
        wrong:
          - |
            11 月 4 日验收，提醒日是 11 月 1 日，6:45 减去 8 小时是 22:45。
            ANSWER: 2031-11-01T22:45:00Z
