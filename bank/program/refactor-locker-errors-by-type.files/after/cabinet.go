package locker

import "fmt"

type cell struct {
	number, size  int
	waybill, code string
	broken        bool
}

type cabinet struct{ cells []*cell }

func newCabinet(sizes []int) *cabinet {
	c := &cabinet{}
	for number, size := range sizes {
		c.cells = append(c.cells, &cell{number: number, size: size})
	}
	return c
}

// choose 选放得下的最小空格口，同样大的选编号小的。
func (c *cabinet) choose(waybill string, size int) (*cell, error) {
	var best *cell
	for _, each := range c.cells {
		if each.waybill == waybill {
			return nil, fmt.Errorf("%w in cell %d", ErrDuplicate, each.number)
		}
		if each.waybill != "" || each.broken || each.size < size {
			continue
		}
		if best == nil || each.size < best.size {
			best = each
		}
	}
	if best == nil {
		return nil, fmt.Errorf("%w for size %d", ErrFull, size)
	}
	return best, nil
}

func (c *cabinet) byCode(code string) (*cell, error) {
	if len(code) != 4 {
		return nil, fmt.Errorf("code %q is %w", code, ErrInvalid)
	}
	for _, each := range c.cells {
		if each.code == code {
			return each, nil
		}
	}
	return nil, fmt.Errorf("code %s %w", code, ErrNotFound)
}
