family: cold-room-excursions
dimension: data_extraction
questions:
  - id: cold-room-excursions
    title: Temperature excursions from two kinds of probe
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A cold room's log. Probe C reports Celsius and probe F Fahrenheit. A reading holds until the next valid
      reading from either probe. Readings marked ERR are not valid. An excursion is an unbroken period strictly
      above 8 degrees Celsius. Probe F's clock is 10 minutes fast; probe C's is right.

      Probe C: 08:00 5.0; 08:20 8.5; 08:50 8.0; 09:30 7.0 ERR; 09:45 9.5; 10:20 6.0; 10:50 4.0
      Probe F: 08:45 48.2; 09:15 46.4; 09:30 50.0; 10:10 44.6; 10:40 59.0 ERR; 10:50 47.3

      Give `starts` (the true start of each excursion as "HH:MM", earliest first), `total_minutes` (number) and
      `peak_celsius` (the highest valid reading, as a number).
      Reply with one JSON object that has exactly these keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {"starts": ["08:20", "09:20", "10:40"], "total_minutes": 80, "peak_celsius": 10}
    reference: |
      {"starts": ["08:20", "09:20", "10:40"], "total_minutes": 80, "peak_celsius": 10}
    also_right:
      - |
        ```json
        {"peak_celsius": 10, "total_minutes": 80, "starts": ["08:20", "09:20", "10:40"]}
        ```
    wrong:
      - |
        {"starts": ["08:20", "09:30", "10:50"], "total_minutes": 80, "peak_celsius": 10}
