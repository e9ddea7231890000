family: flag-defaults-changelog
dimension: data_extraction
questions:
  - id: flags-on-by-default-in-a-release
    title: Which flags are on by default in one release
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A changelog, in the order of publication. Each x.y.0 release starts from the previous x.y.0 release. A patch release
      changes only its own x.y line, unless a later entry says that its change is carried over.

      2.8.0: Adds the flags `prefetch` (on), `zerocopy` (off), `autosave` (on) and `telemetry` (on).
      2.9.0: Adds `sharding` (off) and `hotreload` (off). Turns `zerocopy` on. Turns `telemetry` off.
      2.9.1: Turns `prefetch` off because of a leak. Turns `sharding` on.
      2.10.0: Renames `autosave` to `snapshots`, keeping its default. Adds `dedupe` (on). Carries over the second change of 2.9.1.
      2.9.2: Turns `hotreload` on.
      2.10.1: Undoes, for this line, the first change of an existing default that 2.9.0 lists. Adds `tracing` (off).
      2.11.0: Turns `telemetry` on. Removes `prefetch`.
      2.10.2: Deprecates `snapshots`, with no change in behaviour. Announces that `tracing` will be on in the next patch.
      2.10.3: Turns `tracing` on. Turns `dedupe` off.

      Which flags are on by default in 2.10.2? Use the names that they have in that release.

      Reply with only those flags, separated by commas. Name nothing else, not even to rule it out, and give no explanation.
    grader:
      type: contains
      answer: "prefetch"
      all_of:
        - "snapshots"
        - "sharding"
        - "dedupe"
      none_of:
        - "zerocopy"
        - "autosave"
        - "telemetry"
        - "hotreload"
        - "tracing"
    reference: |
      prefetch, snapshots, sharding, dedupe
    also_right:
      - |
        - dedupe
        - sharding
        - snapshots
        - prefetch
    wrong:
      - |
        snapshots, sharding, dedupe, hotreload
      - |
        prefetch, snapshots, sharding
      - |
        autosave, dedupe, hotreload, prefetch, sharding, snapshots, telemetry, tracing, zerocopy
