family: takings-by-business-day
dimension: program
questions:
  - id: takings-by-business-day
    title: 按门店当地的营业日汇总流水
    kind: code
    difficulty: medium
    locale: zh
    language: go
    prompt: |
      门店的营业日从当地时间 04:00（含）到次日 04:00（不含），以开始那天的日期命名。`zone` 是门店所在的固定偏移时区，没有夏令时；各笔流水的 `At` 可能用任意时区表示，顺序不定。

      `Daily(sales, zone)` 从最早一笔流水的营业日到最晚一笔的营业日，每天返回一行 `YYYY-MM-DD 合计`，按日期升序，中间没有流水的日子合计为 0。金额可以为负（退款）。没有流水时返回空结果。
    files:
      takings.go: |
        package takings

        import (
            "fmt"
            "time"
        )

        type Sale struct {
            At    time.Time
            Cents int64
        }

        const opening = 4 * time.Hour

        func businessDay(at time.Time, zone *time.Location) time.Time {
            return at.In(zone).Add(-opening).Truncate(24 * time.Hour)
        }

        func Daily(sales []Sale, zone *time.Location) []string {
            if len(sales) == 0 {
                return nil
            }
            totals := map[int64]int64{}
            var first, last time.Time
            for i, sale := range sales {
                day := businessDay(sale.At, zone)
                totals[day.Unix()] += sale.Cents
                if i == 0 || day.Before(first) {
                    first = day
                } else if i == 0 || day.After(last) {
                    last = day
                }
            }
            var lines []string
            for day := first; !day.After(last); day = day.AddDate(0, 0, 1) {
                lines = append(lines, fmt.Sprintf("%s %d", day.Format("2006-01-02"), totals[day.Unix()]))
            }
            return lines
        }
    prelude: |
      var east = time.FixedZone("east", 8*3600)

      func sold(at string, cents int64) Sale {
          t, _ := time.Parse("2006-01-02 15:04Z07", at)
          return Sale{t, cents}
      }
    tests:
      - name: 没有流水
        call: Daily(nil, east)
        expect: []
      - name: 只有一笔
        call: Daily([]Sale{sold("2025-03-01 15:00+08", 5)}, east)
        expect: ["2025-03-01 5"]
      - name: 四点换日
        call: Daily([]Sale{sold("2025-03-02 03:59+08", 1), sold("2025-03-02 04:00+08", 2)}, east)
        expect: ["2025-03-01 1", "2025-03-02 2"]
      - name: 不同时区的写法
        call: Daily([]Sale{sold("2025-03-01 21:00Z", 7), sold("2025-03-02 20:00+08", -2)}, east)
        expect: ["2025-03-02 5"]
      - name: 倒序且有空档
        call: Daily([]Sale{sold("2024-03-01 15:00+08", 1), sold("2024-02-28 15:00+08", 2)}, east)
        expect: ["2024-02-28 2", "2024-02-29 0", "2024-03-01 1"]
      - name: 西边的门店
        call: Daily([]Sale{sold("2025-01-01 08:00Z", 3), sold("2025-01-01 09:00Z", 4)}, time.FixedZone("west", -5*3600))
        expect: ["2024-12-31 3", "2025-01-01 4"]
      - name: 零时区
        call: Daily([]Sale{sold("2025-03-01 10:00Z", 1), sold("2025-03-02 10:00Z", 2)}, time.UTC)
        expect: ["2025-03-01 1", "2025-03-02 2"]
    reference:
      - old: "    return at.In(zone).Add(-opening).Truncate(24 * time.Hour)"
        new: |2-
              year, month, day := at.In(zone).Add(-opening).Date()
              return time.Date(year, month, day, 0, 0, 0, 0, zone)
      - old: "        } else if i == 0 || day.After(last) {"
        new: |2-
                  }
                  if i == 0 || day.After(last) {
    also_right:
      - - old: "    return at.In(zone).Add(-opening).Truncate(24 * time.Hour)"
          new: |2-
                _, offset := at.In(zone).Zone()
                return at.UTC().Add(time.Duration(offset)*time.Second - opening).Truncate(24 * time.Hour)
        - old: "        } else if i == 0 || day.After(last) {"
          new: |2-
                    }
                    if i == 0 || day.After(last) {
    wrong:
      - - old: "        } else if i == 0 || day.After(last) {"
          new: |2-
                    }
                    if i == 0 || day.After(last) {
      - - old: "    return at.In(zone).Add(-opening).Truncate(24 * time.Hour)"
          new: |2-
                year, month, day := at.In(zone).Add(-opening).Date()
                return time.Date(year, month, day, 0, 0, 0, 0, zone)
