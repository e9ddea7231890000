family: three-way-settings
dimension: cli_deep_tasks
questions:
  - id: merge-json-settings-three-ways
    title: 升级时三方合并 JSON 配置
    kind: shell
    difficulty: hard
    locale: zh
    prompt: |
      软件升级时要保留用户改过的配置。写一个 Bash 脚本，读取工作目录下的 `base.json`（旧默认值）、`user.json`（用户现有的）
      和 `new.json`（新默认值），把合并结果以 JSON 写到标准输出。三者顶层都是对象，数字都是小整数。

      对每个键按顺序应用下面的规则。“键不存在”也是一种取值，且不同于 `null`；类型不同的值（如 `1` 和 `true`）不相等；
      对象比较时不看键的顺序。

      1. user 与 base 相等，取 new。
      2. new 与 base 相等，或 new 与 user 相等，取 user。
      3. user 和 new 都是对象，则逐键递归合并（base 在此处不是对象时当作空对象）。
      4. 其余情况是冲突，取 user。数组是一个整体，不逐项合并。

      有冲突时照常输出，但退出码为 1。
    cases:
      - name: 删除、null 和 false
        files:
          base.json: '{"a": 1, "b": 2, "c": true, "d": {"x": 1, "y": 2}, "e": 5}'
          user.json: '{"a": 1, "c": false, "d": {"x": null, "y": 2}, "e": 5, "u": null}'
          new.json: '{"a": 3, "b": 2, "c": true, "d": {"x": 1, "z": 0}}'
        expect: {stdout: {json_value: '{"a": 3, "c": false, "d": {"x": null, "z": 0}, "u": null}'}}
      - name: 类型变化藏在数组里
        files: {base.json: '{"k": [1], "m": 0}', user.json: '{"k": [true], "m": false}', new.json: '{"k": [2], "m": 0}'}
        expect: {exit: 1, stdout: {json_value: '{"k": [true], "m": false}'}}
      - name: 删除与修改冲突
        files: {base.json: '{"p": {"q": null}}', user.json: '{"p": {}}', new.json: '{"p": {"q": 4, "r": 1}}'}
        expect: {exit: 1, stdout: {json_value: '{"p": {"r": 1}}'}}
      - name: 双方都改成对象
        files: {base.json: '{"s": "off"}', user.json: '{"s": {"a": 1}}', new.json: '{"s": {"b": 2}}'}
        expect: {stdout: {json_value: '{"s": {"a": 1, "b": 2}}'}}
    reference: |
      ```bash
      python3 - <<'PY'
      import json, sys
      status = 0
      def same(a, b):
          return a is b if ... in (a, b) else json.dumps(a, sort_keys=True) == json.dumps(b, sort_keys=True)
      def merge(b, u, n):
          global status
          if same(u, b): return n
          if same(n, b) or same(n, u): return u
          if type(u) is type(n) is dict:
              b = b if type(b) is dict else {}
              return {k: v for k in u | n if (v := merge(*(x.get(k, ...) for x in (b, u, n)))) is not ...}
          status = 1
          return u
      print(json.dumps(merge(*(json.load(open(f + ".json")) for f in ("base", "user", "new")))))
      sys.exit(status)
      PY
      ```
    also_right:
      - |
        ```bash
        out=$(jq -s 'def at($k): .[0] | if type == "object" and has($k) then [.[$k]] else [] end;
          def m: . as [$b, $u, $n] |
            if $u == $b then {v: $n} elif $n == $b or $n == $u then {v: $u}
            elif [$u[0], $n[0] | type] == ["object", "object"] then
              reduce ($u[0] + $n[0] | keys[]) as $k ({v: [{}]}; ([$b, $u, $n | at($k)] | m) as $r |
                .bad = (.bad or $r.bad) | if $r.v == [] then . else .v[0][$k] = $r.v[0] end)
            else {v: $u, bad: true} end;
          map([.]) | m' base.json user.json new.json)
        jq '.v[0]' <<< "$out"
        jq -e '.bad | not' <<< "$out" > /dev/null
        ```
    wrong:
      - |
        ```bash
        jq -s '.[2] * .[1]' base.json user.json new.json
        ```
