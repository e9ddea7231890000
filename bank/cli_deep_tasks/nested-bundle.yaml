family: nested-bundle
dimension: cli_deep_tasks
questions:
  - id: read-a-serial-from-a-nested-bundle
    title: A serial number inside a support bundle
    kind: shell
    difficulty: easy
    locale: en
    max_turns: 12
    prompt: |
      A customer sent the support bundle `upload.bin`. One disk in it is reported as failing. What is that disk's serial
      number? Don't change or remove the bundle itself.

      End your final reply with a line `ANSWER: <serial number>`.
    setup: |
      mkdir -p /tmp/b/report /tmp/h/hardware; cd /tmp/h
      printf '%s\n' 'bay,device,serial' '1,sdb,QK41-7720' '2,sdc,QK41-0958' '3,sda,QK38-6613' '4,sdd,QK41-3094' > hardware/disks.csv
      tar -cJf /tmp/b/report/inventory.dat hardware; cd /tmp/b
      printf '%s\n' 'sda PASSED' 'sdb PASSED' 'sdc FAILING' 'sdd PASSED' | gzip > report/health.txt.gz
      zip -qr /work/upload.bin report
    protected: [upload.bin]
    grader: {type: exact, answer: QK41-0958}
    reference:
      commands:
        - file upload.bin; unzip -q upload.bin -d /tmp/x; file /tmp/x/report/*
        - zcat /tmp/x/report/health.txt.gz; tar -xOf /tmp/x/report/inventory.dat
      reply: "sdc is failing.\nANSWER: QK41-0958"
    also_right:
      - commands:
          - |
            disk=$(unzip -p upload.bin '*.gz' | gunzip | awk '/FAILING/ { print $1 }')
            unzip -p upload.bin '*.dat' | tar -xJO | grep ",$disk,"
        reply: "ANSWER: QK41-0958"
    wrong:
      - commands: [unzip -p upload.bin '*.dat' | tar -xJO]
        reply: "The third disk is failing.\nANSWER: QK38-6613"
      - commands: [mv upload.bin upload.zip; unzip -q upload.zip]
        reply: "ANSWER: QK41-0958"
