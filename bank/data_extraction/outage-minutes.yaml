family: outage-minutes
dimension: data_extraction
questions:
  - id: outage-minutes-across-clocks
    title: Chargeable downtime from mixed incident notes
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      You are preparing the June service report of Quillhaven Hosting.

      CONTRACT
      A chargeable minute is a minute in June, by UTC, during which the Checkout service or the Login
      service, or both, were fully down in production. A minute counts once, however many incidents cover
      it. Slow service does not count. Minutes inside a maintenance window do not count, provided that the
      window was announced at least 48 hours before its start. An interval includes its starting minute
      and not its ending minute.

      MAINTENANCE
      W1 | window 06-09 01:00 to 06-09 02:00 UTC | announced 06-05 10:00 UTC
      W2 | window 06-21 22:00 to 06-21 23:00 UTC | announced 06-19 19:30 UTC-4

      INCIDENT TICKETS (month-day, then the time on the clock of the office that filed the ticket)
      T1 | Checkout | production | down | 06-01 07:35 to 06-01 08:22 | UTC+8
      T2 | Login | production | down | 06-08 20:41 to 06-08 22:17 | UTC-4
      T3 | Checkout | production | down | 06-09 10:05 to 06-09 10:38 | UTC+8
      T4 | Search | production | down | 06-12 14:00 to 06-12 15:10 | UTC+0
      T5 | Login | production | slow | 06-15 09:10 to 06-15 10:25 | UTC+2
      T6 | Checkout | production | down | 06-17 16:20 to 06-17 16:55 | UTC+0
      T7 | Checkout | production | down | 06-22 03:50 to 06-22 04:44 | UTC+5:30
      T8 | Login | staging | down | 06-26 11:03 to 06-26 11:31 | UTC+2
      T9 | Checkout | production | down | 06-30 19:48 to 06-30 20:36 | UTC-4
      T10 | Login | production | down | 07-01 07:39 to 07-01 07:53 | UTC+8

      REVIEW CHAT (oldest first; what is settled here overrides the tickets)
      Noor: T5 wasn't only slow. From 09:52 on the ticket's clock until the ticket's end, Login was fully down.
      Emeric: T6 was the staging cluster. Somebody picked the wrong item in the form.
      Noor: I think T3 ended ten minutes earlier than the ticket says.
      Emeric: T8 has the opposite mistake to T6: it really was production.
      Sunniva: I checked the probes for T3. The end on the ticket is right, but it began 12 minutes earlier
      than the ticket says.
      Noor: You're right about T3, I withdraw my remark. Shall we count T4? Customers did complain.
      Sunniva: We go by the contract. Also, the probes show that during T7 Checkout was back up from 22:40
      to 22:49 UTC, and then fell over again.
      Emeric: All agreed. The dashboard says 312 minutes, but it knows nothing of this chat.

      How many chargeable minutes were there in June?

      End your reply with a last line of the form `ANSWER: <minutes, as a whole number>`.
    grader:
      type: math
      answer: "206"
    reference: |
      In UTC: T1 has 22 minutes in June. T2 and T3 together run from 00:41 to 02:38 on 9 June, 117 minutes,
      less 60 for W1: 57. T5 gives 33. T7 runs from 22:20 to 23:14, less 9 minutes up: 45; W2 was announced
      only 46.5 hours ahead, so it excuses nothing. T8 gives 28. T10 and T9 together run from 23:39 to the
      end of June: 21. T4 and T6 do not count. 22 + 57 + 33 + 45 + 28 + 21 = 206.
      ANSWER: 206
    wrong:
      - |
        W2 was announced two days ahead, so T7 gives only 14 minutes: 22 + 57 + 33 + 14 + 28 + 21.
        ANSWER: 175
