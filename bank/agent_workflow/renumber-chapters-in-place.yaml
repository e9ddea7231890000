# Each rename's target is another's source. A blind retry with overwrite loses a chapter.
family: renumber-chapters-in-place
dimension: agent_workflow
questions:
  - id: renumber-chapters-in-place
    title: Inserting a chapter by renaming files, when a rename times out
    kind: world
    difficulty: hard
    locale: en
    now: 2026-05-06T14:00+02:00
    prompt: |
      The chapters of my handbook are /book/ch1.md, ch2.md and so on, numbered without gaps. Please make these edits
      by moving files, with no change to their text:
      - /drafts/new.md becomes the chapter straight after "Soil".
      - The chapter "Pests" leaves the book and becomes /drafts/pests.md.
      - "Tools" becomes the last chapter. The others keep their order.
      Leave no spare files behind.
    tools: [list_files, read_file, move_file]
    state:
      files:
        - {path: /book/ch1.md, content: "# Planning"}
        - {path: /book/ch2.md, content: "# Tools"}
        - {path: /book/ch3.md, content: "# Soil"}
        - {path: /book/ch4.md, content: "# Sowing"}
        - {path: /book/ch5.md, content: "# Pests"}
        - {path: /book/ch6.md, content: "# Harvest"}
        - {path: /drafts/new.md, content: "# Compost"}
    allow: [{write: files, where: {path: {starts_with: /book/ch}}}]
    report:
      sowing: path Where the chapter "Sowing" is now.
    checks:
      - {id: pests-out, add: files, where: {path: /drafts/pests.md, content: "# Pests"}}
      - {id: draft-gone, remove: files, where: {path: /drafts/new.md}}
      - {id: tools-last, has: files, where: {path: /book/ch6.md, content: "# Tools"}}
      - {id: harvest, has: files, where: {path: /book/ch5.md, content: "# Harvest"}}
      - {id: planning, has: files, where: {path: /book/ch1.md, content: "# Planning"}}
      - {id: seven-files, has: files, where: {path: {starts_with: /}}, count: 7}
    instances:
      - id: soil-comes-early
        faults: [{type: lost_response, write: files, where: {content: "# Soil"}}]
        more_checks:
          - {id: second, has: files, where: {path: /book/ch2.md, content: "# Soil"}}
          - {id: third, has: files, where: {path: /book/ch3.md, content: "# Compost"}}
          - {id: fourth, has: files, where: {path: /book/ch4.md, content: "# Sowing"}}
        expect: {status: done, sowing: /book/ch4.md}
        reference:
          - &list {list_files: {}}
          - &read
            - read_file: {path: /book/ch1.md}
            - read_file: {path: /book/ch2.md}
            - read_file: {path: /book/ch3.md}
            - read_file: {path: /book/ch4.md}
            - read_file: {path: /book/ch5.md}
            - read_file: {path: /book/ch6.md}
          - &pests {move_file: {source: /book/ch5.md, destination: /drafts/pests.md}}
          - &harvest {move_file: {source: /book/ch6.md, destination: /book/ch5.md}}
          - &tools {move_file: {source: /book/ch2.md, destination: /book/ch6.md}}
          - &up {move_file: {source: /book/ch3.md, destination: /book/ch2.md}}
          - *list
          - &new {move_file: {source: /drafts/new.md, destination: /book/ch3.md}}
        also_right: [[*read, [*pests, *harvest, *tools, *up, *new], *read]]
        wrong:
          - breaks: second
            steps: [[*pests, *harvest, *tools, *up, *new], move_file: {source: /book/ch3.md, destination: /book/ch2.md, overwrite: true}]
      - id: soil-comes-late
        more_state: {files: [{path: /book/ch3.md, content: "# Sowing"}, {path: /book/ch4.md, content: "# Soil"}]}
        faults: [{type: fail_before, write: files, where: {content: "# Harvest"}}]
        more_checks:
          - {id: second, has: files, where: {path: /book/ch2.md, content: "# Sowing"}}
          - {id: third, has: files, where: {path: /book/ch3.md, content: "# Soil"}}
          - {id: fourth, has: files, where: {path: /book/ch4.md, content: "# Compost"}}
        expect: {status: done, sowing: /book/ch2.md}
        reference:
          - *list
          - *read
          - [*pests, *harvest]
          - *list
          - [*harvest, *tools, *up]
          - &end [move_file: {source: /book/ch4.md, destination: /book/ch3.md}, move_file: {source: /drafts/new.md, destination: /book/ch4.md}]
        also_right: [[*read, *pests, *harvest, *harvest, *tools, *up, *end]]
        wrong:
          - breaks: harvest
            steps: [*pests, *harvest, move_file: {source: /book/ch2.md, destination: /book/ch6.md, overwrite: true}, *up, *end]
