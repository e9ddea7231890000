package locker

import (
	"fmt"
	"strings"
)

const attempts = 3

// Board 向主板发出开门指令，返回状态码，0 表示门已打开。
type Board func(cell int) int

func pulse(board Board, cell int) error {
	switch code := board(cell); code {
	case 0:
		return nil
	case 1, 4:
		return fmt.Errorf("door %d busy (code %d)", cell, code)
	case 2:
		return fmt.Errorf("door %d jammed", cell)
	default:
		return fmt.Errorf("door %d fault %d", cell, code)
	}
}

// openDoor 只在主板忙的时候重试。
func openDoor(board Board, cell int) error {
	var err error
	for i := 0; i < attempts; i++ {
		err = pulse(board, cell)
		if err == nil || !strings.Contains(err.Error(), "busy") {
			return err
		}
	}
	return fmt.Errorf("gave up after %d tries: %v", attempts, err)
}
