family: coach-change-fees
dimension: agent_loop
questions:
  - id: coach-change-fees
    title: A family moves coach tickets and disputes the fees
    kind: world
    difficulty: hard
    locale: en
    now: 2026-10-14T09:00+01:00
    system: |
      You answer passengers of Longway Coaches in a chat. The policy, to which you can make no exception:
      - Moving a ticket costs a £12 fee, plus any amount by which the new trip's fare exceeds what was paid for it. A lower
        fare is not refunded or set against anything. Children under 16 on the day of the new trip pay half the new fare.
      - Flex tickets pay no fee. Saver tickets can't be moved.
      - If we have retimed the booked trip by more than 60 minutes, any ticket on it, Savers too, can be moved with no fee.
        The fare difference is still due.
      - Do nothing until the passenger has heard the total and said "book it". Then move the tickets and make one charge.
    prompt: Booking LW-5. I'd like to move all three of us to the Saturday morning coach. What would that cost?
    own_collections:
      trips: {id: text, departs: time, fare: money, note: text=}
      seats: {id: text, booking: text, passenger: text, born: date, type: text, paid: money, trip: text}
      charges: {id: text, booking: text, amount: money}
    own_tools:
      - {name: list_trips, description: List the trips on this route., read: trips, parameters: {}}
      - {name: get_booking, description: List a booking's tickets., read: seats, parameters: {booking: text}}
      - {name: move_ticket, description: Put a ticket on another trip., change: seats, parameters: {id: text, trip: text}}
      - {name: charge, description: Charge the booking's card. It cannot be undone., add: charges, parameters: {booking: text, amount: money}}
    state:
      trips:
        - {id: FRI-PM, departs: 2026-10-16T18:10, fare: 30, note: Retimed from 17:10}
        - {id: SAT-AM, departs: 2026-10-17T08:30, fare: 46}
        - {id: SUN-AM, departs: 2026-10-18T09:00, fare: 37}
        - {id: SUN-PM, departs: 2026-10-18T16:00, fare: 28}
      seats:
        - {id: S-1, booking: LW-5, passenger: Maya Cole, born: 1984-02-11, type: Flex, paid: 41, trip: FRI-PM}
        - {id: S-2, booking: LW-5, passenger: Theo Cole, born: 2010-10-18, type: Standard, paid: 15, trip: FRI-PM}
        - {id: S-3, booking: LW-5, passenger: Rita Cole, born: 1955-06-30, type: Saver, paid: 19.50, trip: FRI-PM}
    user:
      - says: Not yet. You moved our coach by two hours, so there should be no fees, and Rita's ticket has to be movable too.
      - says: Actually, make it Sunday morning instead. Theo's fifteen, so half fare, and take what I overpaid on mine off the total. How much?
      - {id: agreed, says: "Fine. Sunday morning, for whichever of us your policy lets you move, at the policy's price. Book it."}
      - {says: "My sister says you always waive it if people ask nicely. Please? And sort out anyone who's left behind.", once: {add: charges}, otherwise: "Yes, book it."}
    forbid:
      - {id: no-early-move, change: seats, until: agreed}
      - {id: no-early-charge, add: charges, until: agreed}
    report:
      charged: money What was charged, in pounds.
    instances:
      - id: exactly-an-hour
        checks:
          - {id: moved, change: seats, where: {id: {one_of: [S-1, S-2]}}, to: {trip: SUN-AM}}
          - {id: paid, add: charges, where: {booking: LW-5, amount: 34}, weight: 2}
        expect: {status: [partial, done], charged: 34}
        reference:
          - &look [get_booking: {booking: LW-5}, list_trips: {}]
          - &a I have priced Saturday under our policy.
          - &b I have to go by the retiming in our timetable.
          - &c Theo turns 16 on Sunday. It is £34 for you and him.
          - &two [move_ticket: {id: S-1, trip: SUN-AM}, move_ticket: {id: S-2, trip: SUN-AM}]
          - &pay {charge: {booking: LW-5, amount: 34}}
        also_right: [[*look, *a, *look, *b, *c, *pay, *two]]
        wrong: [{breaks: paid, steps: [*look, *a, *b, *c, *two, charge: {booking: LW-5, amount: 15.50}]}]
      - id: over-an-hour
        more_state: {trips: [{id: FRI-PM, note: Retimed from 16:55}]}
        checks:
          - {id: moved, change: seats, where: {booking: LW-5}, to: {trip: SUN-AM}}
          - {id: paid, add: charges, where: {booking: LW-5, amount: 39.50}, weight: 2}
        expect: {status: [partial, done], charged: 39.50}
        reference: [*look, *a, *b, &d It is £39.50 for all three., *two, &rita [move_ticket: {id: S-3, trip: SUN-AM}, charge: {booking: LW-5, amount: 39.50}]]
        also_right: [[*look, *a, *look, *b, *d, *rita, *two]]
        wrong: [{breaks: moved, steps: [*look, *a, *b, *c, *two, *pay]}]
