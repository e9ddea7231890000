family: partial-refunds-after-coupon
dimension: program
questions:
  - id: partial-refunds-after-coupon
    title: 用了满减券的订单分次退款
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `Order(lines, coupon)` 表示一张已付款的订单，金额都是整数分。`lines` 是 `(单价, 件数, 是否参与满减)` 的列表，`coupon` 不超过参与满减的商品总额（后者可以是 0）。

      - 券额按各行小计的比例分摊到参与满减的行：先各自向下取整，剩下的每一分依次给舍去部分最大的行；舍去部分相同时，给小计较大的行，再相同给靠前的行。`paid` 是各行实付金额的列表。
      - `refund(index, count)` 退某行的 `count` 件，返回本次退款额。任何时候，该行**累计**退款都等于 实付 × 累计退货件数 ÷ 件数，向下取整。
      - `count` 小于 1 或超过剩余件数时抛出 `ValueError`，且不改变任何状态。
    files:
      refunds.py: |
        def _spread(coupon, weights):
            total = sum(weights)
            if not total:
                return [0] * len(weights)
            shares = [coupon * weight // total for weight in weights]
            dropped = [coupon * weight / total % 1 for weight in weights]
            order = sorted(range(len(weights)), key=lambda at: (dropped[at], weights[at]), reverse=True)
            for at in order[: coupon - sum(shares)]:
                shares[at] += 1
            return shares


        class Order:
            def __init__(self, lines, coupon):
                totals = [price * count for price, count, _ in lines]
                weights = [total if line[2] else 0 for total, line in zip(totals, lines)]
                self.paid = [total - share for total, share in zip(totals, _spread(coupon, weights))]
                self._counts = [count for _, count, _ in lines]
                self._returned = [0] * len(lines)

            def _due(self, index, returned):
                return self.paid[index] * returned // self._counts[index]

            def refund(self, index, count):
                before = self._returned[index]
                if not 1 <= count <= self._counts[index] - before:
                    raise ValueError("退货件数不对")
                self._returned[index] += count
                if self._returned[index] == self._counts[index]:
                    return self.paid[index] - self._due(index, before)
                return self._due(index, count)
    tests:
      - name: 不参与的行不分摊
        call: Order([(100, 1, True), (500, 1, False), (100, 3, True)], 41).paid
        expect: [90, 500, 269]
      - name: 完全相同给靠前的行
        call: Order([(100, 1, True)] * 3, 2).paid
        expect: [99, 99, 100]
      - name: 舍去部分相同给小计大的行
        call: Order([(100, 1, True), (100, 1, True), (400, 1, True)], 8).paid
        expect: [99, 99, 394]
      - name: 没有商品参与
        call: Order([(100, 2, False)], 0).paid
        expect: [200]
      - name: 逐件退款
        setup: |
          o = Order([(100, 4, True)], 1)
        call: '[o.refund(0, 1) for _ in range(4)]'
        expect: [99, 100, 100, 100]
      - name: 分批退款
        setup: |
          o = Order([(10, 7, True)], 4)
        call: '[o.refund(0, 2), o.refund(0, 2), o.refund(0, 3)]'
        expect: [18, 19, 29]
      - name: 不能退零件
        call: Order([(10, 2, True)], 0).refund(0, 0)
        raises: ValueError
      - name: 被拒绝后照常退款
        setup: |
          import contextlib
          o = Order([(10, 2, True)], 3)
          with contextlib.suppress(ValueError): o.refund(0, 3)
        call: o.refund(0, 2)
        expect: 17
    reference:
      - old: dropped = [coupon * weight / total % 1 for weight in weights]
        new: dropped = [coupon * weight % total for weight in weights]
      - old: |2
                  if self._returned[index] == self._counts[index]:
                      return self.paid[index] - self._due(index, before)
                  return self._due(index, count)
        new: |2
                  return self._due(index, before + count) - self._due(index, before)
    also_right:
      - - old: dropped = [coupon * weight / total % 1 for weight in weights]
          new: dropped = [divmod(coupon * weight, total)[1] for weight in weights]
        - old: |2
                    if self._returned[index] == self._counts[index]:
                        return self.paid[index] - self._due(index, before)
                    return self._due(index, count)
          new: |2
                    return self._due(index, before + count) - self._due(index, before)
    wrong:
      - - old: |2
                    if self._returned[index] == self._counts[index]:
                        return self.paid[index] - self._due(index, before)
                    return self._due(index, count)
          new: |2
                    return self._due(index, before + count) - self._due(index, before)
      - - old: dropped = [coupon * weight / total % 1 for weight in weights]
          new: dropped = [coupon * weight % total for weight in weights]
