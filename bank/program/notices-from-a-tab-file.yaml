family: notices-from-a-tab-file
dimension: program
questions:
  - id: notices-from-a-tab-file
    title: Sending notices from a tab-separated list
    kind: code
    difficulty: medium
    locale: en
    language: bash
    prompt: |
      `bash notify.sh FILE` reads lines of exactly three tab-separated fields: user, channel and message. Every line ends in a newline. Any field may be empty, and may hold any printable characters.

      - A line with an empty user or an empty message is skipped. An empty channel means `mail`.
      - For each other line, in order, it runs `./send USER CHANNEL MESSAGE`, with the three values exactly as written. `./send` may read its standard input, but needs nothing from it.
      - A send fails if `./send` exits with a status other than 0, and the rest still go out.
      - At the end it prints `sent S, failed F, skipped K`.

      A colleague writes: "I may be misreading the totals, but lines with an empty channel don't seem to go out at all."
    files:
      notify.sh: |
        #!/bin/bash
        list=$1
        sent=0
        failed=0
        skipped=0

        deliver() {
            local user=$1 channel=${2:-mail} message=$3
            ./send "$user" "$channel" "$message"
        }

        while IFS=$'\t' read -r user channel message; do
            if [[ -z $user || -z $message ]]; then
                skipped=$((skipped + 1))
                continue
            fi
            if deliver "$user" "$channel" "$message"; then
                sent=$((sent + 1))
            else
                failed=$((failed + 1))
            fi
        done < "$list"

        printf 'sent %d, failed %d, skipped %d\n' \
            "$sent" "$failed" "$skipped"
    prelude: |
      printf '%s\n' '#!/bin/bash' 'printf "[%s]" "$@" >> calls' '[[ $2 != ssh ]] || cat > /dev/null' '[[ $1 != gone ]]' > send
      chmod +x send
      touch calls
    tests:
      - name: a failure doesn't stop the rest
        setup: |
          printf 'gone\tsms\thi\nal\tsms\tho\n' > list
        call: bash notify.sh list; cat calls
        expect: "sent 1, failed 1, skipped 0\n[gone][sms][hi][al][sms][ho]"
      - name: an empty channel
        setup: |
          printf 'al\t\thi there\n' > list
        call: bash notify.sh list; cat calls
        expect: "sent 1, failed 0, skipped 0\n[al][mail][hi there]"
      - name: skipped lines
        setup: |
          printf '\tsms\thi\nal\tsms\t\n\t\t\n' > list
        call: bash notify.sh list; cat calls
        expect: "sent 0, failed 0, skipped 3"
      - name: a sender that reads its input
        setup: |
          printf 'al\tssh\thi\nbo\tsms\tho\n' > list
        call: bash notify.sh list < /dev/null
        expect: "sent 2, failed 0, skipped 0"
      - name: values as written
        setup: |
          printf '%s\t%s\t%s\n' ' a|b,c;d:e' sms ' *  C:\new ' > list
        call: bash notify.sh list > /dev/null; cat calls
        expect: "[ a|b,c;d:e][sms][ *  C:\\new ]"
      - name: an empty list
        setup: |
          touch list
        call: bash notify.sh list
        expect: "sent 0, failed 0, skipped 0"
    reference:
      - old: './send "$user" "$channel" "$message"'
        new: './send "$user" "$channel" "$message" < /dev/null'
      - old: 'while IFS=$''\t'' read -r user channel message; do'
        new: |2-
          while IFS= read -r line; do
              user=${line%%$'\t'*}
              line=${line#*$'\t'}
              channel=${line%%$'\t'*}
              message=${line#*$'\t'}
    also_right:
      - - old: './send "$user" "$channel" "$message"'
          new: './send "$user" "$channel" "$message" <<< '''''
        - old: 'while IFS=$''\t'' read -r user channel message; do'
          new: |2-
            while IFS= read -r line; do
                IFS=$'\037' read -r user channel message <<< "${line//$'\t'/$'\037'}"
    wrong:
      - - old: 'while IFS=$''\t'' read -r user channel message; do'
          new: |2-
            while IFS= read -r line; do
                user=${line%%$'\t'*}
                line=${line#*$'\t'}
                channel=${line%%$'\t'*}
                message=${line#*$'\t'}
      - - old: './send "$user" "$channel" "$message"'
          new: './send "$user" "$channel" "$message" < /dev/null'
