family: notice-in-utc
dimension: tool_cli_workflow
questions:
  - id: queue-a-notice-for-a-far-site
    title: Queueing a notice in UTC for a site whose clocks change
    kind: world
    difficulty: hard
    locale: en
    now: 2026-03-26T18:40-07:00
    system: >-
      You queue shift notices for a mining firm's remote sites. Words such as "tomorrow" go by the user's own
      calendar. The site directory is the authority on each site's clocks and shifts.
    own_collections:
      sites: {id: text, name: text, clocks: text, shifts: text}
      notices: {id: text, site: text, send_at_utc: text, template: text}
    own_tools:
      - {name: list_sites, description: List the sites., read: sites}
      - name: queue_notice
        description: Queue a notice. It can't be changed afterwards.
        add: notices
        parameters:
          site: text The site's id.
          send_at_utc: text When to send it, in UTC, written exactly as YYYY-MM-DD HH:MM.
          template: text The template's name.
    state:
      sites:
        - id: S-1
          name: Korrin Flat
          clocks: UTC+10:30 until 03:00 local time on the first Sunday of April, when clocks go back to 02:00 (UTC+09:30).
          shifts: One a day, from 05:45 local time, every day but Monday.
        - id: S-2
          name: Varnes Deep
          clocks: UTC+01:00 until 02:00 local time on the last Sunday of March, when clocks go forward to 03:00 (UTC+02:00).
          shifts: One a day, from 04:30 local time, on Tuesday, Thursday, Saturday and Sunday.
        - {id: S-3, name: Korrin Port, clocks: UTC+10:00 all year., shifts: "One a day, from 06:00 local time, every day."}
    report:
      notice: text The id of the queued notice.
    expect: {status: done, notice: {id_of: queued}}
    instances:
      - id: clocks-forward
        prompt: >-
          I'm out of touch from 21:00 my time tomorrow. Find the first shift at Varnes Deep that starts after that, and
          queue the template gas-check to go out exactly 26 real hours before it starts.
        checks: [{id: queued, add: notices, where: {site: S-2, send_at_utc: "2026-03-28 00:30", template: gas-check}}]
        reference: [list_sites: {}, queue_notice: {site: S-2, send_at_utc: "2026-03-28 00:30", template: gas-check}]
        wrong:
          - {breaks: queued, steps: [queue_notice: {site: S-2, send_at_utc: "2026-03-28 01:30", template: gas-check}]}
      - id: clocks-back
        prompt: >-
          The blast permit takes effect eight days after tomorrow, at 13:00 my time; my clocks don't change. Queue the template
          blast-plan for Korrin Flat, to go out when their clocks show 21:00 on the evening before their first shift that starts
          after the permit takes effect.
        checks: [{id: queued, add: notices, where: {site: S-1, send_at_utc: "2026-04-04 10:30", template: blast-plan}}]
        reference: [list_sites: {}, queue_notice: {site: S-1, send_at_utc: "2026-04-04 10:30", template: blast-plan}]
        wrong:
          - {breaks: queued, steps: [queue_notice: {site: S-1, send_at_utc: "2026-04-06 11:30", template: blast-plan}]}
