family: points-expiring-soonest
dimension: program
questions:
  - id: points-expiring-soonest
    title: 先用快过期的会员积分
    kind: code
    difficulty: easy
    locale: zh
    language: typescript
    prompt: |
      `Wallet` 管理会员积分，日期用整数天表示。

      - `earn(amount, lastDay)` 入账一笔积分，到 `lastDay` 当天为止都能用。入账顺序与到期顺序无关。
      - `balance(today)` 返回当天可用的积分。
      - `spend(amount, today)` 从当天可用的积分里扣，最早到期的先扣，返回 `true`；不够时返回 `false`，一分都不扣。

      客服反馈：有用户说扣完之后余额对不上，但还没能复现。
    files:
      points.ts: |
        interface Grant {
          left: number;
          lastDay: number;
        }

        export class Wallet {
          private grants: Grant[] = [];

          earn(amount: number, lastDay: number): void {
            this.grants.push({ left: amount, lastDay });
            this.grants.sort((a, b) => a.lastDay - b.lastDay);
          }

          private usable(today: number): Grant[] {
            return this.grants.filter((grant) => grant.lastDay >= today);
          }

          balance(today: number): number {
            return this.usable(today).reduce((sum, grant) => sum + grant.left, 0);
          }

          spend(amount: number, today: number): boolean {
            if (amount > this.balance(today)) return false;
            for (const grant of this.grants) {
              grant.left -= Math.min(grant.left, amount);
              amount -= Math.min(grant.left, amount);
            }
            return true;
          }
        }
    prelude: |
      const w = new Wallet();
      w.earn(100, 30);
      w.earn(50, 10);
    tests:
      - name: 到期当天仍可用
        call: '[w.balance(10), w.balance(11), w.balance(31)]'
        expect: [150, 100, 0]
      - name: 先扣快过期的
        call: '[w.spend(20, 1), w.balance(1), w.balance(11)]'
        expect: [true, 130, 100]
      - name: 跨两笔扣
        call: '[w.spend(70, 1), w.balance(1), w.balance(11)]'
        expect: [true, 80, 80]
      - name: 过期的不能抵扣
        call: '[w.spend(30, 11), w.balance(11)]'
        expect: [true, 70]
      - name: 不够就不扣
        call: '[w.spend(101, 11), w.balance(11)]'
        expect: [false, 100]
      - name: 恰好扣完
        call: '[w.spend(150, 10), w.balance(10)]'
        expect: [true, 0]
    reference:
      - old: |2
              for (const grant of this.grants) {
                grant.left -= Math.min(grant.left, amount);
                amount -= Math.min(grant.left, amount);
        new: |2
              for (const grant of this.usable(today)) {
                const taken = Math.min(grant.left, amount);
                grant.left -= taken;
                amount -= taken;
    also_right:
      - - old: |2
                for (const grant of this.grants) {
                  grant.left -= Math.min(grant.left, amount);
                  amount -= Math.min(grant.left, amount);
          new: |2
                for (const grant of this.usable(today)) {
                  [grant.left, amount] = [Math.max(0, grant.left - amount), Math.max(0, amount - grant.left)];
    wrong:
      - - old: |2
                  grant.left -= Math.min(grant.left, amount);
                  amount -= Math.min(grant.left, amount);
          new: |2
                  const taken = Math.min(grant.left, amount);
                  grant.left -= taken;
                  amount -= taken;
      - - old: for (const grant of this.grants) {
          new: for (const grant of this.usable(today)) {
