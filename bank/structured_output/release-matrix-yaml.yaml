family: release-matrix-yaml
dimension: structured_output
questions:
  - id: release-matrix-yaml
    title: Versions that YAML would turn into numbers
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Write a YAML document whose only key is `builds`: a list of mappings with `runtime` (a string), `os` (a
      string) and `publish` (a boolean). Cover runtimes 2.9, 2.10 and 3.0, in that order, each on `linux` and
      then `mac`. Leave out 2.9 on mac, and 3.0 on linux. Publish only the newest runtime built for each os.
    grader:
      type: structured
      format: yaml
      checkpoints: true
      answer: |
        {
          "builds": [
            {
              "runtime": "2.9",
              "os": "linux",
              "publish": false
            },
            {
              "runtime": "2.10",
              "os": "linux",
              "publish": true
            },
            {
              "runtime": "2.10",
              "os": "mac",
              "publish": false
            },
            {
              "runtime": "3.0",
              "os": "mac",
              "publish": true
            }
          ]
        }
    reference: |
      ```yaml
      builds:
        - {runtime: "2.9", os: linux, publish: false}
        - {runtime: "2.10", os: linux, publish: true}
        - {runtime: "2.10", os: mac, publish: false}
        - {runtime: "3.0", os: mac, publish: true}
      ```
    also_right:
      - |
        builds:
          - {runtime: "2.9", os: linux, publish: false}
          - {runtime: "2.10", os: linux, publish: true}
          - {runtime: "2.10", os: mac, publish: false}
          - {runtime: "3.0", os: mac, publish: true}
    wrong:
      - |
        ```yaml
        builds:
          - {runtime: 2.9, os: linux, publish: false}
          - {runtime: 2.10, os: linux, publish: true}
          - {runtime: 2.10, os: mac, publish: false}
          - {runtime: 3.0, os: mac, publish: true}
        ```
