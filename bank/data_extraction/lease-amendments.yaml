family: lease-amendments
dimension: data_extraction
questions:
  - id: studio-lease-october-payment
    title: One month's payment under an amended lease
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      These are extracts from the file on a workshop let by Pellmarrow Estates to Juniper Kiln Pottery.

      LEASE, signed by both parties on 10 February 2029
      3.1 The base rent is $2,400 a month from 1 March 2029.
      3.2 On 1 March of each later year, the base rent then in force rises by 5%.
      4.1 The service charge is $180 a month.
      5.1 The tenant rents 2 parking spaces at $60 a month each.
      6.1 The deposit is $4,800, and was paid on signing.
      9.4 A change to this lease has effect only if both parties sign it.

      AMENDMENT 1, signed by both parties on 20 August 2030
      From 1 September 2030 the tenant also takes the rear store, and the base rent then in force goes up
      by $280 a month. From the same date the tenant rents 3 parking spaces in all, at the existing rate.

      AMENDMENT 2, dated 12 January 2031, signed by the landlord; the tenant's signature line is blank
      From 1 February 2031 the service charge is $240 a month, and each parking space is $75 a month.

      AMENDMENT 3, signed by both parties on 14 February 2031
      For the rise due on 1 March 2031 only, clause 3.2 is to be read with 3% in place of 5%. From
      1 July 2031 the service charge is $205 a month.

      SIDE LETTER, signed by both parties on 25 July 2031
      Because of the roof works, the base rent, and no other charge, is reduced by one quarter for August
      and September 2031. If the scaffolding is still up on the first day of any later month, the reduction
      applies to that month too. One of the parking spaces is free of charge for August and September only.

      Site diary, 2031
      26 September: roofers say the scaffolding will be gone by the 30th.
      29 September: high winds, removal put off.
      3 October: scaffolding taken down today.

      Email from the landlord's bookkeeper, 6 October 2031
      I haven't checked the file, but I think October goes back to the full amount, so around $3,300?

      Under the documents that have effect, what is the total of base rent, service charge and parking
      for October 2031?

      End your reply with a last line of the form `ANSWER: <dollars, as a whole number with no currency sign>`.
    grader:
      type: math
      answer: "2548"
    reference: |
      The base rent is 2,400, then 2,520 from March 2030, 2,800 from September 2030 and 2,884 from March 2031.
      The scaffolding was up on 1 October, so October's is 2,163. The service charge is 205. Amendment 2
      has no effect, so parking is 3 × 60 = 180. The total is 2,548.
      ANSWER: 2548
    wrong:
      - |
        The reduction ended in September, so October is 2,884 + 205 + 180.
        ANSWER: 3269
      - |
        Reduced rent 2,163, service charge 205 and three spaces at 75.
        ANSWER: 2593
