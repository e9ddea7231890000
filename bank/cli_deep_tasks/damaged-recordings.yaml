family: damaged-recordings
dimension: cli_deep_tasks
questions:
  - id: repair-files-from-two-mirrors
    title: Repairing files from whichever mirror has a good copy
    kind: shell
    difficulty: easy
    locale: en
    max_turns: 12
    prompt: |
      `SHA256SUMS` lists the right checksum of each file that belongs in `audio/`. Some are damaged or missing. Replace
      each of those with a good copy from anywhere under `mirrors/`, where it may have another name. If there is no good
      copy, leave the file as it is. Change nothing else.

      End with a JSON object: `{"repaired": <number of files>, "beyond_repair": <number of files>}`.
    setup: |
      mkdir -p audio mirrors/{east,west/old}
      for n in {1..14}; do echo "take $n" > "audio/take $n.wav"; done
      (cd audio; sha256sum *) > SHA256SUMS; cp audio/* mirrors/east; cp audio/* mirrors/west
      for f in audio/take\ {2,5,9,11}.wav mirrors/east/take\ {3,5,9,11,13}.wav mirrors/west/take\ {2,9}.wav; do echo noise > "$f"; done
      rm 'audio/take 13.wav'; mv 'mirrors/west/take 11.wav' mirrors/west/old/.rec0041
    grader: {type: json, answer: '{"repaired": 4, "beyond_repair": 1}'}
    protected: [mirrors, SHA256SUMS]
    expect:
      nothing_else: true
      files: {audio/take 2.wav: take 2, audio/take 5.wav: take 5, audio/take 11.wav: take 11, audio/take 13.wav: take 13}
    reference:
      commands:
        - |
          while read -r sum name; do
            sha256sum "audio/$name" | grep -q "$sum" && continue
            good=$(find mirrors -type f -exec sha256sum {} + | grep -m 1 "$sum" | cut -c67-)
            cp "$good" "audio/$name" && echo repaired || echo lost
          done < SHA256SUMS 2> /dev/null | sort | uniq -c
      reply: '{"repaired": 4, "beyond_repair": 1}'
    also_right:
      - commands:
          - |
            cd audio; bad() { sha256sum -c ../SHA256SUMS 2> /dev/null | grep -c FAILED; }; before=$(bad)
            cp ../mirrors/east/'take 2.wav' ../mirrors/west/take\ {5,13}.wav .; cp ../mirrors/west/old/.rec0041 'take 11.wav'
            echo $((before - $(bad))) $(bad)
        reply: 'Take 9 has no good copy. {"repaired": 4, "beyond_repair": 1}'
    wrong:
      - commands: ['cp mirrors/east/* audio']
        reply: '{"repaired": 4, "beyond_repair": 1}'
