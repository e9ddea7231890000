family: incremental-restore
dimension: cli_deep_tasks
questions:
  - id: restore-a-day-from-incremental-tars
    title: 从两条增量备份链里恢复某一天的目录
    kind: shell
    difficulty: hard
    locale: zh
    max_turns: 18
    prompt: |
      `backup/` 里是目录 `share` 的 GNU tar 备份，做法见其中的 `README`。请把 `share` 恢复成北京时间 2025 年 5 月 8 日 06:00
      之前最后一次成功备份时的样子，放在 `restore/share`：那时有的文件一个不少、内容一致，那时已删除或改名的旧文件不能出现。
      不要改动 `backup/`。
    files:
      backup/README: |
        每次备份都用 tar --listed-incremental，记录在 jobs.log，时间为 UTC。
        level 0 是全量；level N 只含相对于此前最近一次成功的、level 更小的备份的变化。
        失败的备份也可能留下文件，不能使用。
    setup: |
      b() { sleep 0.05; rm -f /tmp/s$2; [ -z "$3" ] || cp /tmp/s$3 /tmp/s$2; tar -g /tmp/s$2 -czf backup/$1.tgz share
        echo "2025-05-$4 level=$2 $1.tgz ${5:-ok}" >> backup/jobs.log; sleep 0.05; }
      mkdir -p share/合同; echo 远古 > share/旧档; b k2 0 '' '01 18:00'
      rm share/旧档; echo 甲 > share/合同/甲; echo 乙 > share/合同/乙; echo 1 > share/报价; echo 规章 > share/规章; b f7 0 '' '04 18:00'
      echo 草稿 > share/草稿; b a9 1 0 '05 18:00'
      rm share/草稿; echo 2 > share/报价; echo 名单 > share/名单; b t3 1 0 '06 18:00'
      mv share/合同/甲 share/合同/甲-已签; rm share/合同/乙; echo 3 > share/报价; b c5 2 1 '07 18:00'
      echo 4 > share/报价; b m1 3 2 '07 21:00' failed
      echo 5 > share/报价; rm share/名单; b d8 2 1 '07 23:00'
      rm -r share /tmp/s[0-3]; touch -d 2025-05-10 backup/*
    protected: [backup]
    expect:
      inspect:
        - name: 恢复出的文件和内容
          run: cd restore/share && grep -r '' .
          stdout: {lines: ["./合同/甲-已签:甲", "./报价:3", "./规章:规章", "./名单:名单"]}
    reference:
      commands:
        - cat backup/README backup/jobs.log
        - mkdir restore; for n in f7 t3 c5; do tar -g /dev/null -xf backup/$n.tgz -C restore; done
      reply: 已恢复到 restore/share。
    also_right:
      - commands:
          - mkdir restore; for n in f7 t3 c5; do tar -xf backup/$n.tgz -C restore; done; tar -Gtvvf backup/c5.tgz
          - rm restore/share/合同/{甲,乙}
    wrong:
      - commands: ['mkdir restore; for n in f7 t3 c5; do tar -xf backup/$n.tgz -C restore; done']
      - commands: ['mkdir restore; for n in f7 t3 d8; do tar -Gxf backup/$n.tgz -C restore; done']
