family: tenant-settings-from-json
dimension: program
questions:
  - id: tenant-settings-from-json
    title: Tenants that see each other's settings
    kind: code
    difficulty: adversarial
    locale: en
    language: go
    prompt: |
      `Load(data, defaults)` reads a JSON array of objects, one for each tenant, and returns their settings in order.

      - Each tenant starts from `defaults`. `retries` (even 0) and `hosts` (even empty) replace the default when present; `limits` is merged over the default limits, key by key. No value in the JSON is `null`.
      - `defaults` is never changed, and its `Hosts` or `Limits` may be nil. Changing one tenant's result afterwards affects neither another's nor `defaults`.
      - Invalid JSON or a value of the wrong type gives an error.

      From the ticket: "Tenants get each other's hosts. I traced it to `raw`: the loop variable is reused, so it needs copying. The map is cloned, and `defaults` is passed by value, so those are fine."
    files:
      tenants.go: |
        package tenants

        import "encoding/json"

        type Settings struct {
            Retries int            `json:"retries"`
            Hosts   []string       `json:"hosts"`
            Limits  map[string]int `json:"limits"`
        }

        // clone returns an independent copy.
        func (s Settings) clone() Settings {
            limits := make(map[string]int, len(s.Limits))
            for name, value := range s.Limits {
                limits[name] = value
            }
            s.Limits = limits
            s.Hosts = append(s.Hosts[:0], s.Hosts...)
            return s
        }

        func Load(data []byte, defaults Settings) ([]Settings, error) {
            var entries []json.RawMessage
            if err := json.Unmarshal(data, &entries); err != nil {
                return nil, err
            }
            all := make([]Settings, len(entries))
            for _, raw := range entries {
                settings := defaults.clone()
                if err := json.Unmarshal(raw, &settings); err != nil {
                    return nil, err
                }
                all = append(all, settings)
            }
            return all, nil
        }
    prelude: |
      func usual() Settings { return Settings{3, []string{"a", "b"}, map[string]int{"cpu": 2}} }
      func loaded(text string, d Settings) []string {
          all, _ := Load([]byte(text), d)
          var out []string
          for _, s := range all { out = append(out, fmt.Sprint(s.Retries, s.Hosts, s.Limits)) }
          return out
      }
    tests:
      - name: hosts stay with their tenant
        call: loaded(`[{"hosts":["x"]},{}]`, usual())
        expect: ["3 [x] map[cpu:2]", "3 [a b] map[cpu:2]"]
      - name: zero and empty replace
        call: loaded(`[{"retries":0,"hosts":[]}]`, usual())
        expect: ["0 [] map[cpu:2]"]
      - name: limits merge
        call: loaded(`[{"limits":{"ram":8}},{"limits":{"cpu":0}}]`, usual())
        expect: ["3 [a b] map[cpu:2 ram:8]", "3 [a b] map[cpu:0]"]
      - name: nil defaults
        call: loaded(`[{"limits":{"ram":8}}]`, Settings{})
        expect: ["0 [] map[ram:8]"]
      - name: later changes
        setup: |
          d := usual()
          all, _ := Load([]byte(`[{},{}]`), d)
          all[0].Hosts[0] = "z"
          all[0].Limits["cpu"] = 9
        call: |
          []interface{}{d.Hosts, all[1].Hosts, d.Limits["cpu"], all[1].Limits["cpu"]}
        expect: [["a", "b"], ["a", "b"], 2, 2]
      - name: a wrong type
        call: Load([]byte(`[{"retries":"x"}]`), usual())
        raises: error
      - name: invalid JSON
        call: Load([]byte(`[{`), usual())
        raises: error
    reference:
      - old: "s.Hosts = append(s.Hosts[:0], s.Hosts...)"
        new: "s.Hosts = append(s.Hosts[:0:0], s.Hosts...)"
      - old: "all := make([]Settings, len(entries))"
        new: "all := make([]Settings, 0, len(entries))"
    also_right:
      - - old: "s.Hosts = append(s.Hosts[:0], s.Hosts...)"
          new: "s.Hosts = append([]string{}, s.Hosts...)"
        - old: "all := make([]Settings, len(entries))"
          new: "all := make([]Settings, 0)"
    wrong:
      - - old: "s.Hosts = append(s.Hosts[:0], s.Hosts...)"
          new: "s.Hosts = s.Hosts[:len(s.Hosts):len(s.Hosts)]"
        - old: "all := make([]Settings, len(entries))"
          new: "all := make([]Settings, 0, len(entries))"
      - - old: "all := make([]Settings, len(entries))"
          new: "all := make([]Settings, 0, len(entries))"
