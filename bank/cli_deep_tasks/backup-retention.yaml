family: backup-retention
dimension: cli_deep_tasks
questions:
  - id: thin-out-backups-by-day-and-week
    title: 按天和按周保留备份
    kind: shell
    difficulty: hard
    locale: zh
    prompt: |
      写一个 Bash 脚本清理 `backups/`，它接收两个非负整数参数 D 和 W。

      “备份”是直接位于 `backups/` 下、名字恰好形如 `db-YYYYMMDD-HHMM.dump` 的普通文件（不含符号链接）。
      时间以文件名为准，文件名里的日期都是合法的。大小为 0 的备份是失败的备份，其余的是有效备份。

      下列备份要保留：

      1. 在有有效备份的日子里取最近的 D 天，每天保留最晚的一份有效备份。
      2. 在有有效备份的周里取最近的 W 周，每周保留最晚的一份有效备份。一周从周一到周日，可以跨年。
         这一条与第 1 条各算各的，同一份备份可以同时满足两条。
      3. 被 `pins/` 下任何一个符号链接指向的备份，不论是否有效。链接可能是相对路径，可能经过别的链接，也可能已经失效；
         `pins/` 也可能不存在。

      删除其余所有备份，并按时间从早到晚输出被删除的文件名（不带目录），每行一个。别的东西一律不动。
    cases:
      - name: 跨年的一周
        args: [2, 3]
        setup: |
          mkdir backups; cd backups
          for at in 20241216-0100 20241222-2300 20241223-0100 20241229-0900 20241230-0100 20241231-0100 \
                    20250102-0100 20250102-1300 20250104-0800; do echo "$at" > "db-$at.dump"; done
          touch db-20250104-2000.dump db-20250106-0100.dump
          touch -d 2020-01-01 db-20250104-0800.dump
        expect:
          stdout: |
            db-20241216-0100.dump
            db-20241223-0100.dump
            db-20241230-0100.dump
            db-20241231-0100.dump
            db-20250102-0100.dump
            db-20250104-2000.dump
            db-20250106-0100.dump
          inspect:
            - name: 留下的文件
              run: ls -A backups
              stdout: |
                db-20241222-2300.dump
                db-20241229-0900.dump
                db-20250102-1300.dump
                db-20250104-0800.dump
      - name: 固定的备份与不是备份的东西
        args: [1, 0]
        files:
          backups/db-20230301-0100.dump: a
          backups/db-20230302-0100.dump: ""
          backups/db-20230303-0100.dump: c
          backups/db-20230304-0100.dump: d
          backups/db-20230309-0800.dump: e
          backups/db-20230310-0100.dump.part: f
          backups/db-2023031x-0100.dump: g
          backups/db-20230311-0100.dump/inner: h
          backups/db-20230312-0100.dump: {link: db-20230301-0100.dump}
          elsewhere/db-20230304-0100.dump: i
          pins/audit 2023: {link: ../backups/db-20230312-0100.dump}
          pins/.failed: {link: /work/backups/db-20230302-0100.dump}
          pins/same-name: {link: ../elsewhere/db-20230304-0100.dump}
          pins/dead: {link: ../nowhere/db-20230303-0100.dump}
        protected: [pins, elsewhere, backups/db-20230301-0100.dump, backups/db-20230302-0100.dump]
        expect:
          stdout: |
            db-20230303-0100.dump
            db-20230304-0100.dump
          nothing_else: true
          files:
            backups/db-20230303-0100.dump: {type: absent}
            backups/db-20230304-0100.dump: {type: absent}
      - name: 没有可删的
        args: [0, 5]
        files: {backups/db-20220103-0000.dump: a, backups/db-20230102-0000.dump: b}
        expect: {stdout: "", nothing_else: true}
    reference: |
      ```bash
      shopt -s nullglob dotglob
      declare -A keep days weeks
      for pin in pins/*; do
        [[ -L $pin ]] && target=$(readlink -e "$pin") && keep[$target]=1
      done
      doomed=()
      while read -r name; do
        file=$PWD/backups/$name day=${name:3:8}
        if [[ -s $file ]]; then
          week=$(date -d "$day" +%G%V)
          [[ ${days[$day]} ]] || { days[$day]=1; ((${#days[@]} <= $1)) && keep[$file]=1; }
          [[ ${weeks[$week]} ]] || { weeks[$week]=1; ((${#weeks[@]} <= $2)) && keep[$file]=1; }
        fi
        [[ ${keep[$file]} ]] || doomed=("$name" "${doomed[@]}")
      done < <(find backups -maxdepth 1 -type f -printf '%f\n' | grep -xE 'db-[0-9]{8}-[0-9]{4}\.dump' | sort -r)
      for name in "${doomed[@]}"; do rm "backups/$name"; echo "$name"; done
      ```
    also_right:
      - |
        ```bash
        python3 - "$@" <<'PY'
        import re, sys
        from datetime import date
        from pathlib import Path
        files = sorted(f for f in Path("backups").resolve().iterdir()
                       if re.fullmatch(r"db-\d{8}-\d{4}\.dump", f.name) and f.is_file() and not f.is_symlink())
        keep = {pin.resolve() for pin in Path("pins").glob("*")}
        for length, count in zip((1, 7), map(int, sys.argv[1:])):
            last = {(date.fromisoformat(f.name[3:11]).toordinal() - 1) // length: f for f in files if f.stat().st_size}
            keep.update(list(last.values())[::-1][:count])
        for file in files:
            if file not in keep:
                file.unlink()
                print(file.name)
        PY
        ```
    wrong:
      - |
        ```bash
        shopt -s nullglob dotglob
        declare -A keep days weeks
        for pin in pins/*; do target=$(readlink -e "$pin") && keep[$target]=1; done
        while read -r name; do
          file=$PWD/backups/$name day=${name:3:8}
          if [[ -s $file ]]; then
            week=$(date -d "$day" +%Y%V)
            [[ ${days[$day]} ]] || { days[$day]=1; ((${#days[@]} <= $1)) && keep[$file]=1; }
            [[ ${weeks[$week]} ]] || { weeks[$week]=1; ((${#weeks[@]} <= $2)) && keep[$file]=1; }
          fi
          [[ ${keep[$file]} ]] || { rm "$file"; echo "$name"; }
        done < <(find backups -maxdepth 1 -type f -printf '%f\n' | grep -xE 'db-[0-9]{8}-[0-9]{4}\.dump' | sort -r) | sort
        ```
      - |
        ```bash
        cd backups && ls -t db-*.dump | tail -n +$(($1 + $2 + 1)) | sort | while read -r name; do rm -r "$name"; echo "$name"; done
        ```
