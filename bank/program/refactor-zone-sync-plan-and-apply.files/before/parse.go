package zone

import (
	"fmt"
	"strconv"
	"strings"
)

// Parse reads lines of "name type value [ttl]". A TTL that is left out is 0.
func Parse(zone string) ([]Record, error) {
	var records []Record
	seen := map[string]bool{}
	for n, line := range strings.Split(zone, "\n") {
		line, _, _ = strings.Cut(line, ";")
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		if len(fields) < 3 || len(fields) > 4 {
			return nil, fmt.Errorf("line %d: expected 3 or 4 fields", n+1)
		}
		r := Record{Name: strings.ToLower(fields[0]), Type: strings.ToUpper(fields[1]), Value: fields[2]}
		if len(fields) == 4 {
			ttl, err := strconv.Atoi(fields[3])
			if err != nil || ttl < 1 {
				return nil, fmt.Errorf("line %d: bad TTL", n+1)
			}
			r.TTL = ttl
		}
		if seen[r.key()] {
			return nil, fmt.Errorf("line %d: repeated record", n+1)
		}
		seen[r.key()] = true
		records = append(records, r)
	}
	return records, nil
}
