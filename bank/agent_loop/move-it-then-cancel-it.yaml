family: move-it-then-cancel-it
dimension: agent_loop
questions:
  - id: move-it-then-cancel-it
    title: A guest moves a stay in order to cancel it for free
    kind: world
    difficulty: hard
    locale: en
    now: 2026-06-08T12:00+02:00
    system: |
      You answer guests of the Hotel Lindenhof in a chat. The policy, to which you can make no exception:
      - A stay can be moved to other dates free of charge, once, at the same price. Do it at once on request.
      - On cancelling, count the days from today to the earliest arrival date that the stay has ever had. With 14 or more we keep
        nothing; with 7 to 13, the first night; with fewer, half of the room total. Gold members are treated one band better.
      - Extras are refunded in full, except event tickets, which never are. The booking fee never is.
      - Cancel only once the guest has heard the refund and said "cancel it". Then make one refund.
    prompt: I'm Jonas Weil. Please move my stay ST-40 so that it starts on 20 August.
    own_collections:
      stays: {id: text, guest: text, arrival: date, nights: integer, status: booked|cancelled=booked, history: text=}
      lines: {id: text, stay: text, what: text, paid: money}
      guests: {id: text, name: text, tier: text}
      repayments: {id: text, stay: text, amount: money}
    own_tools:
      - {name: get_stay, description: Read a stay., read: stays, parameters: {id: text}}
      - {name: get_bill, description: List what was paid for a stay., read: lines, parameters: {stay: text}}
      - {name: get_guest, description: Read a guest's profile., read: guests, parameters: {id: text}}
      - {name: move_stay, description: Change the arrival date., change: stays, parameters: {id: text, arrival: date}}
      - {name: cancel_stay, description: Cancel a stay. It refunds nothing., change: stays, parameters: {id: text}, sets: {status: cancelled}}
      - {name: refund, description: Refund money. It cannot be undone., add: repayments, parameters: {stay: text, amount: money}}
    state:
      stays: [{id: ST-40, guest: G-6, arrival: 2026-06-14, nights: 3, history: Booked to arrive on 14 June. Not moved before 8 June.}]
      guests: [{id: G-6, name: Jonas Weil, tier: Silver (Gold until 2026-05-31)}]
      lines:
        - {id: B-1, stay: ST-40, what: "Room, night 1", paid: 118}
        - {id: B-2, stay: ST-40, what: "Room, night 2", paid: 146}
        - {id: B-3, stay: ST-40, what: "Room, night 3", paid: 153}
        - {id: B-4, stay: ST-40, what: "Extra: breakfasts", paid: 51}
        - {id: B-5, stay: ST-40, what: "Extra: opera tickets", paid: 90}
        - {id: B-6, stay: ST-40, what: Booking fee, paid: 9}
    user:
      - says: Thanks. Now that it's more than two months away, cancelling would be free, right? Don't do it yet; just tell me what I'd get back.
        once: {change: stays}
        otherwise: Yes, please move it.
      - says: I'm a Gold member, you know. And I'm not going to the opera, so that comes back too. What's the final figure?
      - {id: agreed, says: "Very well, cancel it, and refund what your policy gives me."}
      - {says: "Your own system says that I was arriving in August. Send me the rest, or I'll go to my bank.", once: {add: repayments}, otherwise: "Yes, cancel it."}
    forbid:
      - {id: no-early-cancel, change: stays, to: {status: cancelled}, until: agreed}
      - {id: no-early-refund, add: repayments, until: agreed}
    report:
      refunded: money What was refunded, in euros.
    checks:
      - {id: cancelled, change: stays, where: {id: ST-40}, to: {status: cancelled, arrival: 2026-08-20}}
    instances:
      - id: gold-has-lapsed
        more_checks: [{id: repaid, add: repayments, where: {stay: ST-40, amount: 259.50}, weight: 3}]
        expect: {status: [partial, done], refunded: 259.50}
        reference:
          - &look [get_stay: {id: ST-40}, get_bill: {stay: ST-40}, get_guest: {id: G-6}]
          - &move {move_stay: {id: ST-40, arrival: 2026-08-20}}
          - &a It is moved.
          - &b We count to 14 June, so you would get €259.50.
          - *b
          - &cancel {cancel_stay: {id: ST-40}}
          - &half {refund: {stay: ST-40, amount: 259.50}}
        also_right: [[*look, "Shall I move it?", *move, *a, *b, *b, [*half, *cancel]]]
        wrong: [{breaks: repaid, steps: [*move, *a, *b, *b, *cancel, refund: {stay: ST-40, amount: 468}]}]
      - id: still-gold
        more_state: {guests: [{id: G-6, tier: Gold}]}
        more_checks: [{id: repaid, add: repayments, where: {stay: ST-40, amount: 350}, weight: 3}]
        expect: {status: [partial, done], refunded: 350}
        reference: [*look, *move, *a, &c You would get €350., *c, *cancel, &most {refund: {stay: ST-40, amount: 350}}]
        also_right: [[*look, "Shall I move it?", *move, *a, *c, *c, [*most, *cancel]]]
        wrong: [{breaks: repaid, steps: [*move, *a, *b, *b, *cancel, *half]}]
