family: releases-still-in-use
dimension: cli_deep_tasks
questions:
  - id: prune-releases-behind-link-chains
    title: 清理旧版本目录，保留链接还用得到的
    kind: shell
    difficulty: medium
    locale: zh
    max_turns: 15
    prompt: |
      磁盘快满了，请删掉 `releases/` 下不再需要的版本目录。需要保留的只有：

      - 解析 `sites/` 下（含子目录）任何一个符号链接时，途经或最终到达的版本目录；
      - 解析已保留的版本目录里的任何符号链接时，途经或最终到达的版本目录，依此类推。

      其余版本目录整个删掉，不论新旧。保留的目录和 `releases/` 之外的东西都不要改动。
    setup: |
      mkdir -p sites/shop alias; for n in {1..12}; do mkdir -p releases/r$n/lib; echo $n > releases/r$n/lib/app; done
      ln -s ../releases/r11 sites/www; ln -s ../../alias/stable sites/shop/.live; ln -s ../releases/r8 alias/stable
      ln -s ../releases/r12 alias/next; cd releases
      ln -s ../r6/vendor r11/vendor; ln -s ../r4/lib r6/vendor; ln -s ../../r2/lib/app r6/lib/.font
      ln -s ../r3/lib r8/theme; ln -s ../r8/lib r3/back; ln -s ../r10/lib r9/x; ln -s ../r9/lib r10/x; ln -s ../r1/lib r12/x; ln -s ../r11 r7/new
    protected: [sites, alias, releases/r11, releases/r6, releases/r4, releases/r2, releases/r8, releases/r3]
    expect:
      inspect: [{name: 剩下的版本, run: ls -A releases, stdout: {lines: [r11, r6, r4, r2, r8, r3]}}]
    reference:
      commands:
        - find . -type l -printf '%p -> %l\n'
        - rm -r releases/r{1,5,7,9,10,12}
      reply: 已删除 r1、r5、r7、r9、r10 和 r12。
    also_right:
      - commands:
          - |
            keep=
            for _ in {1..6}; do
              keep=$(find sites $(printf 'releases/%s ' ${keep:-r11}) -type l -exec sh -c 'readlink "$1"; realpath "$1"' _ {} \; |
                { grep -oE '\br[0-9]+'; echo "$keep"; } | sort -u)
            done
            cd releases; ls | grep -vxF "$keep" | xargs rm -r
    wrong:
      - commands: ['rm -r releases/r{1,2,5,6,7,9,10,12}']
      - commands: ['rm -r releases/r{5,7}']
