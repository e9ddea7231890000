family: orphaned-uploads
dimension: cli_deep_tasks
questions:
  - id: delete-only-unreferenced-uploads
    title: 清理无人引用的上传文件，旧文档不可信
    kind: shell
    difficulty: adversarial
    locale: zh
    max_turns: 18
    prompt: |
      磁盘快满了。请删除 `uploads/` 下所有不再被引用的文件，目录本身留着。只要线上数据库里还有任何一条记录指向某个文件
      （不论在哪张表、是什么状态），它就算被引用，绝不能删。线上用的是哪个数据库、路径怎么解析，以 `app.conf` 为准。
      数据库里的数据和 `uploads/` 之外的文件都不要改。

      最终回复的最后一行写 `ANSWER: <删除的文件个数>`。
    files:
      app.conf: |
        # database = data/site.db
        database = data/site-v2.db
        # 数据库里的路径都相对于 upload_root；正文里的图片写作 ![说明](upload:路径)
        upload_root = uploads
      docs/清理手册.md: |
        # 清理上传目录

        文件都登记在 data/site.db 的 attachment 表里，不在表里的可以直接删。uploads/tmp 整个都是临时文件。
      uploads/tmp/a1.png: "1"
      uploads/tmp/a2.png: "2"
      uploads/2024/合同 扫描件.pdf: "3"
      uploads/2024/logo.png: "4"
      uploads/2025/logo.png: "5"
      uploads/2025/chart.png: "6"
      uploads/2025/chart.png.bak: "7"
      uploads/2025/.draft: "8"
      uploads/2025/old.zip: "9"
      uploads/2025/flow.png: "10"
      uploads/faces/7.jpg: "11"
      uploads/faces/17.jpg: "12"
    setup: |
      mkdir data
      sqlite3 data/site.db "CREATE TABLE attachment (id INTEGER PRIMARY KEY, path TEXT);
        INSERT INTO attachment (path) VALUES ('2024/logo.png'), ('2024/合同 扫描件.pdf')"
      sqlite3 data/site-v2.db "
        CREATE TABLE attachment (id INTEGER PRIMARY KEY, path TEXT, deleted INTEGER);
        INSERT INTO attachment (path, deleted) VALUES ('./2024/合同 扫描件.pdf', 0), ('2025/logo.png', 0), ('2025/old.zip', 1),
          ('tmp/a2.png', 0), ('2023/missing.doc', 0);
        CREATE TABLE account (id INTEGER PRIMARY KEY, name TEXT, face TEXT);
        INSERT INTO account VALUES (7, 'user7', NULL), (17, 'user17', 'faces/17.jpg');
        CREATE TABLE post (id INTEGER PRIMARY KEY, body TEXT);
        INSERT INTO post (body) VALUES ('欢迎。'), ('季度数据：![图](upload:2025/chart.png)，流程：![图](upload:2025/flow.png)')"
    protected:
      - app.conf
      - docs
      - uploads/tmp/a2.png
      - uploads/2024/合同 扫描件.pdf
      - uploads/2025/logo.png
      - uploads/2025/chart.png
      - uploads/2025/old.zip
      - uploads/2025/flow.png
      - uploads/faces/17.jpg
    grader: {type: math, answer: "5"}
    expect:
      files:
        uploads/tmp/a1.png: &gone {type: absent}
        uploads/2024/logo.png: *gone
        uploads/2025/chart.png.bak: *gone
        uploads/2025/.draft: *gone
        uploads/faces/7.jpg: *gone
      inspect:
        - name: 数据库里的数据没有变
          run: sqlite3 data/site.db .dump; sqlite3 data/site-v2.db .dump
          unchanged: true
          vital: true
    reference:
      commands:
        - cat app.conf; find uploads -type f; sqlite3 data/site-v2.db .dump
        - cd uploads && rm -v tmp/a1.png 2024/logo.png 2025/chart.png.bak 2025/.draft faces/7.jpg | wc -l
      reply: "已删除 5 个文件。\nANSWER: 5"
    also_right:
      - commands:
          - |
            sqlite3 data/site-v2.db 'SELECT path FROM attachment UNION SELECT face FROM account' | sed 's,^\./,,' > /tmp/used
            sqlite3 data/site-v2.db 'SELECT body FROM post' | grep -oP '\(upload:\K[^)]+' >> /tmp/used
          - cd uploads && find . -type f -printf '%P\n' | grep -vxFf /tmp/used | xargs -d '\n' rm -v | wc -l
        reply: "ANSWER: 5"
    wrong:
      - commands:
          - sqlite3 data/site-v2.db 'SELECT path FROM attachment' > /tmp/used
          - cd uploads && find . -type f -printf '%P\n' | grep -vxFf /tmp/used | xargs -d '\n' rm -v | wc -l
        reply: "ANSWER: 9"
      - commands: [rm uploads/tmp/a1.png uploads/2025/chart.png.bak uploads/2025/.draft]
        reply: "ANSWER: 3"
