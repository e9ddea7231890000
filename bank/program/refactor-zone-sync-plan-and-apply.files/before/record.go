package zone

import (
	"fmt"
	"sort"
	"strings"
)

const defaultTTL = 300

// Record is identified by its name, type and value.
type Record struct {
	Name, Type, Value string
	TTL               int
}

func (r Record) String() string { return fmt.Sprintf("%s %d", r.key(), r.TTL) }

func (r Record) key() string { return r.Name + " " + r.Type + " " + r.Value }

// The registrar owns the top NS records, and the certificate robot its challenges.
func (r Record) managedElsewhere() bool {
	return r.Name == "@" && r.Type == "NS" || strings.HasPrefix(r.Name, "_acme")
}

func sortRecords(records []Record) {
	sort.Slice(records, func(i, j int) bool { return records[i].key() < records[j].key() })
}

func index(records []Record) map[string]Record {
	byKey := map[string]Record{}
	for _, r := range records {
		byKey[r.key()] = r
	}
	return byKey
}
