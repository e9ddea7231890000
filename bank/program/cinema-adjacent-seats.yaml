family: cinema-adjacent-seats
dimension: program
questions:
  - id: cinema-adjacent-seats
    title: 影院的连座推荐
    kind: code
    difficulty: easy
    locale: zh
    language: typescript
    prompt: |
      `recommend(rows, count)` 推荐同一排里连续的 `count`（≥ 1）个空座，返回 `{ row, seat }`（都从 0 起，`seat` 是最左边那个的下标），找不到返回 `null`。

      - 每排是一个字符串：`.` 是空座，`x` 是已售，`|` 是过道（也占一个下标）。连座不能跨过道。各排长度可以不同。
      - 优先选连座的中心离**本排**中心最近的；一样近时选靠后的排（下标大的）；再相同选靠左的。
    files:
      seats.ts: |
        export interface Choice {
          row: number;
          seat: number;
        }

        function offCentre(line: string, seat: number, count: number): number {
          return Math.abs(seat + count / 2 - line.length / 2);
        }

        export function recommend(rows: string[], count: number): Choice | null {
          let best: Choice | null = null;
          let bestDistance = Infinity;
          for (let row = rows.length - 1; row >= 0; row--) {
            const line = rows[row];
            for (let seat = 0; seat + count < line.length; seat++) {
              if (line.slice(seat, seat + count).includes("x")) continue;
              const distance = offCentre(line, seat, count);
              if (distance < bestDistance) {
                best = { row, seat };
                bestDistance = distance;
              }
            }
          }
          return best;
        }
    tests:
      - name: 正中间
        call: recommend(["......"], 2)
        expect: {row: 0, seat: 2}
      - name: 最右边的座位
        call: recommend(["xxx.."], 2)
        expect: {row: 0, seat: 3}
      - name: 不跨过道
        call: recommend(["..|...x"], 3)
        expect: {row: 0, seat: 3}
      - name: 一样近选后排靠左
        call: recommend([".....", "....."], 2)
        expect: {row: 1, seat: 1}
      - name: 各排长度不同
        call: recommend(["x..x", "..xxxxxx"], 2)
        expect: {row: 0, seat: 1}
      - name: 没有连座
        call: recommend([".x.|.x"], 2)
        expect: null
    reference:
      - old: |2
              for (let seat = 0; seat + count < line.length; seat++) {
                if (line.slice(seat, seat + count).includes("x")) continue;
        new: |2
              for (let seat = 0; seat + count <= line.length; seat++) {
                if (/[x|]/.test(line.slice(seat, seat + count))) continue;
    also_right:
      - - old: |2
                for (let seat = 0; seat + count < line.length; seat++) {
                  if (line.slice(seat, seat + count).includes("x")) continue;
          new: |2
                for (let seat = 0; seat + count <= line.length; seat++) {
                  if (!line.startsWith(".".repeat(count), seat)) continue;
    wrong:
      - - old: if (line.slice(seat, seat + count).includes("x")) continue;
          new: if (/[x|]/.test(line.slice(seat, seat + count))) continue;
      - - old: for (let seat = 0; seat + count < line.length; seat++) {
          new: for (let seat = 0; seat + count <= line.length; seat++) {
