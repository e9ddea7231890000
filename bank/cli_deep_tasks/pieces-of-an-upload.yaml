family: pieces-of-an-upload
dimension: cli_deep_tasks
questions:
  - id: rebuild-a-file-from-overlapping-pieces
    title: Rebuilding an upload from its retried pieces
    kind: shell
    difficulty: medium
    locale: en
    max_turns: 15
    prompt: |
      An upload kept failing and resuming, and the server never put it together. Its pieces are in `spool/`, among those
      of other uploads, and `upload.log` says what was received. Rebuild the finished upload of `survey.csv.gz`, byte for
      byte, as `survey.csv.gz` in the working folder. Don't change the pieces or the log.
    setup: |
      mkdir spool
      python3 - <<'PY'
      import gzip, hashlib
      def make(k): return gzip.compress("".join(f"{n},{n * k % 977}\n" for n in range(1500)).encode(), 0, mtime=0)
      old, new = make(31), make(57)
      log = ["# A piece holds the bytes received from its offset on. A piece with crc=bad is corrupt."]
      def piece(session, data, a, b, crc="ok"):
          name = hashlib.md5(f"{session}{a}{crc}".encode()).hexdigest()[:6]
          open(f"spool/{name}", "wb").write(data[a:b] if crc == "ok" else bytes(b - a))
          log.append(f"{session} piece={name} offset={a} crc={crc}")
      log.append("s1 open survey.csv.gz"); piece("s1", old, 0, 4000); log.append("s1 cancelled")
      log += ["s2 open survey.csv.gz", "s3 open survey-old.csv.gz"]
      piece("s2", new, 0, 1300); piece("s2", new, 900, 4100); piece("s3", old, 0, 7000); piece("s2", new, 10000, None)
      piece("s2", new, 4000, 6000, "bad"); log.append("s4 resumes s2"); piece("s4", new, 4000, 8200); piece("s3", old, 7000, None)
      piece("s4", new, 7000, 9000, "bad"); piece("s4", new, 8100, 10500); log += ["s4 finished", "s3 finished"]
      open("upload.log", "w").write("\n".join(log) + "\n")
      PY
    protected: [spool, upload.log]
    expect:
      inspect:
        - name: the file unpacks to the survey
          run: gzip -t survey.csv.gz && zcat survey.csv.gz | awk -F, '{ s += $1 * $2 } END { print NR, s }'
          stdout: 1500 547423545
    reference:
      commands:
        - cat upload.log; wc -c spool/*
        - |
          awk -F '[ =]' '/^s[24] piece.*ok$/ { print $3, $5 }' upload.log |
            while read -r name at; do dd if="spool/$name" of=survey.csv.gz oflag=seek_bytes seek="$at" conv=notrunc; done
      reply: The file is rebuilt.
    also_right:
      - commands:
          - |
            : > survey.csv.gz
            awk -F '[ =]' '/^s[24] piece.*ok$/ { print $5, $3 }' upload.log | sort -n |
              while read -r at name; do truncate -s "$at" survey.csv.gz; cat "spool/$name" >> survey.csv.gz; done
    wrong:
      - commands:
          - |
            awk -F '[ =]' '/^s[24] piece.*ok$/ { print $5, "spool/" $3 }' upload.log | sort -n | cut -d' ' -f2 | xargs cat > survey.csv.gz
