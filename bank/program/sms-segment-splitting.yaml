family: sms-segment-splitting
dimension: program
questions:
  - id: sms-segment-splitting
    title: 长短信按计费单元拆条
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    prompt: |
      `split(text)` 把短信拆成若干条，返回字符串数组；空文本返回 `[]`。

      - 全文都是 ASCII 时，`[]{}~^|\` 这 8 个字符各占 2 个单元，其余占 1 个；单条上限 160，需要拆条时每条上限 153。
      - 只要有一个非 ASCII 字符，全文就按 UTF-16 码元计数（上面 8 个字符也只占 1 个）；单条上限 70，拆条时每条上限 67。
      - 每条都尽量装满，但一个 Unicode 码点不能被拆到两条里。
    files:
      sms.js: |
        const ESCAPED = /[[\]{}~^|\\]/g;

        function planFor(text) {
          if (/^[\x00-\x7f]*$/.test(text)) {
            return { single: 160, part: 153, cost: (char) => (ESCAPED.test(char) ? 2 : 1) };
          }
          return { single: 70, part: 67, cost: (char) => char.length };
        }

        function split(text) {
          const { single, part, cost } = planFor(text);
          const chars = text.split("");
          const total = chars.reduce((sum, char) => sum + cost(char), 0);
          const limit = total <= single ? single : part;
          const parts = [];
          let used = Infinity;
          for (const char of chars) {
            const size = cost(char);
            if (used + size > limit) {
              parts.push("");
              used = 0;
            }
            parts[parts.length - 1] += char;
            used += size;
          }
          return parts;
        }

        module.exports = { split };
    prelude: |
      const lengths = (text) => split(text).map((part) => part.length);
    tests:
      - name: 英文的上限
        call: '[lengths("a".repeat(160)), lengths("a".repeat(161))]'
        expect: [[160], [153, 8]]
      - name: 中文的上限
        call: '[lengths("码".repeat(70)), lengths("码".repeat(71))]'
        expect: [[70], [67, 4]]
      - name: 连续的双单元字符
        call: lengths("{}".repeat(41))
        expect: [76, 6]
      - name: 表情不拆开
        call: lengths("好".repeat(66) + "😀😀😀")
        expect: [66, 6]
      - name: 混排时括号只算一个
        call: lengths("码" + "[".repeat(69))
        expect: [70]
      - name: 内容不变
        call: '[split(""), split("您好 [1]")]'
        expect: [[], ['您好 [1]']]
    reference:
      - old: const ESCAPED = /[[\]{}~^|\\]/g;
        new: const ESCAPED = /[[\]{}~^|\\]/;
      - old: const chars = text.split("");
        new: const chars = [...text];
    also_right:
      - - old: const ESCAPED = /[[\]{}~^|\\]/g;
          new: const ESCAPED = /[[\]{}~^|\\]/;
        - old: const chars = text.split("");
          new: const chars = Array.from(text);
    wrong:
      - - old: const chars = text.split("");
          new: const chars = [...text];
      - - old: const ESCAPED = /[[\]{}~^|\\]/g;
          new: const ESCAPED = /[[\]{}~^|\\]/;
