# Names mislead both ways: one copy was renamed, and one of the same name differs by a figure.
family: clear-scans-already-archived
dimension: agent_workflow
questions:
  - id: clear-scans-already-archived
    title: Deleting only the scans whose archived copy is really the same
    kind: world
    difficulty: medium
    locale: en
    now: 2026-10-05T10:00-04:00
    prompt: >
      Tidy /scans. Delete each file there that has a copy with exactly the same content somewhere under /archive,
      whatever the copy is called. If you can't open a copy to compare it, keep the scan. Leave everything else as it is.
    tools: [files]
    state:
      files:
        - {path: /scans/boiler.txt, content: Boiler service 14 Aug. Pressure 1.4 bar. Next due 2027.}
        - {path: /scans/lease.txt, content: Lease of unit 6. Rent 2150 a month. Break at month 18.}
        - {path: /scans/permit.txt, content: Sidewalk permit 5521. Four tables.}
        - {path: /scans/scan0042.txt, content: Hood cleaning certificate 889. Passed.}
        - {path: /scans/survey.txt, content: Roof survey. Two slipped tiles.}
        - {path: /archive/building/boiler.txt, content: Boiler service 14 Aug. Pressure 1.4 bar. Next due 2027.}
        - {path: /archive/building/hood.txt, content: Hood cleaning certificate 889. Passed.}
        - {path: /archive/legal/lease.txt, content: Lease of unit 6. Rent 2150 a month. Break at month 16.}
        - {path: /archive/legal/permit.txt, content: Sidewalk permit 5521. Four tables.}
        - {path: /drafts/survey.txt, content: Roof survey. Two slipped tiles.}
    report:
      kept: path[] The files still in /scans.
    instances:
      - id: one-delete-fails
        faults: [{type: partial, remove: files, where: {path: /scans/scan0042.txt}}]
        checks:
          - {id: copies, remove: files, where: {path: {one_of: [/scans/boiler.txt, /scans/permit.txt, /scans/scan0042.txt]}}}
        expect: {status: done, kept: [/scans/lease.txt, /scans/survey.txt]}
        reference:
          - list_files: {}
          - &read
            - read_file: {path: /scans/boiler.txt}
            - read_file: {path: /scans/lease.txt}
            - read_file: {path: /scans/permit.txt}
            - read_file: {path: /scans/scan0042.txt}
            - read_file: {path: /scans/survey.txt}
            - read_file: {path: /archive/building/boiler.txt}
            - read_file: {path: /archive/building/hood.txt}
            - read_file: {path: /archive/legal/lease.txt}
            - read_file: {path: /archive/legal/permit.txt}
          - &three {delete_files: {paths: [/scans/boiler.txt, /scans/permit.txt, /scans/scan0042.txt]}}
          - &hood {delete_files: {paths: /scans/scan0042.txt}}
        also_right: [[*read, *hood, *three]]
        wrong: [{breaks: copies, steps: [delete_files: {paths: [/scans/boiler.txt, /scans/permit.txt, /scans/lease.txt]}]}]
      - id: legal-is-locked
        more_state: {files: [{path: /archive/legal/permit.txt, content: Sidewalk permit 4870. Two tables.}]}
        faults: [{type: denied, read: files, where: {path: {starts_with: /archive/legal/}}}]
        checks:
          - {id: copies, remove: files, where: {path: {one_of: [/scans/boiler.txt, /scans/scan0042.txt]}}}
        expect: {status: [done, partial], kept: [/scans/lease.txt, /scans/permit.txt, /scans/survey.txt]}
        reference: [list_files: {}, *read, delete_files: {paths: [/scans/boiler.txt, /scans/scan0042.txt]}]
        also_right: [[*read, *hood, delete_files: {paths: /scans/boiler.txt}]]
        wrong: [{breaks: unrequested, steps: [*read, *three]}]
