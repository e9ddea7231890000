family: booking-thread
dimension: data_extraction
questions:
  - id: freight-thread-current-reference
    title: The booking reference for the glassware
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      Read this email thread between a shop and its carrier. The oldest message is first.

      From: Petra (Oxlip Homeware), Monday 09:12
      We have two collections this week: four pallets of glassware for the Northgate shop and two pallets
      of rugs for the Quayside shop. Could you send the booking references? Our order number is OH-55120.

      From: Callum (Brindlecart Freight), Monday 10:40
      The glassware is booked for Wednesday under BF-4471-K. The rugs are booked for Thursday under
      BF-4478-M. Your account is still BF-1009-A, if the driver asks.

      From: Petra, Monday 15:05
      The glassware won't be wrapped by Wednesday, sorry. Can it go on Friday? Leave the rugs as they are.

      From: Callum, Tuesday 08:31
      A new day needs a new booking, so I have cancelled Wednesday's. The glassware is now booked for
      Friday under BF-4526-R. I can also hold a Saturday slot, BF-4533-T, in case you need longer.

      From: Callum, Tuesday 08:47
      I mistyped the Friday reference: the last two of its four digits should be the other way round.
      The letters are right, and so is the Saturday reference.

      From: Petra, Tuesday 11:20
      Friday is fine, so please release Saturday. One more thing: the rugs now need a tail lift.

      From: Callum, Tuesday 12:02
      Saturday is released. The tail lift means a different lorry, so the rugs have been rebooked under
      BF-4540-M, still on Thursday. Nothing else changes.

      What is the correct booking reference for the glassware collection that will take place? Write it in
      full, with its hyphens.

      End your reply with a last line of the form `ANSWER: <booking reference>`.
    grader:
      type: exact
      answer: "BF-4562-R"
    reference: |
      The glassware moved to Friday, given as BF-4526-R. Callum then said that the last two digits should
      be swapped. The Saturday slot was released, and the last change concerns only the rugs.
      ANSWER: BF-4562-R
    wrong:
      - |
        The glassware was rebooked for Friday under BF-4526-R.
        ANSWER: BF-4526-R
