family: receipt-lines-merged
dimension: program
questions:
  - id: receipt-lines-merged
    title: 合并小票上相邻的同款商品
    kind: code
    difficulty: medium
    locale: zh
    language: rust
    prompt: |
      收银流水的每一行是 `(商品, 单价, 数量)`，数量为负表示撤销，各数的绝对值不超过一百万。`tidy(lines)` 返回要打印的行：

      - 从前往后处理，商品和单价都相同的相邻行合并成一行，数量相加。
      - 数量为 0 的行（原本就是 0，或合并后变成 0）立即去掉；它前后的行因此变成相邻的，同样要合并。
      - 其余的行保持原顺序，数量为负的行也保留。

      `total(lines)` 返回单价乘数量的总和。流水最多 1000 行。
    files:
      receipt.rs: |
        pub type Line = (String, i32, i32);

        fn same_item(a: &Line, b: &Line) -> bool {
            a.0 == b.0 && a.1 == b.1
        }

        pub fn tidy(mut lines: Vec<Line>) -> Vec<Line> {
            lines.dedup_by(|kept, next| {
                if same_item(kept, next) {
                    kept.2 += next.2;
                    true
                } else {
                    false
                }
            });
            lines.retain(|line| line.2 != 0);
            lines
        }

        pub fn total(lines: &[Line]) -> i64 {
            lines
                .iter()
                .map(|(_, price, count)| i64::from(price * count))
                .sum()
        }
    prelude: |
      fn rows(items: &[(&str, i32, i32)]) -> Vec<(String, i32, i32)> {
          items.iter().map(|r| (r.0.to_string(), r.1, r.2)).collect()
      }
    tests:
      - name: 相邻的合并
        call: tidy(rows(&[("茶", 5, 1), ("茶", 5, 2), ("茶", 5, 4)]))
        expect: [["茶", 5, 7]]
      - name: 不相邻或不同价
        call: tidy(rows(&[("茶", 5, 1), ("茶", 4, -1), ("茶", 5, 1)]))
        expect: [["茶", 5, 1], ["茶", 4, -1], ["茶", 5, 1]]
      - name: 撤销后变成相邻
        call: tidy(rows(&[("茶", 5, 1), ("糖", 2, 1), ("糖", 2, -1), ("茶", 5, 2)]))
        expect: [["茶", 5, 3]]
      - name: 层层撤销
        call: tidy(rows(&[("茶", 5, 1), ("糖", 2, 1), ("盐", 1, 2), ("盐", 1, -2), ("糖", 2, -1), ("茶", 5, 1)]))
        expect: [["茶", 5, 2]]
      - name: 原本为零的行
        call: tidy(rows(&[("盐", 1, 0), ("茶", 5, 1), ("糖", 2, 0), ("茶", 5, 1)]))
        expect: [["茶", 5, 2]]
      - name: 合计
        call: total(&rows(&[("茶", 5, 3), ("糖", 2, -1)]))
        expect: 13
      - name: 大额合计
        call: total(&rows(&[("钢", 900000, 5000)]))
        expect: 4500000000
    reference:
      - old: |2-
              lines.dedup_by(|kept, next| {
                  if same_item(kept, next) {
                      kept.2 += next.2;
                      true
                  } else {
                      false
        new: |2-
              let mut printed: Vec<Line> = Vec::new();
              for line in lines.drain(..) {
                  match printed.last_mut() {
                      Some(last) if same_item(last, &line) => last.2 += line.2,
                      _ => printed.push(line),
      - old: |2-
              });
              lines.retain(|line| line.2 != 0);
              lines
        new: |2-
                  if printed.last().map_or(false, |last| last.2 == 0) {
                      printed.pop();
                  }
              }
              printed
      - old: ".map(|(_, price, count)| i64::from(price * count))"
        new: ".map(|(_, price, count)| i64::from(*price) * i64::from(*count))"
    also_right:
      - - old: |2-
                lines.dedup_by(|kept, next| {
                    if same_item(kept, next) {
                        kept.2 += next.2;
                        true
          new: |2-
                let mut i = 0;
                while i < lines.len() {
                    if lines[i].2 == 0 {
                        lines.remove(i);
                    } else if i > 0 && same_item(&lines[i - 1], &lines[i]) {
                        let gone = lines.remove(i);
                        i -= 1;
                        lines[i].2 += gone.2;
        - old: "false"
          new: "i += 1;"
        - old: |2-
                });
                lines.retain(|line| line.2 != 0);
          new: "    }"
        - old: ".map(|(_, price, count)| i64::from(price * count))"
          new: ".map(|(_, price, count)| i64::from(*price) * i64::from(*count))"
    wrong:
      - - old: |2-
                lines.dedup_by(|kept, next| {
                    if same_item(kept, next) {
                        kept.2 += next.2;
                        true
                    } else {
                        false
                    }
                });
          new: "    lines.dedup_by(|next, kept| same_item(kept, next) && { kept.2 += next.2; true });"
        - old: ".map(|(_, price, count)| i64::from(price * count))"
          new: ".map(|(_, price, count)| i64::from(*price) * i64::from(*count))"
      - - old: ".map(|(_, price, count)| i64::from(price * count))"
          new: ".map(|(_, price, count)| i64::from(*price) * i64::from(*count))"
