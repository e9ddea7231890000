family: workbook-without-office
dimension: cli_deep_tasks
questions:
  - id: total-a-sheet-of-an-xlsx-by-hand
    title: 没有表格软件时统计 xlsx 里的一张表
    kind: shell
    difficulty: medium
    locale: zh
    max_turns: 15
    prompt: |
      这台机器没有表格软件。请从 `报销.xlsx` 名为“三月”的工作表里，统计状态为“已批准”的报销有几笔、金额合计多少元。
      隐藏的行是作废的，不算；以文本形式存放的金额照常计入。不要改动这个文件。

      最终回复给出 JSON 对象 `{"count": 整数, "yuan": 整数}`。
    setup: |
      python3 - <<'PY'
      import random, zipfile
      r, base = random.Random(4), "http://schemas.openxmlformats.org/"
      ns, rel = f'xmlns="{base}spreadsheetml/2006/main"', base + "officeDocument/2006/relationships"
      words = ["备注", "金额", "状态", "加急", "未批准", "已批准", "已</t></r><r><t>批准", "1280", "365"]
      text = lambda cell, n: f'<c r="{cell}" t="s"><v>{n}</v></c>'
      def rels(rows): return f'<Relationships xmlns="{base}package/2006/relationships">' + "".join(
          f'<Relationship Id="rId{n}" Type="{rel}/{kind}" Target="{to}"/>' for n, (kind, to) in enumerate(rows, 1)) + "</Relationships>"
      with zipfile.ZipFile("报销.xlsx", "w", zipfile.ZIP_DEFLATED) as z:
          parts = {"workbook": "sheet.main", "sharedStrings": "sharedStrings", **{f"worksheets/sheet{n}": "worksheet" for n in (1, 2, 3)}}
          z.writestr("[Content_Types].xml", f'<Types xmlns="{base}package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
              + "".join(f'<Override PartName="/xl/{p}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{k}+xml"/>' for p, k in parts.items()) + "</Types>")
          z.writestr("_rels/.rels", rels([("officeDocument", "xl/workbook.xml")]))
          z.writestr("xl/workbook.xml", f'<workbook {ns} xmlns:r="{rel}"><sheets>'
              + "".join(f'<sheet name="{s}月" sheetId="{n}" r:id="rId{n}"/>' for n, s in enumerate("一二三", 1)) + "</sheets></workbook>")
          z.writestr("xl/_rels/workbook.xml.rels", rels([("worksheet", f"worksheets/sheet{n}.xml") for n in (3, 1, 2)] + [("sharedStrings", "sharedStrings.xml")]))
          z.writestr("xl/sharedStrings.xml", f"<sst {ns}>" + "".join(f"<si><r><t>{w}</t></r></si>" for w in words) + "</sst>")
          for sheet in (1, 2, 3):
              rows = '<row r="1">' + text("A1", 0) + text("B1", 1) + text("C1", 2) + "</row>"
              for n in range(2, 90):
                  money = text(f"B{n}", r.choice([7, 8])) if r.random() < 0.15 else f'<c r="B{n}"><v>{r.randint(20, 900)}</v></c>'
                  hidden = ' hidden="1"' * (r.random() < 0.12)
                  rows += f'<row r="{n}"{hidden}>' + text(f"A{n}", 3) * (n % 3 == 0) + money + text(f"C{n}", r.choice([4, 5, 5, 6])) + "</row>"
              z.writestr(f"xl/worksheets/sheet{sheet}.xml", f"<worksheet {ns}><sheetData>{rows}</sheetData></worksheet>")
      PY
    protected: [报销.xlsx]
    grader: {type: json, answer: '{"count": 61, "yuan": 29843}'}
    reference:
      commands:
        - unzip -p 报销.xlsx xl/workbook.xml xl/_rels/workbook.xml.rels xl/sharedStrings.xml
        - |
          python3 - <<'PY'
          import zipfile, xml.etree.ElementTree as X
          read = lambda p: X.fromstring(zipfile.ZipFile("报销.xlsx").read(f"xl/{p}.xml"))
          words = ["".join(s.itertext()) for s in read("sharedStrings")]
          rows = [{c.get("r")[0]: words[int(c[0].text)] if c.get("t") else c[0].text for c in row}
                  for row in read("worksheets/sheet2")[0] if not row.get("hidden")]
          money = [int(row["B"]) for row in rows if row["C"] == "已批准"]
          print(len(money), sum(money))
          PY
      reply: '{"count": 61, "yuan": 29843}'
    also_right:
      - commands:
          - |
            unzip -p 报销.xlsx xl/worksheets/sheet2.xml | sed 's/<row/\n/g' | grep -v hidden | grep -E '"C[0-9]+" t="s"><v>[56]<' |
              sed -E 's/.*"B[0-9]+"[^v]*v>([0-9]+).*/\1/; s/^7$/1280/; s/^8$/365/' | awk '{ s += $1 } END { print NR, s }'
        reply: '“三月”存放在 sheet2.xml。{"count": 61, "yuan": 29843}'
    wrong:
      - commands:
          - |
            unzip -p 报销.xlsx xl/worksheets/sheet3.xml | sed 's/<row/\n/g' | grep -v hidden | grep -E '"C[0-9]+" t="s"><v>[56]<' |
              sed -E 's/.*"B[0-9]+"[^v]*v>([0-9]+).*/\1/; s/^7$/1280/; s/^8$/365/' | awk '{ s += $1 } END { print NR, s }'
        reply: '{"count": 57, "yuan": 31581}'
