family: two-columns-run-together
dimension: data_extraction
questions:
  - id: two-columns-run-together
    title: Two notices whose columns were run together
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A newsletter printed two notices side by side. A PDF reader ran the columns together, so each line below is a
      line of the left notice followed by a line of the right one.

          BOOKBINDING FOR BEGINNERS LINO PRINTING WEEKEND
          We meet this term in room Our tutor is back, in room
          12, and not as before in 7, next door to the kiln in
          room 4. The fee is now room 9. Last year's fee of
          45 pounds, to which add 60 pounds has been cut by
          8 for paper and thread. 15, and covers all your
          There are places for six- inks. We can take twenty-
          teen, of which we keep four, but have already filled
          three for the tutor's own five of those places. There
          pupils; the rest are open. is no closing date, so come
          Book by the last day of along any time before we open on
          April 2027 at the desk. 3 May 2027, or on the day.

      Use the keys `bookbinding` and `lino`. Each value is an object with `room` (integer), `fee` (integer: pounds in
      all, with materials), `places` (integer: places still open to the public) and `deadline` (string, YYYY-MM-DD: the
      closing date for booking, or null if there is none).
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "bookbinding": {"room": 12, "fee": 53, "places": 13, "deadline": "2027-04-30"},
          "lino": {"room": 7, "fee": 45, "places": 19, "deadline": null}
        }
    reference: |
      {
        "bookbinding": {"room": 12, "fee": 53, "places": 13, "deadline": "2027-04-30"},
        "lino": {"room": 7, "fee": 45, "places": 19, "deadline": null}
      }
    wrong:
      - |
        {
          "bookbinding": {"room": 12, "fee": 45, "places": 3, "deadline": "2027-04-30"},
          "lino": {"room": 9, "fee": 60, "places": 15, "deadline": "2027-05-03"}
        }
