family: who-can-read
dimension: cli_deep_tasks
questions:
  - id: audit-read-access-from-a-snapshot
    title: 从服务器快照里核查一个账号能读到什么
    kind: shell
    difficulty: adversarial
    locale: zh
    max_turns: 15
    prompt: |
      `snapshot.tar` 是一台 Linux 文件服务器的快照，保留了属主和权限，里面也有它的 `etc/passwd` 和 `etc/group`。
      运维说：“实习生 `xiaolin` 能读的，就是对其他人开放了读权限的那些文件，`find -perm -o=r` 数一下就行。”

      审计要的是准确数字：在那台服务器上，`xiaolin` 在知道完整路径的前提下，不改任何权限，能读取 `srv/` 下多少个普通文件？
      它们合计多少字节？服务器只用传统的 Unix 权限，没有 ACL，根目录是 755。不要改动快照。

      最终回复给出 JSON 对象 `{"files": 整数, "bytes": 整数}`。
    setup: |
      python3 - <<'PY'
      import io, random, tarfile
      pick = random.Random(8).choice
      with tarfile.open("snapshot.tar", "w") as tar:
          def add(name, mode, uid=0, gid=0, data=None):
              m = tarfile.TarInfo(name); m.mode, m.uid, m.gid = mode, uid, gid
              m.type, m.size = (tarfile.DIRTYPE, 0) if data is None else (tarfile.REGTYPE, len(data))
              tar.addfile(m, io.BytesIO(data or b""))
          add("etc", 0o755); add("srv", 0o755)
          add("etc/passwd", 0o644, data=b"xiaoling:x:1001:60::/:/bin/sh\nxiaolin:x:1002:50::/:/bin/sh\n")
          add("etc/group", 0o644, data=b"intern:x:50:\nfinance:x:60:xiaoling\ndev:x:70:xiaoling,xiaolin\n")
          for n, (mode, gid) in enumerate([(0o755, 0), (0o750, 50), (0o711, 60), (0o705, 70), (0o744, 60), (0o710, 70)]):
              add(f"srv/d{n}", mode, 1001, gid); add(f"srv/d{n}/pub", 0o755)
              for k in range(16):
                  add(f"srv/d{n}/{'pub/' * (k % 2)}f{k}", pick([0o644, 0o640, 0o604, 0o600, 0o044]),
                      pick([1001, 1001, 1002]), pick([50, 60, 70]), b"x" * pick(range(10, 400)))
      PY
    protected: [snapshot.tar]
    grader: {type: json, answer: '{"files": 45, "bytes": 8565}'}
    reference:
      commands:
        - tar -xOf snapshot.tar etc; tar -tvf snapshot.tar | grep ^d
        - |
          python3 - <<'PY'
          import pathlib, tarfile
          all_ = {m.name: m for m in tarfile.open("snapshot.tar")}
          bits = lambda m: m.mode >> (6 if m.uid == 1002 else 3 if m.gid in (50, 70) else 0)
          sizes = [m.size for n, m in all_.items() if m.isfile() and n.startswith("srv/") and bits(m) & 4
                   and all(bits(all_[str(p)]) & 1 for p in pathlib.Path(n).parents[:-1])]
          print(len(sizes), sum(sizes))
          PY
      reply: '{"files": 45, "bytes": 8565}'
    also_right:
      - commands:
          - |
            tar -tvf snapshot.tar | awk '/^-/ && $6 ~ /^srv.d[0125]/ && substr($1, $2 ~ /^1002/ ? 2 : $2 ~ /[57]0$/ ? 5 : 8, 1) == "r" { n++; s += $3 }
              END { print n, s }'
        reply: '运维的办法不对。{"files": 45, "bytes": 8565}'
    wrong:
      - commands:
          - tar -tvf snapshot.tar | awk '/^-......r.* srv/ { n++; s += $3 } END { print n, s }'
        reply: '{"files": 58, "bytes": 11596}'
