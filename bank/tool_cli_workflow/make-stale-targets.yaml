family: make-stale-targets
dimension: tool_cli_workflow
questions:
  - id: recipes-that-make-runs
    title: make 会执行哪些目标的命令
    kind: text
    difficulty: hard
    locale: zh
    answer_line: true
    prompt: |
      目录里的 Makefile 如下（用分号把命令写在规则的同一行）：

      ```make
      all: app manual pack
      app: main.o util.o ; touch app
      main.o: main.c config.h ; touch main.o
      util.o: util.c | outdir ; touch util.o
      config.h: config.in ; true
      outdir: layout.txt ; touch outdir
      manual: index ; touch manual
      index: notes.txt ; touch index
      pack: assets stamp ; touch pack
      assets: logo.svg ; touch assets
      stamp: ; true
      .PHONY: all
      ```

      各文件的修改时间都在昨天，见下表。表里没有的文件不存在。

      文件 | 修改时间
      main.c | 09:00
      util.c | 09:05
      logo.svg | 09:10
      config.h | 09:15
      index | 09:20
      outdir | 09:25
      main.o | 09:30
      util.o | 09:35
      assets | 09:40
      notes.txt | 09:45
      config.in | 09:50
      layout.txt | 09:55
      app | 10:00
      manual | 10:05
      pack | 10:10

      现在用 GNU Make 4.3 执行一次 `make -r all`。下列哪些目标的命令会被执行？

      A. app
      B. main.o
      C. util.o
      D. config.h
      E. outdir
      F. manual
      G. index
      H. pack
      I. assets
      J. stamp

      选出全部符合的选项，多选、少选都不得分。
      请把回复的最后一行写成 `ANSWER: <选项字母，用逗号分隔>`。
    grader:
      type: choice
      answer: "D,E,F,G,H,J"
    reference: |
      config.h 过期，但命令没有改动它，所以 main.o 不重建。outdir 只是顺序依赖，不会带动 util.o。
      index 更新后带动 manual。stamp 始终不存在，每次都执行，并带动 pack。
      ANSWER: D,E,F,G,H,J
    wrong:
      - |
        只要依赖的命令执行过，目标就要重建。
        ANSWER: A,B,D,E,F,G,H,J
