family: room-usage
dimension: cli_deep_tasks
questions:
  - id: total-overlapping-bookings-by-day
    title: Minutes in use by day, from overlapping bookings
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      Write a Bash script that reads a studio's bookings from standard input, one a line, in any order:

          2024-02-28T23:30 2024-02-29T01:00

      These are the start and the end, in UTC; the end is never before the start, and is not itself part of the booking.
      Bookings may overlap, repeat or last several days. Ignore blank lines and lines that begin with `#`.

      For each date on which the studio was in use, in date order, print the date, a space and the number of minutes
      during which at least one booking was running. Print no line for a date with 0 minutes.
    cases:
      - name: nested and overlapping
        stdin: |
          2024-05-08T11:00 2024-05-08T12:30
          2024-05-08T08:00 2024-05-08T12:00
          # 2024-05-08T01:00 2024-05-08T02:00

          2024-05-08T09:08 2024-05-08T09:09
          2024-05-08T14:00 2024-05-08T14:09
        expect: {stdout: 2024-05-08 279}
      - name: over a leap day, to midnight
        stdin: "2024-03-05T10:00 2024-03-05T10:00\n2024-02-28T23:30 2024-03-02T00:00"
        expect: {stdout: "2024-02-28 30\n2024-02-29 1440\n2024-03-01 1440"}
      - {name: no bookings, expect: {stdout: ""}}
    reference: |
      ```bash
      TZ=UTC awk '/^[0-9]/ { gsub(/[-T:]/, " "); end = mktime(substr($0, 18) " 0")
          for (t = mktime(substr($0, 1, 16) " 0"); t < end; t += 60) if (!used[t]++) n[strftime("%F", t)]++ }
        END { for (d in n) print d, n[d] }' | sort
      ```
    also_right:
      - |
        ```bash
        grep '^[0-9]' | sort | { upto=0; while read -r a b; do
          a=$(date -ud "$a" +%s); b=$(date -ud "$b" +%s); ((a < upto)) && a=$upto
          while ((a < b)); do
            upto=$((a / 86400 * 86400 + 86400)); ((upto > b)) && upto=$b
            echo "$(date -ud "@$a" +%F) $(((upto - a) / 60))"; a=$upto
          done
        done; } | awk '{ n[$1] += $2 } END { for (d in n) print d, n[d] }' | sort
        ```
    wrong:
      - |
        ```bash
        awk '/^[0-9]/ { d = substr($1, 1, 10); gsub(/[-T:]/, " "); n[d] += (mktime(substr($0, 18) " 0") - mktime(substr($0, 1, 16) " 0")) / 60 }
          END { for (d in n) print d, n[d] }' | sort
        ```
