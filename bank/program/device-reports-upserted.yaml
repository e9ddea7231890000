family: device-reports-upserted
dimension: program
questions:
  - id: device-reports-upserted
    title: 把乱序的设备上报并入状态表
    kind: code
    difficulty: medium
    locale: zh
    language: sql
    prompt: |
      ```sql
      CREATE TABLE devices (id TEXT PRIMARY KEY, seq INTEGER NOT NULL, battery INTEGER, place TEXT, owner TEXT);
      CREATE TABLE inbox (device TEXT NOT NULL, seq INTEGER NOT NULL, battery INTEGER, place TEXT);
      ```

      脚本把 `inbox` 里的上报并入 `devices`，然后清空 `inbox`。上报可能乱序到达；同一设备的各条上报 `seq` 互不相同，且都为正。

      - `seq` 不大于该设备在 `devices` 里原有 `seq` 的上报已经过时，整条忽略。
      - 其余上报按 `seq` 从小到大依次生效：更新 `seq`；`battery` 和 `place` 为 NULL 表示这次没报，保留原值。
      - `devices` 里没有的设备要新增。`owner` 由人工维护，不能改动，新设备的为 NULL。

      管设备台账的同事问：“`INSERT` 里没写 `owner`，已有设备的负责人会不会被冲成 NULL？我对这种写法不熟。”
    files:
      merge.sql: |
        WITH fresh AS (
            SELECT i.*
            FROM inbox AS i
            LEFT JOIN devices AS d ON d.id = i.device
            WHERE i.seq > d.seq
        ),
        latest AS (
            SELECT
                f.device,
                MAX(f.seq) AS seq,
                (SELECT battery FROM fresh
                 WHERE device = f.device
                 ORDER BY seq DESC LIMIT 1) AS battery,
                (SELECT place FROM fresh
                 WHERE device = f.device
                 ORDER BY seq DESC LIMIT 1) AS place
            FROM fresh AS f
            GROUP BY f.device
        )
        INSERT INTO devices (id, seq, battery, place)
        SELECT device, seq, battery, place FROM latest WHERE true
        ON CONFLICT (id) DO UPDATE SET
            seq = excluded.seq,
            battery = COALESCE(excluded.battery, battery),
            place = COALESCE(excluded.place, place);

        DELETE FROM inbox;
    prelude: |
      CREATE TABLE devices (id TEXT PRIMARY KEY, seq INTEGER NOT NULL, battery INTEGER, place TEXT, owner TEXT);
      CREATE TABLE inbox (device TEXT NOT NULL, seq INTEGER NOT NULL, battery INTEGER, place TEXT);
    tests:
      - name: 没报的字段保留
        setup: |
          INSERT INTO devices VALUES ('a',1,90,'仓库','老周');
          INSERT INTO inbox VALUES ('a',2,0,NULL);
        call: SELECT * FROM devices
        expect: [["a", 2, 0, "仓库", "老周"]]
      - name: 新设备
        setup: |
          INSERT INTO inbox VALUES ('b',1,NULL,'码头');
        call: SELECT * FROM devices
        expect: [["b", 1, null, "码头", null]]
      - name: 过时的上报
        setup: |
          INSERT INTO devices VALUES ('a',5,90,'仓库',NULL);
          INSERT INTO inbox VALUES ('a',5,10,'码头'), ('a',6,80,NULL);
        call: SELECT * FROM devices
        expect: [["a", 6, 80, "仓库", null]]
      - name: 字段分散在几条里
        setup: |
          INSERT INTO devices VALUES ('a',1,90,'仓库',NULL);
          INSERT INTO inbox VALUES ('a',4,NULL,NULL), ('a',3,70,NULL), ('a',2,80,'码头');
        call: SELECT * FROM devices
        expect: [["a", 4, 70, "码头", null]]
      - name: 设备互不影响
        setup: |
          INSERT INTO devices VALUES ('a',1,90,NULL,NULL), ('b',1,50,NULL,NULL);
          INSERT INTO inbox VALUES ('a',2,NULL,'码头'), ('b',3,40,NULL);
        call: SELECT * FROM devices ORDER BY id
        expect: [["a", 2, 90, "码头", null], ["b", 3, 40, null, null]]
      - name: 清空收件表
        setup: |
          INSERT INTO inbox VALUES ('b',1,NULL,NULL);
        call: SELECT COUNT(*) FROM inbox
        expect: [[0]]
    reference:
      - old: |2-
              LEFT JOIN devices AS d ON d.id = i.device
              WHERE i.seq > d.seq
          ),
        new: |2-
              LEFT JOIN devices AS d ON d.id = i.device
              WHERE i.seq > COALESCE(d.seq, 0)
          ),
      - old: |2-
                  (SELECT battery FROM fresh
                   WHERE device = f.device
                   ORDER BY seq DESC LIMIT 1) AS battery,
                  (SELECT place FROM fresh
                   WHERE device = f.device
                   ORDER BY seq DESC LIMIT 1) AS place
        new: |2-
                  (SELECT battery FROM fresh
                   WHERE device = f.device AND battery IS NOT NULL
                   ORDER BY seq DESC LIMIT 1) AS battery,
                  (SELECT place FROM fresh
                   WHERE device = f.device AND place IS NOT NULL
                   ORDER BY seq DESC LIMIT 1) AS place
    also_right:
      - - old: |2-
                LEFT JOIN devices AS d ON d.id = i.device
                WHERE i.seq > d.seq
            ),
          new: |2-
                LEFT JOIN devices AS d ON d.id = i.device
                WHERE d.id IS NULL OR i.seq > d.seq
            ),
        - old: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS place
          new: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device AND battery IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device AND place IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS place
    wrong:
      - - old: |2-
                LEFT JOIN devices AS d ON d.id = i.device
                WHERE i.seq > d.seq
            ),
          new: |2-
                LEFT JOIN devices AS d ON d.id = i.device
                WHERE true
            ),
        - old: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS place
          new: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device AND battery IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device AND place IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS place
      - - old: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device
                     ORDER BY seq DESC LIMIT 1) AS place
          new: |2-
                    (SELECT battery FROM fresh
                     WHERE device = f.device AND battery IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS battery,
                    (SELECT place FROM fresh
                     WHERE device = f.device AND place IS NOT NULL
                     ORDER BY seq DESC LIMIT 1) AS place
