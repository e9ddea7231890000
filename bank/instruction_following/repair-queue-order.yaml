family: repair-queue-order
dimension: instruction_following
questions:
  - id: repair-queue-ranked-rules
    title: Ordering a repair queue by ranked rules
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      Put these repair jobs in order, choosing one job at a time.

      | Job | Customer | Type | Days waiting |
      |---|---|---|---|
      | A | Wren | laptop | 9 |
      | B | Otto | phone | 4 |
      | C | Wren | phone | 12 |
      | D | Ines | tablet | 6 |
      | E | Otto | laptop | 15 |
      | F | Ines | laptop | 3 |
      | G | Pia | phone | 7 |
      | H | Wren | tablet | 2 |
      | J | Pia | laptop | 11 |

      For each choice, start with all the jobs not yet placed and apply the rules below in order, from 1
      to 5. Each rule narrows down the candidates left by the rules before it. If a rule would leave no
      candidate, skip that rule for this choice. Rules about the previous job do not apply to the first choice.

      1. Do not take E until D has been placed.
      2. Do not take a job of the same customer as the previous job.
      3. If the previous job was a laptop, take a tablet.
      4. Take a job of a different type from the previous job.
      5. Take the job that has waited the most days.

      Give all nine job letters in the order chosen, with no spaces or other separators.

      End your reply with a last line of the form `ANSWER: <nine letters>`.
    grader:
      type: exact
      answer: "CJDEHGABF"
    reference: |
      C has waited longest of the jobs allowed at first. J is the oldest that is neither Wren's nor a phone.
      A laptop calls for a tablet: D. That frees E, and after that laptop comes the tablet H. Then G is the
      oldest that is not Wren's, and A is the older of the laptops. No tablet is left, so rule 3 is skipped
      and rule 4 gives B. F is last.
      ANSWER: CJDEHGABF
    wrong:
      - |
        Go by days waiting, and hold E back until D has been placed.
        ANSWER: CJAGDEBFH
