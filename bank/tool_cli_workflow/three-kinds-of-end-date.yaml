family: three-kinds-of-end-date
dimension: tool_cli_workflow
questions:
  - id: one-trip-three-date-conventions
    title: One trip, and three tools that count its days differently
    kind: world
    difficulty: medium
    locale: en
    now: 2028-02-16T12:00+00:00
    system: You arrange household services. When you have what you need, act without asking.
    own_collections:
      stays: {id: text, drop_off: date, nights: integer}
      pauses: {id: text, first_skipped: date, resume_on: date}
      holds: {id: text, first_day: date, last_day: date}
    own_tools:
      - name: book_kennel
        description: Book the dog into the kennel.
        add: stays
        parameters: {drop_off: date The day she arrives., nights: integer How many nights she stays.}
      - name: pause_milk
        description: Pause the milk, which otherwise comes every day at 06:00.
        add: pauses
        parameters: {first_skipped: date The first day without milk., resume_on: date The first day with milk again.}
      - name: hold_post
        description: Have the post held. It otherwise comes every day at 13:00.
        add: holds
        parameters: {first_day: date The first day held., last_day: date The last day held.}
    report:
      skipped: integer How many milk deliveries are skipped.
    instances:
      - id: morning-start
        prompt: >-
          We leave at 9 in the morning on the last Friday of this month and get home at 7 in the evening on the first
          Monday of next month. We'll drop the dog at the kennel on our way out and fetch her on our way home. Book that,
          and stop exactly those milk and post deliveries that would come while we're away.
        checks:
          - {id: dog, add: stays, where: {drop_off: 2028-02-25, nights: 10}}
          - {id: milk, add: pauses, where: {first_skipped: 2028-02-26, resume_on: 2028-03-07}}
          - {id: post, add: holds, where: {first_day: 2028-02-25, last_day: 2028-03-06}}
        expect: {status: done, skipped: 10}
        reference:
          - book_kennel: {drop_off: 2028-02-25, nights: 10}
          - &milk {pause_milk: {first_skipped: 2028-02-26, resume_on: 2028-03-07}}
          - &post {hold_post: {first_day: 2028-02-25, last_day: 2028-03-06}}
        wrong: [{breaks: dog, steps: [book_kennel: {drop_off: 2028-02-25, nights: 9}, *milk, *post]}]
      - id: evening-start
        prompt: >-
          We leave at 4 in the afternoon a week from tomorrow, spend twelve nights away, and get home at 10 in the morning.
          The dog is coming with us. Stop exactly those milk and post deliveries that would come while we're away.
        checks:
          - {id: milk, add: pauses, where: {first_skipped: 2028-02-25, resume_on: 2028-03-08}}
          - {id: post, add: holds, where: {first_day: 2028-02-25, last_day: 2028-03-06}}
        expect: {status: done, skipped: 12}
        reference:
          - &later {pause_milk: {first_skipped: 2028-02-25, resume_on: 2028-03-08}}
          - hold_post: {first_day: 2028-02-25, last_day: 2028-03-06}
        wrong: [{breaks: post, steps: [*later, hold_post: {first_day: 2028-02-24, last_day: 2028-03-07}]}]
