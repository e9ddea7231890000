family: disputed-invoice
dimension: data_extraction
questions:
  - id: catering-invoice-balance-due
    title: What is still owed on a catering invoice
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      Below are a scanned invoice and the notes filed with it.

      TANSY & THIMBLE CATERING SUPPLIES          INVOICE 8841          4 March
      Customer: Harrowfen Conference Rooms       Customer no. 2290

      Line | Item | Qty | Unit price | Amount
      1 | Linen napkins, pack | 14 | 12.50 | 175.00
      2 | Chafing dish | 6 | 48.00 | 288.00
      3 | Fuel gel, case | 5 | 22.00 | 110.00
           carried forward 573.00
      --- page 2 ---
           brought forward 573.00
      4 | Coffee urn | 2 | 135.00 | 270.00
      5 | Water jug | 20 | 7.25 | 145.00
      6 | Delivery | 1 | 40.00 | 40.00
      Subtotal 1,028.00     Tax 82.24     TOTAL $1,110.24

      Terms: tax is 8% of all lines, delivery included, after any discount. Delivery is free when the goods
      finally billed (lines 1 to 5) come to $900.00 or more, before tax and after any discount.
      (Pencilled beside line 6: "should this be here?")

      6 March, Odile (customer): Two of the chafing dishes came dented and we have sent them back. Also, we
      were quoted 120.00 each for the urns. And I count only 18 jugs.

      7 March, Bram (supplier): Agreed on the dishes: we will bill only the ones you kept. The urn quote
      expired in February, so the price stays, but I'll give you 10% off that line. I'll look into the jugs.

      8 March, Odile: Forget the jugs, the other two were under the packing. We also found that you sent
      7 cases of fuel gel, not 5. We'll keep them all.

      9 March, Bram: Thanks for telling us. One of the extra cases is on the house; the other will be billed
      at the usual price. I'll rework the invoice under its usual terms with everything agreed above.

      Payments received from this customer:
      11 March | 400.00 | for invoice 8841 | cleared
      12 March | 215.60 | for invoice 8814 | cleared
      15 March | 300.00 | for invoice 8841 | returned unpaid by the bank, no fee charged
      19 March | 250.00 | for invoice 8841 | cleared

      How much is still owed on invoice 8841 once it has been reworked, tax included?

      End your reply with a last line of the form `ANSWER: <dollars, with two decimal places and no currency sign>`.
    grader:
      type: math
      answer: "351.16"
    reference: |
      The goods are 175 + 4 × 48 + 6 × 22 + 243 + 145 = 887.00. That is below 900, so delivery stays: 927.00.
      With tax it is 1,001.16. The cleared payments for this invoice are 650.00, which leaves 351.16.
      ANSWER: 351.16
    wrong:
      - |
        The goods come to 887.00 and delivery should be free: 957.96 with tax, less 650.00.
        ANSWER: 307.96
      - |
        The reworked total is 1,001.16, and 950.00 has been paid.
        ANSWER: 51.16
