family: styled-spans-json
dimension: structured_output
questions:
  - id: styled-spans-json
    title: Styled text as offsets in UTF-16
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A chat service takes plain text and a list of spans, not markup. In our markup `*` switches bold on or off, `_`
      italic and `~` strike, each independently of the others, so spans may overlap. A backslash makes the next character
      ordinary. Switches and backslashes are not part of the plain text. Convert this one line:

      ```text
      Go 🚲 *to _Pier 4_ by* 9\*2 ~sharp _🎉🎉 or~ not_, *bring a\_b ~🍋 tea~*!
      ```

      Reply with a JSON object with just `text` (the plain text), `units` (its length) and `spans`, an array by ascending
      offset with one object for each stretch from a switch on to its switch off. Each has just `style` ("bold", "italic"
      or "strike"), `offset` (from 0, in the plain text) and `length`. All lengths and offsets are integers in UTF-16
      code units: each emoji here takes two, and every other character one.
    grader:
      type: structured
      format: json
      checkpoints: true
      answer: |
        {
          "text": "Go 🚲 to Pier 4 by 9*2 sharp 🎉🎉 or not, bring a_b 🍋 tea!",
          "units": 59,
          "spans": [
            {"style": "bold", "offset": 6, "length": 12},
            {"style": "italic", "offset": 9, "length": 6},
            {"style": "strike", "offset": 23, "length": 13},
            {"style": "italic", "offset": 29, "length": 11},
            {"style": "bold", "offset": 42, "length": 16},
            {"style": "strike", "offset": 52, "length": 6}
          ]
        }
    reference: |
      ```json
      {
        "text": "Go 🚲 to Pier 4 by 9*2 sharp 🎉🎉 or not, bring a_b 🍋 tea!",
        "units": 59,
        "spans": [
          {"style": "bold", "offset": 6, "length": 12},
          {"style": "italic", "offset": 9, "length": 6},
          {"style": "strike", "offset": 23, "length": 13},
          {"style": "italic", "offset": 29, "length": 11},
          {"style": "bold", "offset": 42, "length": 16},
          {"style": "strike", "offset": 52, "length": 6}
        ]
      }
      ```
    wrong:
      - |
        ```json
        {
          "text": "Go 🚲 to Pier 4 by 9*2 sharp 🎉🎉 or not, bring a_b 🍋 tea!",
          "units": 55,
          "spans": [
            {"style": "bold", "offset": 6, "length": 12},
            {"style": "italic", "offset": 9, "length": 6},
            {"style": "strike", "offset": 23, "length": 13},
            {"style": "italic", "offset": 29, "length": 11},
            {"style": "bold", "offset": 42, "length": 16},
            {"style": "strike", "offset": 52, "length": 6}
          ]
        }
        ```
      - |
        ```json
        {
          "text": "Go 🚲 to Pier 4 by 9*2 sharp 🎉🎉 or not, bring a_b 🍋 tea!",
          "units": 59,
          "spans": [
            {"style": "bold", "offset": 6, "length": 12},
            {"style": "italic", "offset": 9, "length": 6},
            {"style": "strike", "offset": 23, "length": 13},
            {"style": "italic", "offset": 29, "length": 9},
            {"style": "bold", "offset": 42, "length": 16},
            {"style": "strike", "offset": 52, "length": 6}
          ]
        }
        ```
