family: oral-history-years
dimension: data_extraction
questions:
  - id: oral-history-years
    title: Years that a speaker never quite says
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      From an interview with a retired baker, Wilf, and his sister, Edna. Treat an age as the event's year less the
      year of birth. Where they disagree, go by whoever the other gives way to.

      WILF: I was born the year before the big flood, and the flood was 'forty-seven. Edna came along three years
      after me. I went into Garside's bakery at fourteen.
      EDNA: Fifteen. You did that extra year at school.
      WILF: So I did. Seven years I stuck it, then straight onto the liners as a pastry cook. Came ashore for good the
      year Edna turned thirty, and married Joan the spring after.
      EDNA: I thought you married the same year.
      WILF: No, no, we'd just had New Year. It's engraved on the clock.
      EDNA: You're right, it is.
      WILF: We opened the shop when our Peter was four, and he was born two years after the wedding. The second shop,
      oh, that was some while later, eighty-something or ninety. People say I had the first shop for thirty years, but
      it was two short of that when I sold it. Garside himself had sold up in 'seventy-five.

      Give the years of these events in Wilf's life, all of which fall after 1900, as four-digit integers: `born`,
      `joined_bakery`, `went_to_sea`, `married`, `opened_first_shop`, `opened_second_shop` and `sold_first_shop`. Put
      null for a year that can't be fixed.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "born": 1946,
          "joined_bakery": 1961,
          "went_to_sea": 1968,
          "married": 1980,
          "opened_first_shop": 1986,
          "opened_second_shop": null,
          "sold_first_shop": 2014
        }
    reference: |
      {
        "born": 1946,
        "joined_bakery": 1961,
        "went_to_sea": 1968,
        "married": 1980,
        "opened_first_shop": 1986,
        "opened_second_shop": null,
        "sold_first_shop": 2014
      }
    wrong:
      - |
        {
          "born": 1946,
          "joined_bakery": 1960,
          "went_to_sea": 1967,
          "married": 1980,
          "opened_first_shop": 1986,
          "opened_second_shop": null,
          "sold_first_shop": 2016
        }
