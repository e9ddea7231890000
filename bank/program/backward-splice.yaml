family: backward-splice
dimension: program
questions:
  - id: expired-coupons-removed-in-place
    title: Removing expired coupons from an array while walking it
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    no_bug: true
    prompt: |
      `dropExpired(coupons, today)` 就地删除数组里已过期的优惠券，并返回被删除的券码。

      - 每张券形如 `{ code, until }`。`until` 和 `today` 都是 `YYYY-MM-DD` 格式的字符串，券在 `until` 当天仍然有效。
      - `until` 为 `null` 或缺失，表示永不过期。
      - 留下的券和返回的券码都保持原来的先后顺序。

      代码评审时有人留言：“一边遍历一边 `splice`，连续两张过期券会漏掉一张；日期直接按字符串比较也不可靠。”
    files:
      coupons.js: |
        function dropExpired(coupons, today) {
          const dropped = [];
          for (let i = coupons.length; i--; ) {
            const { code, until } = coupons[i];
            if (until != null && until < today) {
              coupons.splice(i, 1);
              dropped.unshift(code);
            }
          }
          return dropped;
        }

        module.exports = { dropExpired };
    prelude: |
      const after = (today, ...untils) => {
        const coupons = untils.map((until, at) => ({ code: "ABCDE"[at], until }));
        const dropped = dropExpired(coupons, today);
        return { dropped, left: coupons.map((each) => each.code) };
      };
    tests:
      - name: neighbours expire together, the first coupon among them
        call: after("2031-03-05", "2031-03-01", "2031-02-28", "2031-04-01", "2030-12-31")
        expect: {dropped: [A, B, D], left: [C]}
      - name: a coupon is good on its last day
        call: after("2031-03-05", "2031-03-05", "2031-03-04")
        expect: {dropped: [B], left: [A]}
      - name: no date means no expiry
        call: after("2031-03-05", null, undefined, "2029-01-01")
        expect: {dropped: [C], left: [A, B]}
      - name: September comes before October
        call: after("2031-10-01", "2031-10-02", "2031-09-30")
        expect: {dropped: [B], left: [A]}
      - name: no coupons
        call: after("2031-03-05")
        expect: {dropped: [], left: []}
    also_right:
      - 倒序遍历时，删除只影响已经看过的位置；定长的日期字符串按字典序比较就是按时间比较。这段代码没有缺陷。
    wrong:
      # It trusts the reviewer, and "repairs" code that worked.
      - [{old: "let i = coupons.length; i--; ", new: "let i = coupons.length - 1; i >= 0; i--"}]
      - [{old: "until != null && until < today", new: "new Date(until) < new Date(today)"}]
