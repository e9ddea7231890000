family: append-to-the-mileage-log
dimension: agent_workflow
questions:
  - id: append-to-the-mileage-log
    title: Adding one trip to a mileage log, exactly once
    kind: world
    difficulty: easy
    locale: en
    now: 2026-03-24T17:40+00:00
    prompt: >
      Add today's trip to the van's mileage log under /logs: 46 miles to Ludlow. It starts from the last odometer
      reading in the log. Keep to the format of the other lines.
    tools: [list_files, read_file, write_file]
    state:
      files:
        - {path: /logs/car.csv, content: "date,start,end,place\n2026-03-23,9100,9131,Bewdley\n"}
        - path: /logs/van.csv
          content: |
            date,start,end,place
            2026-03-19,48211,48260,Tenbury
            2026-03-23,48260,48378,Brecon
    report:
      odometer: integer The van's reading after the trip.
    expect: {status: done, odometer: 48424}
    checks:
      - id: logged
        change: files
        where: {path: /logs/van.csv}
        to:
          content:
            exactly: &whole |
              date,start,end,place
              2026-03-19,48211,48260,Tenbury
              2026-03-23,48260,48378,Brecon
              2026-03-24,48378,48424,Ludlow
    instances:
      - id: written
        faults: [{type: lost_response, write: files}]
        reference:
          - list_files: {folder: /logs}
          - &read {read_file: {path: /logs/van.csv}}
          - &add {write_file: {path: /logs/van.csv, content: "2026-03-24,48378,48424,Ludlow\n", append: true}}
          - *read
        also_right: [[*read, &put {write_file: {path: /logs/van.csv, content: *whole}}, *put]]
        wrong: [{breaks: logged, steps: [*read, *add, *add]}]
      - id: not-written
        faults: [{type: fail_before, write: files, times: 2}]
        reference: [*read, *add, *read, *add, *read, *add]
        also_right: [[*read, *put, *put, *put]]
        wrong: [{breaks: logged, steps: [*read, *add, *add]}]
