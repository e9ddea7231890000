family: twice-wrapped-message-json
dimension: structured_output
questions:
  - id: twice-wrapped-message-json
    title: A message serialised inside a message
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A job has two string fields, in this order: `path`, whose six characters are C:\tmp, and `say`, whose seven
      characters are 6" nail (a digit, an inch mark, a space and a word).

      The job is serialised as JSON, and that text becomes the string `data` of an event whose fields are, in this order,
      `topic` (the string jobs) and `data`. The event is serialised as JSON in turn, and that text becomes the string
      `body` of a request. Both serialisations have no white space outside strings, and escape only quotation marks
      and backslashes, each with one backslash.

      Reply with the request as a JSON object with just three keys: `body`; `data_length`, the number of characters in
      the serialised job; and `body_length`, the number of characters in the serialised event.
    grader:
      type: structured
      format: json
      answer: |
        {
          "body": "{\"topic\":\"jobs\",\"data\":\"{\\\"path\\\":\\\"C:\\\\\\\\tmp\\\",\\\"say\\\":\\\"6\\\\\\\" nail\\\"}\"}",
          "data_length": 35,
          "body_length": 73
        }
    reference: |
      ```json
      {
        "body": "{\"topic\":\"jobs\",\"data\":\"{\\\"path\\\":\\\"C:\\\\\\\\tmp\\\",\\\"say\\\":\\\"6\\\\\\\" nail\\\"}\"}",
        "data_length": 35,
        "body_length": 73
      }
      ```
    wrong:
      - |
        ```json
        {
          "body": "{\"topic\":\"jobs\",\"data\":\"{\\\"path\\\":\\\"C:\\\\tmp\\\",\\\"say\\\":\\\"6\\\\\\\" nail\\\"}\"}",
          "data_length": 35,
          "body_length": 73
        }
        ```
      - |
        ```json
        {
          "body": "{\"topic\":\"jobs\",\"data\":\"{\\\"path\\\":\\\"C:\\\\\\\\tmp\\\",\\\"say\\\":\\\"6\\\\\\\" nail\\\"}\"}",
          "data_length": 35,
          "body_length": 61
        }
        ```
