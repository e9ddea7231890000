family: vet-voicemail-card
dimension: data_extraction
questions:
  - id: vet-voicemail-card
    title: A patient card from a voicemail
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      A vet's voicemail, transcribed:

      "Hello, it's Imke Dorran, about my rabbit, Biscuit. Not Pepper, that's the cat, you saw her in May. He's
      four, no, sorry, he turned five last week. My client number is zero zero eight one seven. I haven't
      weighed him. Pepper was 3.9 kilos, if that's what your note says. He isn't on any medicine."

      Fill in the card for the animal that the call is about: `animal_name` (string), `age_years` (number),
      `client_number` (string of digits), `weight_kg` (number, or null if not stated), `on_medicine` (boolean).
      Reply with one JSON object that has exactly these keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "animal_name": "Biscuit",
          "age_years": 5,
          "client_number": "00817",
          "weight_kg": null,
          "on_medicine": false
        }
    reference: |
      {
        "animal_name": "Biscuit",
        "age_years": 5,
        "client_number": "00817",
        "weight_kg": null,
        "on_medicine": false
      }
    also_right:
      - |
        ```json
        {
          "on_medicine": false,
          "weight_kg": null,
          "client_number": "00817",
          "age_years": 5,
          "animal_name": "Biscuit"
        }
        ```
    wrong:
      - |
        {
          "animal_name": "Biscuit",
          "age_years": 5,
          "client_number": "00817",
          "weight_kg": 3.9,
          "on_medicine": false
        }
