package locker

import "fmt"

const attempts = 3

// Board 向主板发出开门指令，返回状态码，0 表示门已打开。
type Board func(cell int) int

func pulse(board Board, cell int) error {
	if code := board(cell); code != 0 {
		return &DoorError{Cell: cell, Code: code}
	}
	return nil
}

// openDoor 只在主板忙的时候重试。
func openDoor(board Board, cell int) error {
	var err error
	for i := 0; i < attempts; i++ {
		err = pulse(board, cell)
		if !isBusy(err) {
			return err
		}
	}
	return fmt.Errorf("gave up after %d tries: %v", attempts, err)
}
