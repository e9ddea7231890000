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

func Sync(p Provider, zone string) (Report, error) {
	var report Report
	wanted, err := Parse(zone)
	if err != nil {
		return report, err
	}
	current := p.List()
	sortRecords(current)
	sortRecords(wanted)
	have, want := index(current), index(wanted)

	// Deletions come first: a CNAME cannot be made beside another record.
	for _, r := range current {
		if _, keep := want[r.key()]; keep || r.managedElsewhere() {
			continue
		}
		if report.Deleted == maxDeletes {
			return report, fmt.Errorf("more than %d deletions", maxDeletes)
		}
		if err := p.Delete(r); err != nil {
			return report, err
		}
		report.Deleted++
	}
	for _, r := range wanted {
		if r.managedElsewhere() {
			continue
		}
		if err := checkAlias(r, wanted); err != nil {
			return report, err
		}
		old, exists := have[r.key()]
		if r.TTL == 0 && exists {
			continue
		}
		if r.TTL == 0 {
			r.TTL = defaultTTL
		}
		switch {
		case !exists:
			if err := p.Create(r); err != nil {
				return report, err
			}
			report.Created++
		case old.TTL != r.TTL:
			if err := p.Update(r); err != nil {
				return report, err
			}
			report.Updated++
		}
	}
	return report, nil
}

func checkAlias(r Record, all []Record) error {
	for _, other := range all {
		if r.Type == "CNAME" && other.Name == r.Name && other.key() != r.key() {
			return fmt.Errorf("%s has a CNAME and another record", r.Name)
		}
	}
	return nil
}
