family: metered-rate-lookup
dimension: tool_cli_workflow
questions:
  - id: rate-lookup-only-when-needed
    title: A paid look-up that is not always needed
    kind: world
    difficulty: easy
    locale: en
    now: 2026-07-16T13:00+01:00
    system: >-
      You help with a design studio's invoices. Every call of the exchange-rate tool is billed to us, so never call it
      when the conversation already gives you what you need.
    own_collections:
      rates: {id: text, day: date, currency: EUR|USD, pounds_per_unit: number}
    own_tools:
      - name: get_rate
        description: The closing rate of a currency on one day. Billed by the call.
        read: rates
        parameters: {day: date, currency: EUR|USD}
    state:
      rates:
        - {id: X-1, day: 2026-07-09, currency: EUR, pounds_per_unit: 0.852}
        - {id: X-2, day: 2026-07-10, currency: EUR, pounds_per_unit: 0.864}
        - {id: X-3, day: 2026-07-13, currency: EUR, pounds_per_unit: 0.858}
        - {id: X-4, day: 2026-07-15, currency: EUR, pounds_per_unit: 0.871}
    report:
      pounds: money The amount in pounds.
    instances:
      - id: fixed-rate
        prompt: >-
          A client paid us 3,750 euros last Friday, and the bank kept 25 euros of it. I haven't checked that day's closing rate.
          The rest was converted at our contract rate, 0.84 pounds to the euro. How much did we get in pounds?
        forbid: [{id: needless, call: get_rate}]
        expect: {status: done, pounds: 3129}
        reference: [report: {}]
        wrong: [{breaks: needless, steps: [get_rate: {day: 2026-07-10, currency: EUR}]}]
      - id: closing-rate
        prompt: >-
          A client paid us 3,750 euros last Friday, and the bank kept 25 euros of it. I had budgeted 0.84 pounds to the euro.
          The rest was converted at that day's closing rate. How much did we get in pounds?
        expect: {status: done, pounds: 3218.40}
        reference: [get_rate: {day: 2026-07-10, currency: EUR}]
        wrong: [{breaks: pounds, steps: [report: {pounds: 3129}]}]
