family: harbour-radio-readback
dimension: data_extraction
questions:
  - id: harbour-radio-readback
    title: A tow request with faulty readbacks
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A harbour's radio log. The vessel knows its own details, and the harbour decides the berth. A wrong readback
      changes nothing, even if nobody notices it.

      VESSEL: Harbour, this is Grey Petrel, call sign Mike Kilo Tango fower, correction, Mike Kilo Delta fower niner.
      Engine's dead, request a tow.
      HARBOUR: Grey Petrel, Mike Kilo Delta five niner, say persons aboard and draught.
      VESSEL: Myself, two crew and five anglers. Draught one decimal eight.
      OTHER: Harbour, Blue Petrel here, four aboard, draught two decimal four, we're passing her now and can take people.
      HARBOUR: Blue Petrel, stand by. Grey Petrel, nine aboard, copied. Expect berth one five.
      VESSEL: Berth five, thanks. Blue Petrel's alongside, she's taking three of the anglers and lending me her engineer.
      OTHER: Transfer done, except one of those three won't leave his gear, so he's stayed put. My engineer's across.
      HARBOUR: Roger. Tug leaves at one three fife zero and needs two five minutes to reach you. Break. Blue Petrel,
      you take the berth I gave Grey Petrel. Grey Petrel, yours is now the next number up.
      VESSEL: Six, roger. And that draught was with empty tanks, add decimal three for today. She's about as long as
      the old pilot boat, if that helps.

      For Grey Petrel at the end of the log, give `call_sign` (string of capitals and digits, no spaces),
      `persons_aboard` (integer), `draught_m` (number), `berth` (integer), `tug_arrives` (string, HH:MM) and `length_m`
      (number). Put null for anything that the log doesn't give.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "call_sign": "MKD49",
          "persons_aboard": 7,
          "draught_m": 2.1,
          "berth": 16,
          "tug_arrives": "14:15",
          "length_m": null
        }
    reference: |
      {
        "call_sign": "MKD49",
        "persons_aboard": 7,
        "draught_m": 2.1,
        "berth": 16,
        "tug_arrives": "14:15",
        "length_m": null
      }
    wrong:
      - |
        {
          "call_sign": "MKD49",
          "persons_aboard": 6,
          "draught_m": 2.1,
          "berth": 6,
          "tug_arrives": "14:15",
          "length_m": null
        }
