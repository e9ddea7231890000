package locker

import (
	"errors"
	"fmt"
)

var (
	ErrInvalid   = errors.New("invalid input")
	ErrNotFound  = errors.New("not found")
	ErrDuplicate = errors.New("already")
	ErrFull      = errors.New("cabinet full")
)

type DoorError struct {
	Cell int
	Code int
}

func (e *DoorError) Error() string {
	switch {
	case isBusy(e):
		return fmt.Sprintf("door %d busy (code %d)", e.Cell, e.Code)
	case isJammed(e):
		return fmt.Sprintf("door %d jammed", e.Cell)
	}
	return fmt.Sprintf("door %d fault %d", e.Cell, e.Code)
}

func doorCode(err error) int {
	var door *DoorError
	if errors.As(err, &door) {
		return door.Code
	}
	return 0
}

func isBusy(err error) bool { return doorCode(err) == 1 || doorCode(err) == 4 }

func isJammed(err error) bool { return doorCode(err) == 2 }
