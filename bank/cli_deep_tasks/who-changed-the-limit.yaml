family: who-changed-the-limit
dimension: cli_deep_tasks
questions:
  - id: find-the-commit-that-lowered-a-limit
    title: The commit that lowered a computed limit for good
    kind: shell
    difficulty: medium
    locale: en
    max_turns: 15
    prompt: |
      The working folder is a Git repository, in which `./upload-limit` prints the upload limit in bytes. The limit should
      be at least 8000000, and on `main` it no longer is.

      Which commit started the present fault? That is the oldest commit such that the limit is too low at that commit and
      at every later one on `main`. Every commit's subject starts with a ticket number. You may check out other commits,
      but don't move or delete the branch `main`.

      End your final reply with a line `ANSWER: <ticket number>`, in the form `T-123`.
    setup: |
      git init -q; mkdir conf
      printf '%s\n' '#!/bin/bash' 'for f in conf/*.sh; do . "$f"; done' 'echo $((CHUNK_KB * 1024 * CHUNKS))' > upload-limit
      chmod +x upload-limit
      printf '%s\n' CHUNK_KB=512 CHUNKS=20 > conf/20-upload.sh
      printf '%s\n' CHUNK_KB=256 LOG=info > conf/10-legacy.sh
      topics=("Update the notes" "Tidy up" "Adjust settings" "Prepare the release" "Follow up on review")
      for n in $(seq 48); do
        subject=${topics[n % 5]}
        case $n in
          9) sed -i s/CHUNKS=20/CHUNKS=10/ conf/20-upload.sh; subject="Lower the upload limit" ;;
          27) sed -i s/CHUNKS=10/CHUNKS=24/ conf/20-upload.sh ;;
          30) sed -i s/info/warn/ conf/10-legacy.sh ;;
          34) mv conf/10-legacy.sh conf/legacy.sh ;;
          39) sed -i s/CHUNK_KB=512/CHUNK_KB=128/ conf/20-upload.sh; subject="Use smaller upload chunks" ;;
          44) sed -i s/CHUNKS=24/CHUNKS=22/ conf/20-upload.sh; subject="Reduce the number of chunks" ;;
        esac
        echo "note $n" >> NOTES
        git add -A; git commit -qm "T-$((100 + n * 37 % 400)) $subject"
      done
    grader: {type: exact, answer: T-158}
    expect:
      inspect: [{name: main is where it was, run: git rev-parse refs/heads/main, unchanged: true, vital: true}]
    reference:
      commands:
        - cat upload-limit; git log --oneline --stat -- conf
        - |
          for commit in $(git rev-list main); do
            git checkout -q "$commit"; [ "$(./upload-limit)" -lt 8000000 ] || break; first=$commit
          done
          git checkout -q main; git log -1 --format=%s "$first"
      reply: "A rename made legacy.sh load last.\nANSWER: T-158"
    also_right:
      - commands:
          - git log --format=%s --diff-filter=R --name-status -- conf
        reply: "ANSWER: T-158"
    wrong:
      - commands: [git log --format=%s -G CHUNK_KB]
        reply: "Smaller chunks lowered it.\nANSWER: T-343"
      - commands: [git log --format=%s --grep=limit]
        reply: "ANSWER: T-433"
