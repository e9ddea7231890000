family: ferry-queue
dimension: reasoning_math
questions:
  - id: ferry-queue-total-wait
    title: Waiting for a small ferry
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      A ferry carries vehicles one way across a river. Its deck is a single lane that holds vehicles with
      a total length of at most 18 m. It is at the ramp, empty, at minute 0.

      - Vehicles board strictly in order of arrival, with no overtaking. A vehicle boards as soon as the
        ferry is at the ramp, it is first in line and it fits. Boarding takes no time.
      - The ferry leaves 6 minutes after the first vehicle of that trip boarded. It leaves earlier if a
        vehicle that has arrived is first in line and does not fit: then it leaves at that very moment.
      - The ferry is back at the ramp, empty, 13 minutes after it leaves.

      | Vehicle | Arrives at minute | Length in m |
      |---|---|---|
      | 1 | 2 | 5 |
      | 2 | 4 | 7 |
      | 3 | 7 | 8 |
      | 4 | 9 | 4 |
      | 5 | 15 | 5 |
      | 6 | 23 | 12 |
      | 7 | 27 | 4 |
      | 8 | 31 | 6 |
      | 9 | 40 | 5 |
      | 10 | 53 | 4 |
      | 11 | 57 | 9 |

      A vehicle's wait runs from its arrival until the ferry leaves with it on board. What is the sum of
      the waits of all 11 vehicles?

      End your reply with a last line of the form `ANSWER: <minutes, as a whole number>`.
    grader:
      type: math
      answer: "126"
    reference: |
      Vehicles 1 and 2 leave at minute 7, when 3 does not fit: waits 5 + 3 = 8.
      The ferry is back at 20; vehicles 3 to 5 leave at 23, when 6 does not fit: 16 + 14 + 8 = 38.
      Back at 36; vehicles 6 and 7 leave at once, as 8 does not fit: 13 + 9 = 22.
      Back at 49; vehicles 8 to 10 leave at 55, on the timer: 24 + 15 + 2 = 41.
      Back at 68; vehicle 11 leaves at 74: 17. In all, 8 + 38 + 22 + 41 + 17 = 126.
      ANSWER: 126
    wrong:
      - |
        The last vehicle boards at 68 and waits 11 minutes, so the sum is 8 + 38 + 22 + 41 + 11.
        ANSWER: 120
