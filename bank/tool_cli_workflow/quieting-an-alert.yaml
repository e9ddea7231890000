family: quieting-an-alert
dimension: tool_cli_workflow
questions:
  - id: choose-how-to-quiet-an-alert
    title: Choosing among three ways to quiet an alert
    kind: world
    difficulty: easy
    locale: en
    now: 2026-05-19T22:35+02:00
    system: You operate a monitoring system. Quiet no more than the user asks for, and for no longer.
    own_collections:
      rules: {id: text, name: text, enabled: boolean=true}
      hosts: {id: text, name: text}
      snoozes: {id: text, rule: text, host: text, seconds: integer}
      windows: {id: text, host: text, minutes: integer}
    own_tools:
      - {name: list_rules, description: List the alert rules., read: rules}
      - {name: list_hosts, description: List the hosts., read: hosts}
      - {name: disable_rule, description: Turn a rule off on every host until someone turns it on., change: rules, parameters: {id: text}, sets: {enabled: false}}
      - name: snooze_alert
        description: Silence one rule on one host, from now.
        add: snoozes
        parameters: {rule: text The rule's id., host: text The host's id., seconds: integer For how long.}
      - name: start_maintenance
        description: Silence every rule on one host, present and future, from now.
        add: windows
        parameters: {host: text The host's id., minutes: integer For how long.}
    state:
      rules: [{id: R-11, name: Disk nearly full}, {id: R-12, name: Disk slow}, {id: R-13, name: Host unreachable}]
      hosts: [{id: H-2, name: archive-1}, {id: H-1, name: archive-2}, {id: H-7, name: archive-2-standby}]
    report:
      silence: text The id of the silence that was made.
    expect: {status: done, silence: {id_of: quiet}}
    instances:
      - id: one-rule
        prompt: The backup makes the disk on archive-2 sluggish and I keep being paged for it. Stop that until quarter past one tonight. I still want to hear if it fills up.
        checks: [{id: quiet, add: snoozes, where: {rule: R-12, host: H-1, seconds: 9600}}]
        reference: [[list_rules: {}, list_hosts: {}], snooze_alert: {rule: R-12, host: H-1, seconds: 9600}]
        wrong: [{breaks: quiet, steps: [snooze_alert: {rule: R-12, host: H-1, seconds: 160}]}]
      - id: whole-host
        prompt: I'm rebuilding archive-1 and adding new alert rules as I go. I want no pages of any kind about it until ten to seven tomorrow morning.
        checks: [{id: quiet, add: windows, where: {host: H-2, minutes: 495}}]
        reference: [list_hosts: {}, start_maintenance: {host: H-2, minutes: 495}]
        wrong: [{breaks: quiet, steps: [start_maintenance: {host: H-1, minutes: 495}]}]
