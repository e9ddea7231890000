family: sealed-bid-register
dimension: data_extraction
questions:
  - id: sealed-bid-register
    title: The result of a sealed-bid sale
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Rules of a sale: bids received after 12:00 are ignored. A bidder's later bid on a lot replaces their
      earlier one, even if lower. A withdrawal removes the bidder from that lot. The highest bid that reaches the
      reserve wins; of equal bids, the one received first. The winner pays the larger of the reserve and the
      highest standing bid of another bidder on that lot. Reserves: lot1 200, lot2 150, lot3 400.

      The register is not in time order:
      11:40 Noor lot1 260
      09:05 Noor lot1 340
      10:10 Pavel lot1 260
      09:30 Quinn lot1 310
      11:55 Quinn lot1 withdraws
      09:45 Pavel lot2 180
      12:02 Pavel lot2 withdraws
      10:20 Noor lot2 140
      12:01 Quinn lot2 220
      11:15 Quinn lot3 390
      10:50 Quinn lot3 450
      11:20 Noor lot3 380

      Under `lot1`, `lot2` and `lot3`, give an object with `winner` (name) and `price` (number), or null if unsold.
      Reply with one JSON object that has exactly these keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "lot1": {
            "winner": "Pavel",
            "price": 260
          },
          "lot2": {
            "winner": "Pavel",
            "price": 150
          },
          "lot3": null
        }
    reference: |
      {
        "lot1": {
          "winner": "Pavel",
          "price": 260
        },
        "lot2": {
          "winner": "Pavel",
          "price": 150
        },
        "lot3": null
      }
    also_right:
      - |
        ```json
        {
          "lot3": null,
          "lot2": {
            "winner": "Pavel",
            "price": 150
          },
          "lot1": {
            "winner": "Pavel",
            "price": 260
          }
        }
        ```
    wrong:
      - |
        {
          "lot1": {
            "winner": "Pavel",
            "price": 260
          },
          "lot2": {
            "winner": "Pavel",
            "price": 150
          },
          "lot3": {
            "winner": "Quinn",
            "price": 400
          }
        }
