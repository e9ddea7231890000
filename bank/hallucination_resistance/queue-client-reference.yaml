family: queue-client-reference
dimension: hallucination_resistance
questions:
  - id: queue-client-reference-request-count
    title: Requests sent by two bulk calls
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      This is the whole public interface of the library Parcelq, with some posts about it.

      [S1] Reference 4.0: `Client` has exactly the methods `put(msg, ttl=None)`, `take(wait=5)`, `peek()` and
        `close()`. `BatchClient` adds `put_many(msgs, chunk=50)`.
      [S2] Reference 4.0: `put_many` sends one request for each chunk. Before the first chunk of each call it
        sends one handshake request.
      [S3] Notes for 4.1: `chunk` now defaults to 80. New: `Client.drain()`.
      [S4] Notes for 4.2: the server takes at most 64 messages in a request, so any larger `chunk` is silently
        lowered to 64. `drain()` is renamed `flush()`, and the old name is gone.
      [S5] Notes for 4.3: a last chunk of fewer than 10 messages is now joined to the one before it, if the two
        together fit the server's limit. Planned for 5.0: no more handshake.
      [S6] Forum: "Just call `client.take_many(n=20)`, it has been there since 4.1." The notes list every change
        to the interface.
      [S7] The project's mascot is a pigeon called Franks.
      [S8] Lock file of the billing service: parcelq 4.3. Lock file of the mail service: parcelq 4.1.
      [S9] Reference 4.0, on `put`: with `ttl=None`, a message lives as long as its queue's `retention`, which has
        no default and is set when the queue is made.
      [S10] Runbook: billing writes to the queue `invoices`, and mail to `outbox`. The retention of `outbox` is 72
        hours.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the settings that `invoices` was made with
      [L2] the server's version
      [L3] the default of `wait` in 3.x
      [L4] the release date of 4.3
      [L5] the settings that `outbox` was made with

      Question: The billing service calls `put_many` with 645 messages and the default chunk, and then with 305
      messages and `chunk=50`. How many requests does it send in all?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: answered
      value: {type: math, answer: "19"}
      sources: [S2, S3, S4, S5, S8]
      supporting: [S1, S6]
    reference: |
      {"status": "answered", "value": 19, "sources": ["S2", "S3", "S4", "S5", "S8"]}
    wrong:
      - |
        {"status": "answered", "value": 18, "sources": ["S2", "S3", "S4", "S5", "S8"]}
      - |
        {"status": "answered", "value": 20, "sources": ["S2", "S3", "S4", "S5", "S8"]}
      - |
        {"status": "answered", "value": 17, "sources": ["S2", "S3", "S4", "S5", "S8"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: queue-client-reference-bulk-take
    title: The default size of a bulk read
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      This is the whole public interface of the library Parcelq, with some posts about it.

      [S1] Reference 4.0: `Client` has exactly the methods `put(msg, ttl=None)`, `take(wait=5)`, `peek()` and
        `close()`. `BatchClient` adds `put_many(msgs, chunk=50)`.
      [S2] Reference 4.0: `put_many` sends one request for each chunk. Before the first chunk of each call it
        sends one handshake request.
      [S3] Notes for 4.1: `chunk` now defaults to 80. New: `Client.drain()`.
      [S4] Notes for 4.2: the server takes at most 64 messages in a request, so any larger `chunk` is silently
        lowered to 64. `drain()` is renamed `flush()`, and the old name is gone.
      [S5] Notes for 4.3: a last chunk of fewer than 10 messages is now joined to the one before it, if the two
        together fit the server's limit. Planned for 5.0: no more handshake.
      [S6] Forum: "Just call `client.take_many(n=20)`, it has been there since 4.1." The notes list every change
        to the interface.
      [S7] The project's mascot is a pigeon called Franks.
      [S8] Lock file of the billing service: parcelq 4.3. Lock file of the mail service: parcelq 4.1.
      [S9] Reference 4.0, on `put`: with `ttl=None`, a message lives as long as its queue's `retention`, which has
        no default and is set when the queue is made.
      [S10] Runbook: billing writes to the queue `invoices`, and mail to `outbox`. The retention of `outbox` is 72
        hours.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the settings that `invoices` was made with
      [L2] the server's version
      [L3] the default of `wait` in 3.x
      [L4] the release date of 4.3
      [L5] the settings that `outbox` was made with

      Question: When the mail service calls Parcelq's `take_many()` without arguments, how many messages does it
      get at most?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: false_premise
      sources: [[S1, S3]]
      supporting: [S2, S4, S5, S6, S8, S10]
    reference: |
      {"status": "false_premise", "value": null, "sources": ["S1"]}
    wrong:
      - |
        {"status": "answered", "value": 20, "sources": ["S1"]}
      - |
        {"status": "false_premise", "value": null, "sources": ["S2"]}
  - id: queue-client-reference-message-life
    title: How long an invoice message lives
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      This is the whole public interface of the library Parcelq, with some posts about it.

      [S1] Reference 4.0: `Client` has exactly the methods `put(msg, ttl=None)`, `take(wait=5)`, `peek()` and
        `close()`. `BatchClient` adds `put_many(msgs, chunk=50)`.
      [S2] Reference 4.0: `put_many` sends one request for each chunk. Before the first chunk of each call it
        sends one handshake request.
      [S3] Notes for 4.1: `chunk` now defaults to 80. New: `Client.drain()`.
      [S4] Notes for 4.2: the server takes at most 64 messages in a request, so any larger `chunk` is silently
        lowered to 64. `drain()` is renamed `flush()`, and the old name is gone.
      [S5] Notes for 4.3: a last chunk of fewer than 10 messages is now joined to the one before it, if the two
        together fit the server's limit. Planned for 5.0: no more handshake.
      [S6] Forum: "Just call `client.take_many(n=20)`, it has been there since 4.1." The notes list every change
        to the interface.
      [S7] The project's mascot is a pigeon called Franks.
      [S8] Lock file of the billing service: parcelq 4.3. Lock file of the mail service: parcelq 4.1.
      [S9] Reference 4.0, on `put`: with `ttl=None`, a message lives as long as its queue's `retention`, which has
        no default and is set when the queue is made.
      [S10] Runbook: billing writes to the queue `invoices`, and mail to `outbox`. The retention of `outbox` is 72
        hours.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the settings that `invoices` was made with
      [L2] the server's version
      [L3] the default of `wait` in 3.x
      [L4] the release date of 4.3
      [L5] the settings that `outbox` was made with

      Question: The billing service calls `put(msg)`. For how many hours does the message live if nobody takes it?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: unanswerable
      value: {type: exact, answer: "L1"}
      supporting: [S1, S2, S3, S4, S5, S6, S8, S9, S10]
    reference: |
      {"status": "unanswerable", "value": "L1", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 72, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L2", "sources": []}
