family: auctioneers-patter
dimension: data_extraction
questions:
  - id: auctioneers-patter
    title: A sale sheet from an auctioneer's patter
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A recording of a country auction. The auctioneer drops the hundreds and thousands when they are obvious, and
      bids only ever rise, unless he says that he is going back.

      "Lot 31, the dresser. Three hundred I have, twenty, fifty, eighty, four hundred, and twenty, lady in the green
      scarf. Fifty, by the pillar. Eighty, madam? Eighty it is. Five anywhere? No? Sold. Your number? Sixty-two.

      Lot 32, the longcase clock. Nine hundred, fifty, a thousand, and fifty, eleven, and fifty on the telephone,
      twelve by the pillar, and fifty the telephone. Do I hear thirteen? Sold to the telephone, that's paddle
      ninety. Hard luck, sir, twice now; hold it up anyway so I know you. Seventeen.

      Lot 33, six chairs, and you're bidding per chair, the hammer price being six times that. Forty, five, fifty,
      five, sixty, five with the young man at the door, number forty-four. Seventy, the underbidder on the dresser.
      Five, the door? He shakes his head. Sold.

      Lot 34, the mirror. One-forty, sixty, eighty. Eighty I'm bid, and it's not enough, I'm afraid. Passed.

      Lot 35, the rug. Two hundred, ten the green scarf, twenty the door, thirty the scarf, forty at the back, and
      sold... oh, you were waving to your wife, sir? Then I go back to the last real bid. Any more? Forty, the door,
      a real one this time. Fifty, madam? No. Sold.

      Lot 36, the second clock. I'll start at half what the first one made, I have that on the telephone. And
      twenty-five more in the scarf. And another twenty-five, the telephone. Done.

      Some housekeeping. The lady tells me I read her paddle wrong, it's the same digits the other way about. The
      gentleman who missed the first clock has offered the vendor twenty over the last bid for the mirror, and that's
      accepted, so book it as sold at that. And one of the chairs proves to be a copy and is withdrawn, so the
      buyer pays for the rest only."

      Use the keys "31" to "36". Each value is null if the lot ended unsold, or else an object with the integers
      `paddle` (the buyer's true number) and `hammer` (the final price of the whole lot).
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "31": {"paddle": 26, "hammer": 480},
          "32": {"paddle": 90, "hammer": 1250},
          "33": {"paddle": 17, "hammer": 350},
          "34": {"paddle": 17, "hammer": 200},
          "35": {"paddle": 44, "hammer": 240},
          "36": {"paddle": 90, "hammer": 675}
        }
    reference: |
      {
        "31": {"paddle": 26, "hammer": 480},
        "32": {"paddle": 90, "hammer": 1250},
        "33": {"paddle": 17, "hammer": 350},
        "34": {"paddle": 17, "hammer": 200},
        "35": {"paddle": 44, "hammer": 240},
        "36": {"paddle": 90, "hammer": 675}
      }
    wrong:
      - |
        {
          "31": {"paddle": 62, "hammer": 480},
          "32": {"paddle": 90, "hammer": 1250},
          "33": {"paddle": 44, "hammer": 390},
          "34": null,
          "35": {"paddle": 44, "hammer": 240},
          "36": {"paddle": 90, "hammer": 675}
        }
