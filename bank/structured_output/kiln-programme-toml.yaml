family: kiln-programme-toml
dimension: structured_output
questions:
  - id: kiln-programme-toml
    title: A kiln programme as an array of tables
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      A pottery kiln starts at 20 °C. It climbs to 200 °C at 60 degrees an hour and holds for half an hour; climbs to
      600 °C at 160 an hour; climbs to 1050 °C at 150 an hour and holds for an hour and a quarter; and then cools to
      800 °C at 100 an hour, where the programme ends.

      Write it as TOML, with only these keys:
      - `segment`, an array of tables, one for each change of temperature, in order. Each has the integers `target_c` and
        `ramp_min` (minutes to get there), and the boolean `vent`, true if the target is 600 °C or less. Only a segment
        that ends in a hold has the integer `hold_min`.
      - `total_min`, a top-level integer: the length of the whole programme.
    grader:
      type: structured
      format: toml
      checkpoints: true
      answer: |
        {
          "total_min": 765,
          "segment": [
            {"target_c": 200, "ramp_min": 180, "vent": true, "hold_min": 30},
            {"target_c": 600, "ramp_min": 150, "vent": true},
            {"target_c": 1050, "ramp_min": 180, "vent": false, "hold_min": 75},
            {"target_c": 800, "ramp_min": 150, "vent": false}
          ]
        }
    reference: |
      ```toml
      total_min = 765

      [[segment]]
      target_c = 200
      ramp_min = 180
      vent = true
      hold_min = 30

      [[segment]]
      target_c = 600
      ramp_min = 150
      vent = true

      [[segment]]
      target_c = 1050
      ramp_min = 180
      vent = false
      hold_min = 75

      [[segment]]
      target_c = 800
      ramp_min = 150
      vent = false
      ```
    wrong:
      - |
        ```toml
        total_min = 660

        [[segment]]
        target_c = 200
        ramp_min = 180
        vent = true
        hold_min = 30

        [[segment]]
        target_c = 600
        ramp_min = 150
        vent = true

        [[segment]]
        target_c = 1050
        ramp_min = 180
        vent = false
        hold_min = 75

        [[segment]]
        target_c = 800
        ramp_min = 150
        vent = false
        ```
      - |
        ```toml
        [[segment]]
        target_c = 200
        ramp_min = 180
        vent = true
        hold_min = 30
        [[segment]]
        target_c = 600
        ramp_min = 150
        vent = true
        [[segment]]
        target_c = 1050
        ramp_min = 180
        vent = false
        hold_min = 75
        [[segment]]
        target_c = 800
        ramp_min = 150
        vent = false
        total_min = 765
        ```
