family: refactor-locker-errors-by-type
dimension: program
questions:
  - id: refactor-locker-errors-by-type
    title: 快递柜的错误不再靠文字判断
    kind: code
    form: long
    difficulty: medium
    locale: zh
    language: go
    prompt: |
      这个快递柜服务靠 `strings.Contains(err.Error(), …)` 判断错误，运单号里碰巧带有 `busy`、`full` 之类的字样就会判错。请改成按错误的类型判断。

      - 新增哨兵错误 `ErrInvalid`（入参不合法）、`ErrNotFound`（取件码不存在）、`ErrDuplicate`（运单已在柜中）、`ErrFull`（没有合适的空格口）。
      - 新增 `type DoorError struct { Cell int; Code int }`，由 `*DoorError` 实现 `error`，表示主板对某个格口返回了非零状态码。
      - `Service` 的方法返回的错误，都要能用 `errors.Is` 或 `errors.As` 认出根本原因，重试用尽之后也一样。
      - `Status` 和重试逻辑只看类型，不看文字：对任意层 `%w` 包装的上述错误给出现在对应的状态码，其他错误一律 500。
      - 除了不再被文字误导，其余行为全部不变，包括每条错误的完整文字（运维的告警规则依赖它）、开门的次数和顺序。现有的导出名字不要改。
    files: {$folder: before}
    entry: api.go
    prelude: |
      func tBoard(codes ...int) Board {
      	return func(int) int {
      		if len(codes) == 0 {
      			return 0
      		}
      		code := codes[0]
      		codes = codes[1:]
      		return code
      	}
      }
    tests:
      - name: 存取件照旧
        setup: |
          s := NewService(tBoard(1, 4), 3, 1)
        call: |-
          []Reply{HandleDeposit(s, "W1", 1), HandleDeposit(s, "W1", 1), HandleCollect(s, "0001")}
        expect: [{Status: 200, Text: "0001"}, {Status: 409, Text: "deposit W1: already in cell 1"}, {Status: 200, Text: W1}]
      - name: 入参错误的文字不变
        setup: |
          s := NewService(tBoard(), 1)
        call: |-
          []Reply{HandleDeposit(s, "W1", 4), HandleCollect(s, "12")}
        expect: [{Status: 400, Text: "deposit W1: invalid parcel"}, {Status: 400, Text: 'collect: code "12" is invalid'}]
      - name: 哨兵错误认得出
        setup: |
          s := NewService(tBoard(), 1)
          _, a := s.Deposit("W1", 2)
          _, b := s.Collect("busy")
        call: |-
          []any{errors.Is(a, ErrFull), errors.Is(a, ErrNotFound), a.Error(), errors.Is(b, ErrNotFound), b.Error()}
        expect: [true, false, "deposit W1: cabinet full for size 2", true, "collect: code busy not found"]
      - name: 重试用尽后保留最后的原因
        setup: |
          _, err := NewService(tBoard(1, 1, 4), 3, 1).Deposit("full-7", 1)
          door := &DoorError{}
          errors.As(err, &door)
        call: |-
          []any{door.Cell, door.Code, Status(err), err.Error()}
        expect: [1, 4, 503, "deposit full-7: gave up after 3 tries: door 1 busy (code 4)"]
      - name: 运单号不会让格口停用
        setup: |
          s := NewService(tBoard(9), 1, 1)
          r := HandleDeposit(s, "jammed-1", 1)
        call: |-
          []any{r.Status, r.Text, s.Broken()}
        expect: [500, "deposit jammed-1: door 0 fault 9", []]
      - name: 卡住就换一个格口
        setup: |
          s := NewService(tBoard(1, 2), 1, 2)
          r := HandleDeposit(s, "W1", 1)
        call: |-
          []any{r.Status, s.Broken()}
        expect: [200, [0]]
      - name: 取件时卡住
        setup: |
          s := NewService(tBoard(0, 2), 1)
          s.Deposit("W1", 1)
        call: |-
          []Reply{HandleCollect(s, "0001"), HandleCollect(s, "0001")}
        expect: [{Status: 502, Text: "collect: door 0 jammed"}, {Status: 200, Text: W1}]
      - name: 状态码只看类型
        setup: |
          wrap := func(err error) int { return Status(fmt.Errorf("invalid: %w", fmt.Errorf("x: %w", err))) }
        call: |-
          []int{wrap(ErrDuplicate), wrap(&DoorError{Code: 4}), wrap(&DoorError{Code: 3}), wrap(errors.New("not found")), Status(nil)}
        expect: [409, 503, 500, 500, 200]
    reference: {$folder: after}
    also_right:
      - api.go: {$file: after/api.go}
        service.go: {$file: after/service.go}
        cabinet.go: {$file: after/cabinet.go}
        door.go: {$file: after/door.go}
        errors.go: {$file: other-1/errors.go}
    wrong:
      - api.go: {$file: after/api.go}
        service.go: {$file: after/service.go}
        cabinet.go: {$file: after/cabinet.go}
        door.go: {$file: wrong-1/door.go}
        errors.go: {$file: after/errors.go}
      - api.go: {$file: after/api.go}
        service.go: {$file: after/service.go}
        cabinet.go: {$file: after/cabinet.go}
        door.go: {$file: after/door.go}
        errors.go: {$file: wrong-2/errors.go}
