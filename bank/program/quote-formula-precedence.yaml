family: quote-formula-precedence
dimension: program
questions:
  - id: quote-formula-precedence
    title: 报价公式的运算优先级
    kind: code
    difficulty: hard
    locale: zh
    language: typescript
    prompt: |
      `evaluate(text, vars)` 计算报价单里的公式。记号有数字（`12`、`1.5`）、变量名（字母开头的字母数字串）、括号和运算符，记号之间可以有空格。优先级从高到低：

      1. 后缀 `%`：除以 100，可以连用。
      2. `^`：右结合，指数可以带负号，如 `2^-1`。
      3. 前缀 `-`：可以连用；`-2^2` 是 -4。
      4. `*` `/`，左结合。
      5. `+` `-`，左结合。

      任何语法错误（含多余的记号、不认识的字符）抛出 `SyntaxError`；`vars` 自身没有的变量抛出 `ReferenceError`。两种错误同时存在时，抛出哪一种都可以。
    files:
      formula.ts: |
        const BINARY = new Map<string, [number, (a: number, b: number) => number]>([
          ["+", [1, (a, b) => a + b]],
          ["-", [1, (a, b) => a - b]],
          ["*", [2, (a, b) => a * b]],
          ["/", [2, (a, b) => a / b]],
          ["^", [4, (a, b) => a ** b]],
        ]);

        export function evaluate(text: string, vars: Record<string, number> = {}): number {
          const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[-+*/^%()]/g) ?? [];

          function atom(): number {
            const token = tokens.shift() ?? "";
            if (/^\d/.test(token)) return Number(token);
            if (/^[A-Za-z]/.test(token)) {
              if (!(token in vars)) throw new ReferenceError(token);
              return vars[token];
            }
            if (token !== "(") throw new SyntaxError(`不该出现“${token}”`);
            const value = expression(1);
            if (tokens.shift() !== ")") throw new SyntaxError("缺少右括号");
            return value;
          }

          function operand(): number {
            if (tokens[0] === "-") {
              tokens.shift();
              return -expression(2);
            }
            let value = atom();
            for (; tokens[0] === "%"; tokens.shift()) value /= 100;
            return value;
          }

          function expression(lowest: number): number {
            let value = operand();
            for (;;) {
              const [level, apply] = BINARY.get(tokens[0]) ?? [0, Math.max];
              if (level < lowest) return value;
              const rightward = tokens.shift() === "^";
              value = apply(value, expression(rightward ? level : level + 1));
            }
          }

          const result = expression(1);
          if (tokens.length) throw new SyntaxError(`多余的“${tokens[0]}”`);
          return result;
        }
    tests:
      - name: 结合方向
        call: '["10 - 3 - 2", "2^3^2", "8/4/2"].map((text) => evaluate(text))'
        expect: [5, 512, 1]
      - name: 负号与乘方
        call: '["-2^2", "--3", "2^-1", "(-2)^2"].map((text) => evaluate(text))'
        expect: [-4, 3, 0.5, 4]
      - name: 除以负数再乘
        call: evaluate("12 / -2 * 3")
        expect: -18
      - name: 负指数之后的乘法
        call: evaluate("2^-1*8")
        expect: 4
      - name: 百分号和变量
        call: '[evaluate("p1 * (1 - 25%) + z", { p1: 80, z: 0 }), evaluate("16^50%"), evaluate("5000%%")]'
        expect: [60, 4, 0.5]
      - name: 不认识的字符
        call: evaluate("3 + ￥4")
        raises: SyntaxError
      - name: 多余的记号
        call: evaluate("(1) 2")
        raises: SyntaxError
      - name: 继承来的名字
        call: evaluate("valueOf + 1", {})
        raises: ReferenceError
    reference:
      - old: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[-+*/^%()]/g) ?? [];'
        new: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|\S/g) ?? [];'
      - old: if (!(token in vars)) throw new ReferenceError(token);
        new: if (!Object.hasOwn(vars, token)) throw new ReferenceError(token);
      - old: return -expression(2);
        new: return -expression(4);
    also_right:
      - - old: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[-+*/^%()]/g) ?? [];'
          new: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[^ ]/g) ?? [];'
        - old: if (!(token in vars)) throw new ReferenceError(token);
          new: if (!Object.keys(vars).includes(token)) throw new ReferenceError(token);
        - old: return -expression(2);
          new: return -expression(3);
    wrong:
      - - old: if (!(token in vars)) throw new ReferenceError(token);
          new: if (!Object.hasOwn(vars, token)) throw new ReferenceError(token);
        - old: return -expression(2);
          new: return -expression(4);
      - - old: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[-+*/^%()]/g) ?? [];'
          new: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|\S/g) ?? [];'
        - old: return -expression(2);
          new: return -expression(4);
      - - old: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|[-+*/^%()]/g) ?? [];'
          new: 'const tokens: string[] = text.match(/\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9]*|\S/g) ?? [];'
        - old: if (!(token in vars)) throw new ReferenceError(token);
          new: if (!Object.hasOwn(vars, token)) throw new ReferenceError(token);
