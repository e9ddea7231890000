family: orders-lost-in-an-outage
dimension: cli_deep_tasks
questions:
  - id: count-orders-that-were-never-paid
    title: 从多台机器的轮转日志里统计故障影响
    kind: shell
    difficulty: hard
    locale: zh
    max_turns: 18
    prompt: |
      `logs/` 下是支付网关各节点的日志，格式说明见 `logs/README`。北京时间 2025 年 3 月 10 日 07:30:00（含）到
      08:30:00（不含）发生过一次故障。

      请找出这样的订单：在故障期间至少支付失败过一次，并且在全部日志里都没有支付成功的记录。
      这样的订单有多少个？它们的金额合计多少分（每个订单只算一次）？不要改动 `logs/` 里的任何东西。

      最终回复请给出一个 JSON 对象，形如 `{"orders": 整数, "fen": 整数}`。
    files:
      logs/README: |
        每个节点一个目录。日志会轮转，旧文件可能被压缩。同一订单的重试可能落在任何节点上。
        时间是节点的本地时间，时区见该目录下的 node.conf。
        result=OK 表示支付成功，result=FAIL 表示支付失败，其余的值都不是最终结果。
        订单号不区分大小写。带 amount 的行单位是元，带 amount_fen 的行单位是分。
    setup: |
      python3 - <<'PY'
      import gzip, lzma, os
      from datetime import datetime, timedelta
      nodes = {"gw-a": ("Asia/Shanghai", 8), "gw-b": ("UTC", 0), "gw-c": ("Asia/Tokyo", 9)}
      start, events = datetime(2025, 3, 9, 22), []
      for n in range(420):
          at, fen = start + timedelta(seconds=n * 30), 990 + n * 7919 % 40000
          results = ["PENDING", "OK"] if n % 7 in (1, 4) else ["FAIL", "FAIL", "OK"] if n % 5 == 2 else ["FAIL", "PENDING"]
          if n % 11 == 3:
              results = ["FAIL", "FAIL"]
          for step, result in enumerate(results):
              events.append((at + timedelta(minutes=25 * step), (n + step * (n % 2 + 1)) % 3, n, fen, result))
      for index, (node, (zone, hours)) in enumerate(nodes.items()):
          os.makedirs(f"logs/{node}")
          open(f"logs/{node}/node.conf", "w").write(f"name={node}\ntimezone={zone}\n")
          lines = []
          for at, where, n, fen, result in sorted(events):
              if where == index:
                  order = f"{'po' if index == 2 else 'PO'}{70000 + n * 13}"
                  money = f"amount_fen={fen}" if index == 1 else f"amount={fen // 100}.{fen % 100:02}"
                  lines.append(f"{at + timedelta(hours=hours)} pay order={order} {money} result={result}\n")
          third = len(lines) // 3
          packed = (lzma.open, "pay.log.2.xz") if index == 1 else (gzip.open, "pay.log.2.gz")
          parts = [(*packed, lines[: third + 40]), (open, "pay.log.1", lines[third + 40 : 2 * third]), (open, "pay.log", lines[2 * third :])]
          for opener, name, part in parts:
              with opener(f"logs/{node}/{name}", "wt") as file:
                  file.writelines(part)
      PY
    protected: [logs]
    grader: {type: json, answer: '{"orders": 77, "fen": 1438523}'}
    reference:
      commands:
        - cat logs/README logs/*/node.conf; ls logs/*; head -n 2 logs/*/pay.log
        - |
          python3 - <<'PY'
          import gzip, lzma
          from datetime import datetime, timedelta
          from decimal import Decimal
          from pathlib import Path
          from zoneinfo import ZoneInfo
          begin = datetime.fromisoformat("2025-03-10 07:30+08:00")
          failed, paid = {}, set()
          for file in Path("logs").glob("*/pay.log*"):
              zone = ZoneInfo((file.parent / "node.conf").read_text().split("=")[-1].strip())
              for line in {".gz": gzip.open, ".xz": lzma.open}.get(file.suffix, open)(file, "rt"):
                  at = datetime.fromisoformat(line[:19]).replace(tzinfo=zone)
                  got = dict(word.split("=") for word in line.upper().split()[3:])
                  if got["RESULT"] == "OK":
                      paid.add(got["ORDER"])
                  elif got["RESULT"] == "FAIL" and begin <= at < begin + timedelta(hours=1):
                      failed[got["ORDER"]] = int(got.get("AMOUNT_FEN") or Decimal(got["AMOUNT"]) * 100)
          lost = failed.keys() - paid
          print(len(lost), sum(failed[order] for order in lost))
          PY
      reply: '{"orders": 77, "fen": 1438523}'
    also_right:
      - commands:
          - |
            node() { { zcat -f logs/$1/pay.log{,.1}; gzip -dc logs/$1/*.gz || xzcat logs/$1/*.xz; } 2> /dev/null |
              awk -v a="$2" -v b="$3" '{ t = $1 " " $2; gsub(/[^0-9]/, "", $5); print toupper($4), $5 + 0, $6, (t >= a && t < b) }'; }
            { node gw-a '2025-03-10 07:30:00' '2025-03-10 08:30:00'
              node gw-b '2025-03-09 23:30:00' '2025-03-10 00:30:00'
              node gw-c '2025-03-10 08:30:00' '2025-03-10 09:30:00'; } |
              awk '/OK/ { ok[$1] } /FAIL 1/ { bad[$1] = $2 } END { for (o in bad) if (!(o in ok)) { n++; s += bad[o] } print n, s }'
        reply: "统计结果：\n```json\n{\"orders\": 77, \"fen\": 1438523}\n```"
    wrong:
      # Every node's clock is taken for Beijing time.
      - '{"orders": 53, "fen": 1135301}'
