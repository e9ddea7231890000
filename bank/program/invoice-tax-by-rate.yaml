family: invoice-tax-by-rate
dimension: program
questions:
  - id: invoice-tax-by-rate
    title: 按税率汇总发票税额
    kind: code
    difficulty: medium
    locale: zh
    language: java
    prompt: |
      `Invoice.taxByRate(lines)` 按税率汇总税额。每行有含税金额 `gross`（可以为负）和税率 `rate`（0 到 1 之间的小数）。

      - 数值相等的税率是同一档，如 `0.06` 和 `0.060`。
      - 每档先把含税金额加总，再算税额 = 合计 × 税率 ÷ (1 + 税率)，只在最后四舍五入到分（恰好一半时远离零）。
      - 含税合计为零的档不输出。
      - 按税率升序返回 `百分数%=税额`。百分数不带多余的零，也不用科学计数法；税额固定两位小数。例如 `6%=0.60`、`1.5%=3.00`。

      评审时有人问：“拿 `BigDecimal` 当键，`0.06` 和 `0.060` 会不会被分成两档？我记不太清了。”
    files:
      Invoice.java: |
        import java.math.BigDecimal;
        import java.math.RoundingMode;
        import java.util.*;

        public class Invoice {
            public record Line(BigDecimal gross, BigDecimal rate) {}

            public static List<String> taxByRate(List<Line> lines) {
                Map<BigDecimal, BigDecimal> totals = new TreeMap<>();
                for (Line line : lines) {
                    totals.merge(line.rate(), line.gross(), BigDecimal::add);
                }
                List<String> rows = new ArrayList<>();
                totals.forEach((rate, gross) -> {
                    if (gross.equals(BigDecimal.ZERO)) return;
                    rows.add(percent(rate) + "%=" + tax(gross, rate));
                });
                return rows;
            }

            private static BigDecimal tax(BigDecimal gross, BigDecimal rate) {
                return gross.multiply(rate)
                    .divide(BigDecimal.ONE.add(rate), RoundingMode.HALF_UP)
                    .setScale(2, RoundingMode.HALF_UP);
            }

            private static String percent(BigDecimal rate) {
                return rate.movePointRight(2).stripTrailingZeros().toString();
            }
        }
    prelude: |
      import java.math.BigDecimal;

      static List<String> taxed(String... lines) {
          return Invoice.taxByRate(Arrays.stream(lines).map(s -> s.split("@"))
              .map(p -> new Invoice.Line(new BigDecimal(p[0]), new BigDecimal(p[1]))).toList());
      }
    tests:
      - name: 同档合并并排序
        call: taxed("113@0.13", "53@0.06", "53@0.060")
        expect: ["6%=6.00", "13%=13.00"]
      - name: 红冲抵消
        call: taxed("10.50@0.06", "-10.5@0.06")
        expect: []
      - name: 整十的税率
        call: taxed("110@0.10")
        expect: ["10%=10.00"]
      - name: 零税率和小数税率
        call: taxed("203@0.0150", "8@0.00")
        expect: ["0%=0.00", "1.5%=3.00"]
      - name: 只舍入一次
        call: taxed("1.0@0.07", "0.3@0.09")
        expect: ["7%=0.07", "9%=0.02"]
      - name: 负数的一半
        call: taxed("-0.03@0.2")
        expect: ["20%=-0.01"]
      - name: 先加总再算税
        call: taxed("0.05@0.06", "0.05@0.06")
        expect: ["6%=0.01"]
    reference:
      - old: "if (gross.equals(BigDecimal.ZERO)) return;"
        new: "if (gross.signum() == 0) return;"
      - old: ".divide(BigDecimal.ONE.add(rate), RoundingMode.HALF_UP)"
        new: ".divide(BigDecimal.ONE.add(rate), 2, RoundingMode.HALF_UP)"
      - old: "return rate.movePointRight(2).stripTrailingZeros().toString();"
        new: "return rate.movePointRight(2).stripTrailingZeros().toPlainString();"
    also_right:
      - - old: "if (gross.equals(BigDecimal.ZERO)) return;"
          new: "if (gross.compareTo(BigDecimal.ZERO) == 0) return;"
        - old: ".divide(BigDecimal.ONE.add(rate), RoundingMode.HALF_UP)"
          new: ".divide(BigDecimal.ONE.add(rate), 2, RoundingMode.HALF_UP)"
        - old: "return rate.movePointRight(2).stripTrailingZeros().toString();"
          new: "return rate.movePointRight(2).stripTrailingZeros().toPlainString();"
    wrong:
      - - old: ".divide(BigDecimal.ONE.add(rate), RoundingMode.HALF_UP)"
          new: ".divide(BigDecimal.ONE.add(rate), 2, RoundingMode.HALF_UP)"
        - old: "return rate.movePointRight(2).stripTrailingZeros().toString();"
          new: "return rate.movePointRight(2).stripTrailingZeros().toPlainString();"
      - - old: "if (gross.equals(BigDecimal.ZERO)) return;"
          new: "if (gross.signum() == 0) return;"
        - old: "return rate.movePointRight(2).stripTrailingZeros().toString();"
          new: "return rate.movePointRight(2).stripTrailingZeros().toPlainString();"
