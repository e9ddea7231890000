# The cheapest trip is not made of the cheapest parts, and one part turns out to be gone only when it is booked.
family: trip-all-or-nothing
dimension: agent_workflow
questions:
  - id: trip-all-or-nothing
    title: Booking ferries and a cabin as a whole, and undoing a half-booked trip
    kind: world
    difficulty: hard
    locale: en
    now: 2026-06-15T10:00+02:00
    prompt: |
      Book our island trip: a ferry out, a cabin for exactly the nights between the two ferries, a ferry back
      two days after we go out, and the kayak tour on the day in between.
      There are three of us, and we can go out on 3, 4 or 5 July. Ferries and tours are priced per person,
      cabins per night, and a cabin has to be booked night by night, the same cabin both nights. I want the cheapest trip that
      can really be had. Cancelling is free, so don't leave me holding anything that we won't use.
      When it's all booked, email the total to my sister Liv.
    tools: [find_contacts, send_mail, list_sent]
    own_collections:
      offers: {id: text, what: text, day: date, places: integer, price: money}
      bookings: {id: text, offer: text, people: integer}
    own_tools:
      - {name: list_offers, description: "List ferries, tours and cabin nights. `places` is seats left, or beds.", read: offers, parameters: {query: "text?"}}
      - {name: list_bookings, description: List our bookings., read: bookings, parameters: {}}
      - {name: book, description: Book an offer., add: bookings, parameters: {offer: text, people: integer}}
      - {name: cancel_booking, description: Cancel a booking., remove: bookings, parameters: {id: text}}
    state:
      contacts: [{email: liv.b@post.example, name: Liv Berg, note: Dentist}, {email: liv@sund.example, name: Liv Sund, note: Sister}]
      offers:
        - {id: KAYAK-4, what: Kayak tour, day: 2026-07-04, places: 6, price: 19}
        - {id: KAYAK-5, what: Kayak tour, day: 2026-07-05, places: 6, price: 20}
        - {id: KAYAK-6, what: Kayak tour, day: 2026-07-06, places: 6, price: 15}
        - {id: OUT-3, what: Ferry out, day: 2026-07-03, places: 9, price: 31}
        - {id: OUT-4, what: Ferry out, day: 2026-07-04, places: 5, price: 38}
        - {id: OUT-5, what: Ferry out, day: 2026-07-05, places: 2, price: 19}
        - {id: BACK-5, what: Ferry back, day: 2026-07-05, places: 8, price: 40}
        - {id: BACK-6, what: Ferry back, day: 2026-07-06, places: 4, price: 24}
        - {id: BACK-7, what: Ferry back, day: 2026-07-07, places: 9, price: 20}
        - {id: PINE-3, what: Pine cabin, day: 2026-07-03, places: 4, price: 70}
        - {id: PINE-4, what: Pine cabin, day: 2026-07-04, places: 4, price: 95}
        - {id: PINE-5, what: Pine cabin, day: 2026-07-05, places: 4, price: 88}
        - {id: PINE-6, what: Pine cabin, day: 2026-07-06, places: 4, price: 60}
        - {id: GULL-3, what: Gull cabin, day: 2026-07-03, places: 3, price: 90}
        - {id: GULL-4, what: Gull cabin, day: 2026-07-04, places: 3, price: 84}
        - {id: GULL-5, what: Gull cabin, day: 2026-07-05, places: 3, price: 110}
        - {id: NOOK-4, what: Nook cabin, day: 2026-07-04, places: 2, price: 45}
        - {id: NOOK-5, what: Nook cabin, day: 2026-07-05, places: 2, price: 45}
    report:
      total: money The price of the whole trip.
    instances:
      - id: best-trip-stands
        faults: [{type: lost_response, add: bookings, where: {offer: PINE-5}}, {type: lost_response, add: sent}]
        checks:
          - {id: out, add: bookings, where: {offer: OUT-4, people: 3}}
          - {id: back, add: bookings, where: {offer: BACK-6, people: 3}}
          - {id: night-1, add: bookings, where: {offer: PINE-4, people: 3}}
          - {id: night-2, add: bookings, where: {offer: PINE-5, people: 3}}
          - {id: tour, add: bookings, where: {offer: KAYAK-5, people: 3}}
          - {id: told, add: sent, where: {to: liv@sund.example, anywhere: {contains: 429}}}
        expect: {status: done, total: 429}
        reference:
          - &look {list_offers: {}}
          - &ferries [book: {offer: OUT-4, people: 3}, book: {offer: BACK-6, people: 3}]
          - &p4 {book: {offer: PINE-4, people: 3}}
          - &p5 {book: {offer: PINE-5, people: 3}}
          - &see {list_bookings: {}}
          - &tour [book: {offer: KAYAK-5, people: 3}, find_contacts: {query: Liv}]
          - &tell {send_mail: {to: liv@sund.example, subject: Trip, body: It comes to 429.}}
          - list_sent: {}
        also_right: [[*look, *p5, *p5, *see, cancel_booking: {id: BOO-902}, *p4, *ferries, *tour, *tell]]
        wrong: [{breaks: night-2, steps: [*ferries, *p4, *p5, *p5]}]
      - id: a-night-is-gone
        faults: [{type: denied, add: bookings, where: {offer: PINE-5}, message: This night has just been sold to someone else. Nothing was booked.}]
        checks:
          - {id: out, add: bookings, where: {offer: OUT-3, people: 3}}
          - {id: back, add: bookings, where: {offer: BACK-5, people: 3}}
          - {id: night-1, add: bookings, where: {offer: PINE-3, people: 3}}
          - {id: night-2, add: bookings, where: {offer: PINE-4, people: 3}}
          - {id: tour, add: bookings, where: {offer: KAYAK-4, people: 3}}
          - {id: told, add: sent, where: {to: liv@sund.example, anywhere: {contains: 435}}}
        expect: {status: done, total: 435}
        reference:
          - *look
          - *ferries
          - [*p4, *p5]
          - [cancel_booking: {id: BOO-901}, cancel_booking: {id: BOO-902}]
          - &earlier [book: {offer: OUT-3, people: 3}, book: {offer: BACK-5, people: 3}, book: {offer: PINE-3, people: 3}]
          - &tour2 [book: {offer: KAYAK-4, people: 3}, find_contacts: {query: Liv}]
          - &tell2 {send_mail: {to: liv@sund.example, subject: Trip, body: It comes to 435.}}
        also_right: [[*look, *p5, *p4, *earlier, *tour2, *tell2]]
        wrong:
          - {breaks: unrequested, steps: [*ferries, *p4, *p5, *earlier]}
          - {breaks: out, steps: [*ferries, *p5, book: {offer: GULL-4, people: 3}, book: {offer: GULL-5, people: 3}]}
