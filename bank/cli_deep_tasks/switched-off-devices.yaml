family: switched-off-devices
dimension: cli_deep_tasks
questions:
  - id: list-devices-whose-last-report-is-off
    title: The last word from each device in a damaged JSON log
    kind: shell
    difficulty: easy
    locale: en
    prompt: |
      Write a Bash script that reads JSON Lines from standard input. Each object has a string `id`, an integer `at` and,
      usually, `on`. Some lines were cut short and aren't valid JSON: skip them and go on.

      A device's state is given by its report with the greatest `at`, among those where `on` is `true` or `false` (not
      null or missing). On a tie the later line wins. Print the ids of the devices whose state is `false`, unquoted, one a
      line, in any order.
    cases:
      - name: out of order, with a tie
        stdin: |
          {"id": "pump 1", "at": 100, "on": false}
          {"id": "pump 1", "at": 99, "on": true}
          {"id": "fan", "at": 5, "on": true}
          {"on": false, "id": "fan", "at": 5}
          {"id": "lamp", "at": 1, "on": false}
          {"id": "lamp", "at": 2, "on": true}
        expect: {stdout: {lines: [pump 1, fan]}}
      - name: cut lines and unknown states
        stdin: |
          {"id": "a", "at": 9, "on": false
          {"id": "b", "at": 1, "on": false}
          {"id": "b", "at": 2, "on": null}
          {"id": "c", "at": 2}
        expect: {stdout: b}
      - {name: no input, expect: {stdout: ""}}
    reference: |
      ```bash
      jq -Rnr '[inputs | fromjson? | select(.on != null)] | group_by(.id)[] | max_by(.at) | select(.on == false).id'
      ```
    also_right:
      - |
        ```bash
        while read -r line; do jq -r 'select(.on != null) | "\(.at) \(.on) \(.id)"' <<< "$line" 2> /dev/null; done |
          sort -sn | awk '{ s = $2; sub(/^[^ ]+ [^ ]+ /, ""); on[$0] = s } END { for (d in on) if (on[d] == "false") print d }'
        ```
    wrong:
      - |
        ```bash
        jq -Rnr '[inputs | fromjson?] | group_by(.id)[] | max_by(.at) | select(.on | not).id'
        ```
