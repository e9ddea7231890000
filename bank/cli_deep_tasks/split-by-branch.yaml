family: split-by-branch
dimension: cli_deep_tasks
questions:
  - id: split-a-quoted-csv-by-column
    title: 按门店拆分带引号的 CSV，记录保持原样
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      写一个 Bash 脚本，把工作目录下的 `sales.csv` 按“门店”列拆到 `out/门店名.csv`。

      文件是 UTF-8、LF 换行的标准 CSV，以换行结尾：第一行是表头，“门店”列的位置不固定；任何字段都可能带双引号，
      引号内可以有逗号、换行和写成 `""` 的引号。

      每个输出文件先是表头，再按原顺序放该门店的记录；表头和记录都要与原文逐字节相同，不能增减引号。
      文件名取字段的值，把其中的 `/` 换成 `_`；值为空时用 `未填`。文件名相同的记录放进同一个文件。
      `out/` 可能不存在；已有的同名文件要覆盖，其他文件不动。
    cases:
      - name: 引号里的逗号和换行
        files: {sales.csv: "备注,门店\n\"a,b\",东湖\n\"说\"\"好\"\"\n再来\",西站\n\"x\",\"东湖\"\n"}
        expect:
          nothing_else: true
          files: {out/东湖.csv: "备注,门店\n\"a,b\",东湖\n\"x\",\"东湖\"\n", out/西站.csv: "备注,门店\n\"说\"\"好\"\"\n再来\",西站\n"}
      - name: 斜杠和空值
        files: {sales.csv: "\"门店\",额\nA/B,1\n,2\nA_B,3\n"}
        expect: {nothing_else: true, files: {out/A_B.csv: "\"门店\",额\nA/B,1\nA_B,3\n", out/未填.csv: "\"门店\",额\n,2\n"}}
      - name: 再次运行
        files: {sales.csv: "门店编号,门店\n1,南 门\n", out/南 门.csv: "旧\n", out/北门.csv: "旧\n"}
        expect: {nothing_else: true, files: {out/南 门.csv: "门店编号,门店\n1,南 门\n"}}
    reference: |
      ```bash
      mkdir -p out
      python3 - <<'PY'
      import csv
      lines = list(open("sales.csv"))
      rows = csv.reader(lines)
      column = next(rows).index("门店")
      start, files = rows.line_num, {}
      for row in rows:
          files.setdefault(row[column].replace("/", "_") or "未填", lines[:1]).extend(lines[start:rows.line_num])
          start = rows.line_num
      for name, part in files.items():
          open(f"out/{name}.csv", "w").write("".join(part))
      PY
      ```
    also_right:
      - |
        ```bash
        mkdir -p out
        awk 'function value(s) { if (s ~ /^"/) { s = substr(s, 2, length(s) - 2); gsub(/""/, "\"", s) } return s }
          { r = $0; while (gsub(/"/, "\"", r) % 2 && (getline more) > 0) r = r "\n" more
            n = patsplit(r, f, /[^,"]*|("[^"]*")+/) }
          !c { head = r; for (i = 1; i <= n; i++) if (value(f[i]) == "门店") c = i; next }
          { s = value(f[c]); gsub("/", "_", s); o = "out/" (s == "" ? "未填" : s) ".csv"; if (!seen[o]++) print head > o; print r > o }' sales.csv
        ```
    wrong:
      - |
        ```bash
        mkdir -p out
        python3 - <<'PY'
        import csv
        head, *rows = csv.reader(open("sales.csv"))
        files = {}
        for row in rows:
            files.setdefault(row[head.index("门店")].replace("/", "_") or "未填", [head]).append(row)
        for name, part in files.items():
            csv.writer(open(f"out/{name}.csv", "w"), lineterminator="\n").writerows(part)
        PY
        ```
