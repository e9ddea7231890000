family: virtual-list-visible-rows
dimension: program
questions:
  - id: virtual-list-visible-rows
    title: 不定高虚拟列表的可见区间
    kind: code
    difficulty: medium
    locale: zh
    language: typescript
    prompt: |
      `new Rows(heights)` 记录虚拟列表每一行的高度（正整数像素），至少有一行。不得修改传入的数组。

      - `top(index)` 是该行顶边的位置；`index` 等于行数时就是总高度。
      - `visible(scroll, height)` 返回 `[first, last]`（都包含）：与视口 `[scroll, scroll + height)` 至少重叠 1 像素的行。参数都是整数，`scroll` 在 0 到总高度之间（不含总高度），`height` ≥ 1，视口可以超出列表底部。
      - `resize(index, size, scroll)` 修改行高，返回新的滚动位置：该行在修改**之前**完全位于视口上方时，滚动位置跟着高度差一起变，否则不变。

      评审的人留言：“二分里写的是 `low = middle`，只剩两个候选时一定会死循环。”
    files:
      viewport.ts: |
        export class Rows {
          private tops: number[] = [0];

          constructor(heights: number[]) {
            for (const height of heights) this.tops.push(this.tops[this.tops.length - 1] + height);
          }

          top(index: number): number {
            return this.tops[index];
          }

          private rowAt(pixel: number): number {
            let low = 0;
            let high = this.tops.length - 1;
            while (low < high) {
              const middle = (low + high + 1) >> 1;
              if (this.tops[middle] <= pixel) low = middle;
              else high = middle - 1;
            }
            return low;
          }

          visible(scroll: number, height: number): [number, number] {
            return [this.rowAt(scroll), this.rowAt(scroll + height)];
          }

          resize(index: number, size: number, scroll: number): number {
            const delta = size - (this.tops[index + 1] - this.tops[index]);
            for (let i = index + 1; i < this.tops.length; i++) this.tops[i] += delta;
            return this.tops[index + 1] <= scroll ? scroll + delta : scroll;
          }
        }
    prelude: |
      const heights = [10, 20, 30, 40];
      const rows = new Rows(heights);
    tests:
      - name: 跨几行
        call: rows.visible(9, 22)
        expect: [0, 2]
      - name: 边界恰好对齐
        call: rows.visible(10, 20)
        expect: [1, 1]
      - name: 超出底部
        call: rows.visible(70, 500)
        expect: [3, 3]
      - name: 上方的行变高
        call: '[rows.resize(0, 50, 10), rows.top(4), heights[0]]'
        expect: [50, 140, 10]
      - name: 露出一半的行变矮
        call: '[rows.resize(1, 2, 25), rows.top(2)]'
        expect: [25, 12]
      - name: 下方的行变化
        call: '[rows.resize(3, 1, 5), rows.visible(59, 9)]'
        expect: [5, [2, 3]]
    reference:
      - old: let high = this.tops.length - 1;
        new: let high = this.tops.length - 2;
      - old: return [this.rowAt(scroll), this.rowAt(scroll + height)];
        new: return [this.rowAt(scroll), this.rowAt(scroll + height - 1)];
      - old: 'return this.tops[index + 1] <= scroll ? scroll + delta : scroll;'
        new: 'return this.tops[index + 1] - delta <= scroll ? scroll + delta : scroll;'
    also_right:
      - - old: let high = this.tops.length - 1;
          new: let high = this.tops.length - 2;
        - old: return [this.rowAt(scroll), this.rowAt(scroll + height)];
          new: return [this.rowAt(scroll), this.rowAt(scroll + height - 1)];
        - old: 'return this.tops[index + 1] <= scroll ? scroll + delta : scroll;'
          new: 'return this.tops[index] + size <= scroll + delta ? scroll + delta : scroll;'
    wrong:
      - - old: return [this.rowAt(scroll), this.rowAt(scroll + height)];
          new: return [this.rowAt(scroll), this.rowAt(scroll + height - 1)];
        - old: 'return this.tops[index + 1] <= scroll ? scroll + delta : scroll;'
          new: 'return this.tops[index + 1] - delta <= scroll ? scroll + delta : scroll;'
      - - old: let high = this.tops.length - 1;
          new: let high = this.tops.length - 2;
        - old: 'return this.tops[index + 1] <= scroll ? scroll + delta : scroll;'
          new: 'return this.tops[index + 1] - delta <= scroll ? scroll + delta : scroll;'
      - - old: let high = this.tops.length - 1;
          new: let high = this.tops.length - 2;
        - old: return [this.rowAt(scroll), this.rowAt(scroll + height)];
          new: return [this.rowAt(scroll), this.rowAt(scroll + height - 1)];
