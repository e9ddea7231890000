family: age-from-id-number
dimension: program
questions:
  - id: age-from-id-number
    title: 从证件号算周岁
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    no_bug: true
    prompt: |
      `age(id, today)` 根据 18 位证件号返回周岁。`today` 是合法的 `YYYY-MM-DD` 字符串。

      - 证件号是 17 位半角数字加一位校验码（数字、`X` 或 `x`，X 代表 10）。从右往左数第 i 位（i 从 0 起，校验码是第 0 位）的权是 2 的 i 次方，加权和除以 11 须余 1。不符合的字符串抛出 `RangeError`。
      - 第 7 到 14 位是出生日期 `YYYYMMDD`；通过校验的号码，这个日期保证真实存在。
      - 生日当天长一岁；2 月 29 日出生的人，平年在 3 月 1 日长一岁。
      - 出生日期晚于 `today` 时抛出 `RangeError`。
    files:
      age.js: |
        const SHAPE = /^\d{17}[\dx]$/i;

        /** 加权和除以 11 的余数。 */
        function checksum(id) {
          let rest = 0;
          for (const char of id) {
            const digit = Number(char);
            rest = (rest * 2 + (digit >= 0 ? digit : 10)) % 11;
          }
          return rest;
        }

        function age(id, today) {
          if (!SHAPE.test(id) || checksum(id) !== 1) {
            throw new RangeError("证件号不合法");
          }
          const born = id.slice(6, 14);
          const now = today.split("-").join("");
          if (born > now) {
            throw new RangeError("出生日期晚于今天");
          }
          return Math.floor((now - born) / 10000);
        }

        module.exports = { age };
    prelude: |
      const number = (born, serial = "001") => {
        const body = `000000${born}${serial}`;
        const sum = [...body].reduce((total, digit, at) => total + digit * 2 ** (17 - at), 0);
        return body + "10X98765432"[sum % 11];
      };
    tests:
      - name: 生日前后
        call: '["2031-06-14", "2031-06-15"].map((day) => age(number("20000615"), day))'
        expect: [30, 31]
      - name: 闰日出生
        call: '["2031-02-28", "2031-03-01", "2032-02-29"].map((day) => age(number("20000229"), day))'
        expect: [30, 31, 32]
      - name: 刚跨年
        call: age(number("20301231"), "2031-01-01")
        expect: 0
      - name: 小写的校验码
        setup: |
          const id = Array.from({ length: 99 }, (_, n) => number("19900101", String(100 + n))).find((each) => each.endsWith("X"));
        call: age(id.toLowerCase(), "2031-01-01")
        expect: 41
      - name: 校验不通过
        call: age("1" + number("20000615").slice(1), "2031-01-01")
        raises: RangeError
      - name: 还没出生
        call: age(number("20310102"), "2031-01-01")
        raises: RangeError
    also_right:
      - |
        逐位乘 2 取模就是加权和取模，`X` 得到 `NaN` 后按 10 计；两个八位日期相减再除以 10000 向下取整，正好是周岁。

        VERDICT: NO_BUG
    wrong:
      - - old: return Math.floor((now - born) / 10000);
          new: return Math.round((now - born) / 10000);
      - - old: 'rest = (rest * 2 + (digit >= 0 ? digit : 10)) % 11;'
          new: rest = (rest * 2 + (digit || 10)) % 11;
