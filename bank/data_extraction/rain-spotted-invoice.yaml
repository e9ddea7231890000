family: rain-spotted-invoice
dimension: data_extraction
questions:
  - id: rain-spotted-invoice
    title: Figures recovered from a badly scanned invoice
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      This is the OCR text of an invoice that was left in the rain. In figures, the scanner sometimes wrote O for 0,
      l for 1, S for 5 and B for 8. Each ? is exactly one unreadable digit. The original's arithmetic was exact,
      and its quantities were whole numbers.

          TARN & FELLOW j0inery supp1ies          lnvoice no. OO4lB
          ltem            Qty     Unit      Amount
          Brass hinqe     l2      3.?S      4l.4O
          0ak dowe1       ?       O.BS      ?.9S
          Beeswax, tin    ?       l?.SO     ??.??
          Bar c1amp       2       l?.2O     ?6.4O
          G1ue, 1 1itre   ?       ?.OO      l2.OO
          Subtota1                          l??.??
          Less trade disc0unt, 2O% of subtota1   ??.??
          Carriaqe (no disc0unt)            6.SO
          T0 PAY                            ll7.9O
          Paid on account last month: 4O.OO (not deducted above)

      Give `invoice_no` (string of five digits), `subtotal` (number), and `hinge`, `dowel`, `wax`, `clamp` and `glue`,
      each an object with the numbers `qty` and `unit_price`. Put null for any figure that the page doesn't
      determine uniquely.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "invoice_no": "00418",
          "subtotal": 139.25,
          "hinge": {"qty": 12, "unit_price": 3.45},
          "dowel": {"qty": 7, "unit_price": 0.85},
          "wax": {"qty": 3, "unit_price": 14.5},
          "clamp": {"qty": 2, "unit_price": 18.2},
          "glue": {"qty": null, "unit_price": null}
        }
    reference: |
      {
        "invoice_no": "00418",
        "subtotal": 139.25,
        "hinge": {"qty": 12, "unit_price": 3.45},
        "dowel": {"qty": 7, "unit_price": 0.85},
        "wax": {"qty": 3, "unit_price": 14.5},
        "clamp": {"qty": 2, "unit_price": 18.2},
        "glue": {"qty": null, "unit_price": null}
      }
    wrong:
      - |
        {
          "invoice_no": "00418",
          "subtotal": 139.25,
          "hinge": {"qty": 12, "unit_price": 3.45},
          "dowel": {"qty": 7, "unit_price": 0.85},
          "wax": {"qty": null, "unit_price": null},
          "clamp": {"qty": 2, "unit_price": 18.2},
          "glue": {"qty": null, "unit_price": null}
        }
      - |
        {
          "invoice_no": "00418",
          "subtotal": 139.25,
          "hinge": {"qty": 12, "unit_price": 3.45},
          "dowel": {"qty": 7, "unit_price": 0.85},
          "wax": {"qty": 3, "unit_price": 14.5},
          "clamp": {"qty": 2, "unit_price": 18.2},
          "glue": {"qty": 2, "unit_price": 6}
        }
