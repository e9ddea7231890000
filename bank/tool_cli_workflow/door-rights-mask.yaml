family: door-rights-mask
dimension: tool_cli_workflow
questions:
  - id: door-rights-as-a-bit-mask
    title: Changing door rights that are stored as a bit mask
    kind: world
    difficulty: medium
    locale: en
    now: 2026-06-23T09:15+01:00
    system: You manage a laboratory's door badges. Change only the rights that you are asked to change.
    own_collections:
      doors: {name: text, bit: integer}
      badges: {id: text, holder: text, mask: integer}
    own_tools:
      - {name: list_doors, description: "List the doors. A badge opens a door if that bit of its mask is set; bit 0 is the lowest.", read: doors}
      - {name: find_badges, description: List badges., read: badges, parameters: {query: "text?"}}
      - {name: set_mask, description: Replace a badge's whole mask., change: badges, parameters: {id: text, mask: integer In decimal.}}
    state:
      doors:
        - {name: Lobby, bit: 0}
        - {name: Cold room, bit: 3}
        - {name: Workshop, bit: 4}
        - {name: Loading bay, bit: 6}
        - {name: Solvent store, bit: 7}
        - {name: Server room, bit: 9}
        - {name: Roof, bit: 10}
        - {name: Archive, bit: 12}
      badges:
        - {id: B-31, holder: Imke Dravers, mask: 4697}
        - {id: B-32, holder: Tomas Welling, mask: 1233}
        - {id: B-33, holder: Tomas Wellner, mask: 4745}
    report:
      doors: text[] The names of all the doors that the changed badge opens afterwards.
    instances:
      - id: grant-and-revoke
        prompt: Imke needs to get into the cold room and the solvent store, and must not get onto the roof or into the server room.
        checks: [{id: mask, change: badges, where: {id: B-31}, to: {mask: 4313}}]
        expect: {status: done, doors: [Lobby, Cold room, Workshop, Loading bay, Solvent store, Archive]}
        reference: [[list_doors: {}, find_badges: {query: Imke}], set_mask: {id: B-31, mask: 4313}]
        wrong: [{breaks: mask, steps: [set_mask: {id: B-31, mask: 3297}]}]
      - id: cover-for-a-colleague
        prompt: Tomas Welling is covering for Imke. Add every door that she can open to his badge, apart from the archive.
        checks: [{id: mask, change: badges, where: {id: B-32}, to: {mask: 1753}}]
        expect: {status: done, doors: [Lobby, Cold room, Workshop, Loading bay, Solvent store, Server room, Roof]}
        reference: [[list_doors: {}, find_badges: {}], set_mask: {id: B-32, mask: 1753}]
        wrong: [{breaks: mask, steps: [set_mask: {id: B-32, mask: 1834}]}]
