family: resume-with-byte-ranges
dimension: tool_cli_workflow
questions:
  - id: range-header-for-missing-bytes
    title: One Range header for the missing parts of a download
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A file of 50,000 bytes is downloaded in chunks of 4,096 bytes, numbered from 1; the last chunk is shorter. The log,
      oldest line first:

      ```text
      chunks 1, 2, 3 stored
      chunk 4 cut off; its first 1000 bytes stored
      chunk 5 timed out; nothing stored
      chunks 6, 8, 9 stored
      chunk 7 timed out; nothing stored
      chunk 10 cut off; its first 4000 bytes stored
      chunk 3 failed its checksum; discarded
      chunks 7, 11 stored
      chunk 12 cut off; its first 96 bytes stored
      chunk 8 failed its checksum; discarded
      chunk 5 cut off; its first 512 bytes stored
      chunk 9 failed its checksum; discarded
      chunk 8 stored
      ```

      Write one HTTP `Range` header line, name included, that requests every byte that is not stored now and no other. Use
      as few ranges as possible, in the order in which they lie in the file. Any range form that HTTP allows may be used, but
      no position may lie beyond the last byte of the file.

      Reply with that one line only, with no explanation. A code fence round it is allowed.
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:(?i:range: *bytes)=8192-12287 *, *13288-16383 *, *16896-20479 *, *32768-36863 *, *40864-40959 *, *(?:45152-(?:49999)?|-4848))[\s`]*'
      full_match: true
      example: &example |-
        Range: bytes=8192-12287,13288-16383,16896-20479,32768-36863,40864-40959,45152-49999
    reference: *example
    also_right:
      - |
        Range: bytes=8192-12287, 13288-16383, 16896-20479, 32768-36863, 40864-40959, 45152-
      - |
        ```
        range: bytes=8192-12287,13288-16383,16896-20479,32768-36863,40864-40959,-4848
        ```
    wrong:
      - |
        Range: bytes=8192-12288,13288-16384,16896-20480,32768-36864,40864-40960,45152-
      - |
        Range: bytes=8192-12287,13288-20479,32768-36863,40864-40959,45152-49999
