package locker

import (
	"fmt"
	"strings"
)

type Service struct {
	board   Board
	cabinet *cabinet
	issued  int
}

// NewService 的 sizes 是各格口的大小（1 到 3），格口从 0 编号。
func NewService(board Board, sizes ...int) *Service {
	return &Service{board: board, cabinet: newCabinet(sizes)}
}

// Deposit 存件并返回取件码。卡住的格口会停用，再换下一个。
func (s *Service) Deposit(waybill string, size int) (string, error) {
	if strings.TrimSpace(waybill) == "" || size < 1 || size > 3 {
		return "", fmt.Errorf("deposit %s: invalid parcel", waybill)
	}
	for {
		c, err := s.cabinet.choose(waybill, size)
		if err != nil {
			return "", fmt.Errorf("deposit %s: %v", waybill, err)
		}
		if err := openDoor(s.board, c.number); err != nil {
			err = fmt.Errorf("deposit %s: %v", waybill, err)
			if strings.Contains(err.Error(), "jammed") {
				c.broken = true
				continue
			}
			return "", err
		}
		s.issued++
		c.waybill, c.code = waybill, fmt.Sprintf("%04d", s.issued)
		return c.code, nil
	}
}

// Collect 取件并返回运单号。门没开时，包裹仍记在柜中。
func (s *Service) Collect(code string) (string, error) {
	c, err := s.cabinet.byCode(code)
	if err == nil {
		err = openDoor(s.board, c.number)
	}
	if err != nil {
		return "", fmt.Errorf("collect: %v", err)
	}
	waybill := c.waybill
	c.waybill, c.code = "", ""
	return waybill, nil
}

// Broken 列出已停用的格口。
func (s *Service) Broken() []int {
	var numbers []int
	for _, c := range s.cabinet.cells {
		if c.broken {
			numbers = append(numbers, c.number)
		}
	}
	return numbers
}
