package zone

import (
	"fmt"
	"strings"
)

// Export writes a provider's records as a zone file, which Sync would leave unchanged.
func Export(p Provider) string {
	records := p.List()
	sortRecords(records)
	var out strings.Builder
	for _, r := range records {
		if r.managedElsewhere() {
			out.WriteString("; managed elsewhere: ")
		}
		fmt.Fprintln(&out, r)
	}
	return out.String()
}
