family: renumber-a-playlist
dimension: tool_cli_workflow
questions:
  - id: move-an-act-in-a-unique-order
    title: 在序号不能重复的节目单里挪动节目
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-01-20T15:00+08:00
    system: 你负责维护剧场的节目单数据库。每场演出的序号必须从 1 起连续。不要改表结构，也不要改节目的 id。
    tools: [database]
    database: |
      CREATE TABLE acts (
        id INTEGER PRIMARY KEY,
        show TEXT NOT NULL,
        position INTEGER NOT NULL CHECK (position > 0),
        title TEXT NOT NULL,
        UNIQUE (show, position)
      );
      INSERT INTO acts VALUES (1, '晚场', 3, '快板'), (2, '晚场', 1, '开场舞'), (3, '晚场', 6, '魔术'), (4, '晚场', 4, '独唱'),
        (5, '晚场', 2, '相声'), (6, '晚场', 7, '合唱'), (7, '晚场', 5, '杂技'), (8, '午场', 3, '魔术'), (9, '午场', 1, '相声'),
        (10, '午场', 4, '皮影'), (11, '午场', 2, '口技');
    report:
      position: integer 调整后，被挪动的节目在它所在场次里的序号。
    allow: [{write: db.acts}]
    instances:
      - id: within-a-show
        prompt: 把晚场的魔术挪到相声后面紧接着演，其他节目的先后不变。
        checks:
          - id: order
            query: SELECT id, show, position, title FROM acts ORDER BY id
            gives: [[1, 晚场, 4, 快板], [2, 晚场, 1, 开场舞], [3, 晚场, 3, 魔术], [4, 晚场, 5, 独唱], [5, 晚场, 2, 相声], [6, 晚场, 7, 合唱],
              [7, 晚场, 6, 杂技], [8, 午场, 3, 魔术], [9, 午场, 1, 相声], [10, 午场, 4, 皮影], [11, 午场, 2, 口技]]
        expect: {status: done, position: 3}
        reference:
          - execute_sql:
              sql: |
                UPDATE acts SET position = position + 100 WHERE show = '晚场' AND position BETWEEN 3 AND 6;
                UPDATE acts SET position = CASE id WHEN 3 THEN 3 ELSE position - 99 END WHERE position > 100;
        also_right:
          - - execute_sql:
                sql: |
                  DELETE FROM acts WHERE id IN (1, 3, 4, 7);
                  INSERT INTO acts VALUES (3, '晚场', 3, '魔术'), (1, '晚场', 4, '快板'), (4, '晚场', 5, '独唱'), (7, '晚场', 6, '杂技');
        wrong:
          - breaks: order
            steps:
              - execute_sql: {sql: "UPDATE acts SET position = position + 1 WHERE show = '晚场' AND position BETWEEN 3 AND 5"}
      - id: to-another-show
        prompt: 把晚场的快板改到午场，排在魔术前面紧挨着，两场里其他节目的先后都不变。
        checks:
          - id: order
            query: SELECT id, show, position, title FROM acts ORDER BY id
            gives: [[1, 午场, 3, 快板], [2, 晚场, 1, 开场舞], [3, 晚场, 5, 魔术], [4, 晚场, 3, 独唱], [5, 晚场, 2, 相声], [6, 晚场, 6, 合唱],
              [7, 晚场, 4, 杂技], [8, 午场, 4, 魔术], [9, 午场, 1, 相声], [10, 午场, 5, 皮影], [11, 午场, 2, 口技]]
        expect: {status: done, position: 3}
        reference:
          - &move
            execute_sql:
              sql: |
                UPDATE acts SET position = 5 WHERE id = 10;
                UPDATE acts SET position = 4 WHERE id = 8;
                UPDATE acts SET show = '午场' WHERE id = 1;
          - execute_sql:
              sql: |
                UPDATE acts SET position = position + 100 WHERE show = '晚场' AND position > 3;
                UPDATE acts SET position = position - 101 WHERE position > 100;
        wrong:
          - {breaks: order, steps: [*move]}
