package locker

// Parcel 是快递员扫进来的一件包裹。
type Parcel struct {
	Waybill string
	Size    int
}

// DepositAll 逐件存入，返回已处理的各件的结果。主板持续忙时不再尝试后面的。
func DepositAll(s *Service, parcels []Parcel) []Reply {
	var replies []Reply
	for _, p := range parcels {
		r := HandleDeposit(s, p.Waybill, p.Size)
		replies = append(replies, r)
		if r.Status == 503 {
			break
		}
	}
	return replies
}
