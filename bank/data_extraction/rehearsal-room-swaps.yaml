family: rehearsal-room-swaps
dimension: data_extraction
questions:
  - id: rehearsal-room-swaps
    title: Who has which rehearsal room after the swaps
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A music school's noticeboard, oldest note first. Each group has one room.

      1. Rooms this term: Brass 11, Choir 12, Jazz 14, Strings 15. Room 16 is empty.
      2. Brass and Jazz have swapped rooms.
      3. Choir asks to move to 16. (Office: refused.)
      4. The group in room 11 has moved to the empty room, because of a leak.
      5. The leak is fixed. Strings has moved into the room that had it.
      6. Choir proposes a swap with Brass. (Brass: we'll think about it.)
      7. The groups in rooms 12 and 16 have swapped.

      Give the present room numbers as numbers, under `brass`, `choir`, `jazz`, `strings` and `empty`.
      Reply with one JSON object that has exactly these keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {"brass": 14, "choir": 16, "jazz": 12, "strings": 11, "empty": 15}
    reference: |
      {"brass": 14, "choir": 16, "jazz": 12, "strings": 11, "empty": 15}
    also_right:
      - |
        ```json
        {"empty": 15, "strings": 11, "jazz": 12, "choir": 16, "brass": 14}
        ```
    wrong:
      - |
        {"brass": 14, "choir": 12, "jazz": 16, "strings": 11, "empty": 15}
