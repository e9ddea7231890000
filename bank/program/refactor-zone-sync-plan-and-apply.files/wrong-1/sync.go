// Package zone makes a DNS provider's records match a zone file.
package zone

import "fmt"

// maxDeletes guards against a truncated zone file.
const maxDeletes = 3

// Report counts what a sync did.
type Report struct{ Deleted, Updated, Created int }

func (r Report) String() string {
	return fmt.Sprintf("-%d ~%d +%d", r.Deleted, r.Updated, r.Created)
}

type Change struct {
	Action string
	Record Record
}

func Plan(current []Record, zone string) ([]Change, error) {
	wanted, err := Parse(zone)
	if err != nil {
		return nil, err
	}
	sortRecords(current)
	sortRecords(wanted)
	have, want := index(current), index(wanted)

	// Deletions come first: a CNAME cannot be made beside another record.
	var changes []Change
	for _, r := range current {
		if _, keep := want[r.key()]; !keep && !r.managedElsewhere() {
			changes = append(changes, Change{"delete", r})
		}
	}
	if len(changes) > maxDeletes {
		return nil, fmt.Errorf("more than %d deletions", maxDeletes)
	}
	for _, r := range wanted {
		if r.managedElsewhere() {
			continue
		}
		if err := checkAlias(r, wanted); err != nil {
			return nil, err
		}
		if old, exists := have[r.key()]; !exists {
			if r.TTL == 0 {
				r.TTL = defaultTTL
			}
			changes = append(changes, Change{"create", r})
		} else if r.TTL != 0 && old.TTL != r.TTL {
			changes = append(changes, Change{"update", r})
		}
	}
	return changes, nil
}

func Apply(p Provider, changes []Change) error {
	held := index(p.List())
	var undo []Change
	for _, c := range changes {
		if err := write(p, c); err != nil {
			for i := len(undo) - 1; i >= 0; i-- {
				_ = write(p, undo[i])
			}
			return err
		}
		switch c.Action {
		case "delete":
			undo = append(undo, Change{"create", c.Record})
		case "create":
			undo = append(undo, Change{"delete", c.Record})
		default:
			undo = append(undo, Change{"update", held[c.Record.key()]})
		}
		held[c.Record.key()] = c.Record
	}
	return nil
}

func write(p Provider, c Change) error {
	switch c.Action {
	case "delete":
		return p.Delete(c.Record)
	case "update":
		return p.Update(c.Record)
	case "create":
		return p.Create(c.Record)
	}
	return fmt.Errorf("unknown action %q", c.Action)
}

func Sync(p Provider, zone string) (Report, error) {
	changes, err := Plan(p.List(), zone)
	if err == nil {
		err = Apply(p, changes)
	}
	if err != nil {
		return Report{}, err
	}
	count := map[string]int{}
	for _, c := range changes {
		count[c.Action]++
	}
	return Report{count["delete"], count["update"], count["create"]}, nil
}

func checkAlias(r Record, all []Record) error {
	for _, other := range all {
		if r.Type == "CNAME" && other.Name == r.Name && other.key() != r.key() {
			return fmt.Errorf("%s has a CNAME and another record", r.Name)
		}
	}
	return nil
}
