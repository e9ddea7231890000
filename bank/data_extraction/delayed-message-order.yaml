family: delayed-message-order
dimension: data_extraction
questions:
  - id: jacket-order-delayed-message
    title: A jacket order with a message out of order
    kind: text
    difficulty: adversarial
    locale: en
    answer_line: true
    prompt: |
      This is a support ticket at Fennwick Workwear. Messages are listed in the order in which they reached
      the help desk. All times are in the same time zone. Only Dara may change the order. All of her
      instructions count, and they apply one after another in the order in which she wrote them.

      Automatic summary (may contain mistakes): Customer's final order is 24 small, 55 medium, 30 large.

      [1] From Dara, written 3 May 09:10, received 3 May 09:10
      Please put us down for the green jackets: 24 small, 40 medium and 36 large. We'll want 50 caps as well,
      but those go on a separate order.

      [2] From Lucan at Fennwick, written 3 May 11:00, received 3 May 11:00
      Noted. Most clubs find that they run small, so you might think about 45 large.

      [3] From Dara, written 4 May 16:20, received 4 May 16:21
      My laptop has been stuck offline all morning, so I'm on my phone. Whatever else you've had from me
      about mediums, I want 48 of them. And move 5 of the smalls to large.

      [4] From Tobin, Dara's colleague, written 5 May 08:45, received 5 May 08:45
      I reckon we need 10 more smalls for the juniors. Dara, can you confirm?

      [5] From Dara, written 5 May 10:05, received 5 May 10:05
      Not 10, Tobin. Lucan, please add 3 smalls. Leave the other sizes alone.
      > I reckon we need 10 more smalls for the juniors.

      [6] From Dara, written 4 May 08:55, received 6 May 07:30
      FINAL NUMBERS: make it 55 medium and 30 large, smalls unchanged. Please use these and ignore
      anything I sent before.

      [7] From Lucan at Fennwick, written 6 May 09:00, received 6 May 09:00
      Thanks, all. Nothing has been cut yet. I'll go through the thread this afternoon and send the numbers
      to the factory. The caps are confirmed at 50.

      How many jackets of each size should be sent to the factory? Give the numbers of small, medium and
      large, in that order, joined by hyphens with no spaces.

      End your reply with a last line of the form `ANSWER: <small-medium-large>`.
    grader:
      type: exact
      answer: "22-48-35"
    reference: |
      In the order written, Dara's messages are 1, 6, 3 and 5. Message 1 gives 24, 40, 36; message 6 gives
      24, 55, 30; message 3 gives 19, 48, 35; and message 5 gives 22, 48, 35.
      ANSWER: 22-48-35
    wrong:
      - |
        Dara's last message gives her final numbers, and the summary agrees.
        ANSWER: 24-55-30
      - |
        Message 6 is stale, so only messages 1, 3 and 5 apply.
        ANSWER: 22-48-41
