family: restock-shelves-by-aisle
dimension: program
questions:
  - id: restock-shelves-by-aisle
    title: 按货道补货并汇总
    kind: code
    difficulty: easy
    locale: zh
    language: go
    prompt: |
      `Restock(slots, stock)` 给自动售货机补货。`stock` 是各商品在仓库里的件数，没有登记的商品按 0 件算。件数都不为负，且 `Count <= Capacity`。

      - 按 `slots` 的顺序逐个补满，仓库不够就有多少补多少。
      - 直接更新调用方的 `slots` 和 `stock`。
      - 返回“楼层 → 商品 → 补了几件”。一件都没补的楼层和商品不出现在结果里。

      工单上写着：“仓库扣了货，`slots` 里的件数却一点没变，一定是补的数没写回去。”
    files:
      restock.go: |
        package restock

        type Slot struct {
            Floor    string
            Product  string
            Count    int
            Capacity int
        }

        func (s *Slot) fill(available int) int {
            added := s.Capacity - s.Count
            if added > available {
                added = available
            }
            s.Count += added
            return added
        }

        func Restock(slots []Slot, stock map[string]int) map[string]map[string]int {
            report := make(map[string]map[string]int)
            for _, slot := range slots {
                added := slot.fill(stock[slot.Product])
                if added == 0 {
                    continue
                }
                stock[slot.Product] -= added
                if report[slot.Floor][slot.Product] == 0 {
                    report[slot.Floor] = make(map[string]int)
                }
                report[slot.Floor][slot.Product] += added
            }
            return report
        }
    tests:
      - name: 同一商品累加
        call: |
          Restock([]Slot{{"1F", "tea", 1, 5}, {"1F", "tea", 0, 5}}, map[string]int{"tea": 6})
        expect: {"1F": {"tea": 6}}
      - name: 同层多种商品
        call: |
          Restock([]Slot{{"1F", "tea", 1, 5}, {"1F", "milk", 0, 2}}, map[string]int{"tea": 9, "milk": 9})
        expect: {"1F": {"tea": 4, "milk": 2}}
      - name: 货道被更新
        setup: |
          s := []Slot{{"1F", "tea", 1, 5}, {"2F", "tea", 0, 5}}
          Restock(s, map[string]int{"tea": 6})
        call: |
          []int{s[0].Count, s[1].Count}
        expect: [5, 2]
      - name: 库存被扣减
        setup: |
          stock := map[string]int{"tea": 6}
          Restock([]Slot{{"1F", "tea", 1, 5}}, stock)
        call: stock
        expect: {"tea": 2}
      - name: 没补的不出现
        call: |
          Restock([]Slot{{"1F", "tea", 5, 5}, {"2F", "tea", 0, 1}, {"3F", "milk", 0, 1}}, map[string]int{"tea": 3})
        expect: {"2F": {"tea": 1}}
      - name: 没有货道
        call: |
          len(Restock(nil, map[string]int{"tea": 1}))
        expect: 0
    reference:
      - old: "    for _, slot := range slots {"
        new: |2-
              for i := range slots {
                  slot := &slots[i]
      - old: "if report[slot.Floor][slot.Product] == 0 {"
        new: "if report[slot.Floor] == nil {"
    also_right:
      - - old: |2-
                for _, slot := range slots {
                    added := slot.fill(stock[slot.Product])
          new: |2-
                for i, slot := range slots {
                    added := slots[i].fill(stock[slot.Product])
        - old: "if report[slot.Floor][slot.Product] == 0 {"
          new: "if report[slot.Floor] == nil {"
    wrong:
      - - old: "if report[slot.Floor][slot.Product] == 0 {"
          new: "if report[slot.Floor] == nil {"
      - - old: "    for _, slot := range slots {"
          new: |2-
                for i := range slots {
                    slot := &slots[i]
