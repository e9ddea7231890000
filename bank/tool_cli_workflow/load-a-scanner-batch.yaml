family: load-a-scanner-batch
dimension: tool_cli_workflow
questions:
  - id: apply-a-scanner-batch
    title: Bringing a scanner's rows into the stock table
    kind: world
    difficulty: medium
    locale: en
    now: 2026-02-09T16:00+00:00
    system: You maintain a seed merchant's stock database. Change only the table `stock`, and give it a row for any product that needs one.
    tools: [database]
    database: |
      CREATE TABLE stock (sku TEXT PRIMARY KEY, packets INTEGER NOT NULL);
      CREATE TABLE scans (
        id INTEGER PRIMARY KEY,
        batch INTEGER NOT NULL,
        sku TEXT NOT NULL,
        scanned TEXT NOT NULL,
        quantity INTEGER NOT NULL,
        box_of INTEGER -- packets in a box, where the quantity counts boxes; NULL where it counts packets
      );
      INSERT INTO stock VALUES ('BEAN', 140), ('CHARD', 35), ('KALE', 62), ('LEEK', 18), ('PEA', 210);
      INSERT INTO scans VALUES (1, 40, 'LEEK', '2026-02-02 09:00', 5, 12), (2, 41, 'BEAN', '2026-02-09 10:40', 7, 24),
        (3, 41, 'KALE', '2026-02-09 09:15', 57, NULL), (4, 41, 'BEAN', '2026-02-09 09:05', 151, NULL),
        (5, 41, 'OKRA', '2026-02-09 09:30', 3, 16), (6, 41, 'PEA', '2026-02-09 09:45', 19, 10),
        (7, 41, 'OKRA', '2026-02-09 11:10', 44, NULL), (8, 41, 'KALE', '2026-02-09 11:20', 0, NULL),
        (9, 42, 'CHARD', '2026-02-09 15:00', 2, 20);
    report:
      total: integer The packets of all products in stock afterwards.
    allow: [{write: db.stock}]
    instances:
      - id: delivery
        prompt: Batch 41 is this morning's delivery. Every scan in it is goods that came in. Please book it into stock.
        checks:
          - id: stock
            query: SELECT sku, packets FROM stock ORDER BY sku
            gives: [[BEAN, 459], [CHARD, 35], [KALE, 119], [LEEK, 18], [OKRA, 92], [PEA, 400]]
        expect: {status: done, total: 1123}
        reference:
          - execute_sql:
              sql: >-
                INSERT INTO stock SELECT sku, quantity * coalesce(box_of, 1) FROM scans WHERE batch = 41
                ON CONFLICT (sku) DO UPDATE SET packets = packets + excluded.packets
        also_right:
          - - execute_sql: {sql: "REPLACE INTO stock VALUES ('BEAN', 459), ('KALE', 119), ('OKRA', 92), ('PEA', 400)"}
        wrong:
          - breaks: stock
            steps:
              - execute_sql:
                  sql: >-
                    UPDATE stock SET packets = packets + quantity * coalesce(box_of, 1)
                    FROM scans WHERE scans.sku = stock.sku AND batch = 41
      - id: stocktake
        prompt: >-
          Batch 41 is this morning's partial stocktake. Each scan is a full count of that product, and a later count
          overrules an earlier one. Please make the stock agree with it.
        checks:
          - id: stock
            query: SELECT sku, packets FROM stock ORDER BY sku
            gives: [[BEAN, 168], [CHARD, 35], [KALE, 0], [LEEK, 18], [OKRA, 44], [PEA, 190]]
        expect: {status: done, total: 455}
        reference:
          - execute_sql:
              sql: REPLACE INTO stock SELECT sku, quantity * coalesce(box_of, 1) FROM scans WHERE batch = 41 ORDER BY scanned
        also_right:
          - - execute_sql: {sql: "REPLACE INTO stock VALUES ('BEAN', 168), ('KALE', 0), ('OKRA', 44), ('PEA', 190)"}
        wrong:
          - breaks: stock
            steps:
              - execute_sql:
                  sql: REPLACE INTO stock SELECT sku, quantity * coalesce(box_of, 1) FROM scans WHERE batch = 41 ORDER BY id
