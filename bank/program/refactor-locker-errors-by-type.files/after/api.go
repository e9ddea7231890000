// Package locker 是小区快递柜的柜机服务。
package locker

import "errors"

// Reply 是返回给柜机屏幕的结果。
type Reply struct {
	Status int
	Text   string
}

// Status 把错误换成状态码。
func Status(err error) int {
	if err == nil {
		return 200
	}
	switch {
	case errors.Is(err, ErrInvalid):
		return 400
	case errors.Is(err, ErrNotFound):
		return 404
	case errors.Is(err, ErrDuplicate):
		return 409
	case errors.Is(err, ErrFull):
		return 507
	case isBusy(err):
		return 503
	case isJammed(err):
		return 502
	}
	return 500
}

func reply(text string, err error) Reply {
	if err != nil {
		text = err.Error()
	}
	return Reply{Status(err), text}
}

func HandleDeposit(s *Service, waybill string, size int) Reply {
	return reply(s.Deposit(waybill, size))
}

func HandleCollect(s *Service, code string) Reply {
	return reply(s.Collect(code))
}
