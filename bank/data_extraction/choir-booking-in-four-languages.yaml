family: choir-booking-in-four-languages
dimension: data_extraction
questions:
  - id: choir-booking-in-four-languages
    title: A hotel booking made in four languages
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A guesthouse got these messages, in order, from the organisers of one choir trip. Later ones overrule earlier ones.

      Jo: We'd like 6 double rooms and 3 singles, arriving on 14 May 2027 for four nights. Dinner on the first evening
      at seven, please. Two of us are vegetarian.

      Henrike: Kleine Änderung: Wir kommen einen Tag später, der Abreisetag bleibt aber gleich. Das Abendessen bitte
      erst um halb neun. Einen Parkplatz brauchen wir eventuell, das klären wir noch.

      Maëlle : Deux des personnes en chambre individuelle vont finalement partager une double, en plus de celles déjà
      réservées. Et je ne mange plus de viande ni de poisson non plus ; Jo ne m'avait pas comptée.

      Íñigo: Al final viene también el conductor, que necesita su propia habitación individual y come de todo. Lo de
      quedarnos una noche más, que les comenté por teléfono, queda descartado.

      Jo: All correct, but bring that dinner forward a quarter of an hour from what Henrike said. Every bed is taken.

      Give `arrival` and `departure` (strings, YYYY-MM-DD), `doubles`, `singles`, `guests` and `vegetarians` (integers;
      a double sleeps two, and everyone who stays is a guest), `dinner` (string, 24-hour HH:MM) and `needs_parking` (boolean, or null if undecided).
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "arrival": "2027-05-15",
          "departure": "2027-05-18",
          "doubles": 7,
          "singles": 2,
          "guests": 16,
          "vegetarians": 3,
          "dinner": "20:15",
          "needs_parking": null
        }
    reference: |
      {
        "arrival": "2027-05-15",
        "departure": "2027-05-18",
        "doubles": 7,
        "singles": 2,
        "guests": 16,
        "vegetarians": 3,
        "dinner": "20:15",
        "needs_parking": null
      }
    wrong:
      - |
        {
          "arrival": "2027-05-15",
          "departure": "2027-05-19",
          "doubles": 7,
          "singles": 2,
          "guests": 16,
          "vegetarians": 3,
          "dinner": "21:15",
          "needs_parking": null
        }
