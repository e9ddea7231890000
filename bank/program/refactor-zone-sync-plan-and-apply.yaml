family: refactor-zone-sync-plan-and-apply
dimension: program
questions:
  - id: refactor-zone-sync-plan-and-apply
    title: Splitting a DNS sync into a plan and its application
    kind: code
    form: long
    difficulty: hard
    locale: en
    language: go
    prompt: |
      `Sync` decides on changes and makes them in one go, so nobody can review them first. Split it in two:

      ```go
      type Change struct {
      	Action string // "delete", "update" or "create"
      	Record Record // as it will be; for a delete, as it was
      }

      func Plan(current []Record, zone string) ([]Change, error)
      func Apply(p Provider, changes []Change) error
      ```

      - `Plan` is pure, and leaves `current` as it is. It returns exactly the writes that `Sync` makes today for a provider
        holding `current`, in the same order. If `Sync` would refuse the zone for any reason, it returns an error.
      - `Apply` makes the changes in order. If a write fails, it undoes those that it made, newest first, with one write each, and
        returns an error for which `errors.Is` finds the first failure. If an undo fails too, it goes on with the others. An
        undone update has its former TTL again; `Apply` may call `List` once to learn that.
      - `Sync` keeps its signature and report, and uses the two. So it now writes nothing when it refuses a zone, and rolls back
        when a write fails. With an error, it returns an empty report.

      Keep the other exported names as they are.
    files: {$folder: before}
    entry: sync.go
    prelude: |
      func tRecords(text string) []Record {
      	records, _ := Parse(text)
      	return records
      }

      func tPlan(current, text string) []string {
      	changes, err := Plan(tRecords(current), text)
      	if err != nil {
      		return []string{"refused"}
      	}
      	var lines []string
      	for _, c := range changes {
      		lines = append(lines, c.Action+" "+c.Record.String())
      	}
      	return lines
      }

      const tHeld = "z TXT old 60\nm TXT x 60"
      const tZone = "n TXT y\nm TXT x 90\na TXT w"
    tests:
      - name: updates and creations stay interleaved
        call: |-
          tPlan(tHeld, tZone)
        expect: [delete z TXT old 60, create a TXT w 300, update m TXT x 90, create n TXT y 300]
      - name: a TTL left out and records managed elsewhere
        call: |-
          tPlan("m TXT x 60\n@ NS one 60\n_acme TXT t 5", "m TXT x\n@ NS two")
        expect: []
      - name: the limit on deletions
        call: |-
          [][]string{tPlan("a A 1 5\nb A 1 5\nc A 1 5\nd A 1 5", ""), tPlan("c A 1 5\nb A 1 5\na A 1 5\n@ NS n 5", "")}
        expect: [[refused], [delete a A 1 5, delete b A 1 5, delete c A 1 5]]
      - name: planning leaves its input alone
        setup: |
          current := tRecords(tHeld)
          Plan(current, tZone)
        call: |-
          current[0].Name
        expect: z
      - name: a refused zone writes nothing
        setup: |
          m := NewMemory(tRecords(tHeld))
          _, err := Sync(m, "www CNAME a\nwww TXT b")
        call: |-
          []any{err != nil, len(m.Log)}
        expect: [true, 0]
      - name: the report is as before
        setup: |
          report, _ := Sync(NewMemory(tRecords(tHeld)), tZone)
        call: |-
          report.String()
        expect: "-1 ~1 +2"
      - name: a failure is rolled back
        setup: |
          m := NewMemory(tRecords(tHeld))
          m.FailAt = map[int]bool{4: true}
          report, err := Sync(m, tZone)
        call: |-
          []any{errors.Is(err, ErrRejected), report.String(), m.Log[4:]}
        expect: [true, "-0 ~0 +0", ["~m TXT x 60", "-a TXT w 300", "+z TXT old 60"]]
      - name: a failed undo does not stop the rest
        setup: |
          m := NewMemory(tRecords(tHeld))
          m.FailAt = map[int]bool{3: true, 4: true}
          changes, _ := Plan(m.List(), tZone)
          Apply(m, changes)
        call: |-
          m.Log[3:]
        expect: ["-a TXT w 300", "+z TXT old 60"]
      - name: two updates of one record are undone
        setup: |
          m := NewMemory(tRecords("m TXT x 60"))
          m.FailAt = map[int]bool{3: true}
          to := func(ttl int) Change { return Change{Action: "update", Record: Record{"m", "TXT", "x", ttl}} }
          Apply(m, []Change{to(70), to(80), to(90)})
        call: |-
          m.Log[3:]
        expect: ["~m TXT x 70", "~m TXT x 60"]
    reference: {$folder: after}
    also_right:
      - sync.go: {$file: other-1/sync.go}
    wrong:
      - sync.go: {$file: wrong-1/sync.go}
      - sync.go: {$file: wrong-2/sync.go}
