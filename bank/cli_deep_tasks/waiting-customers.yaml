family: waiting-customers
dimension: cli_deep_tasks
questions:
  - id: count-mail-threads-awaiting-a-reply
    title: Conversations in a mailbox that still wait for us
    kind: shell
    difficulty: medium
    locale: en
    max_turns: 15
    prompt: |
      `support.mbox` is our help desk's mail. Messages belong to one conversation if `In-Reply-To` links them, directly or
      through others; subjects mean nothing. Staff are the senders whose address has exactly the domain `example.com`.

      A conversation is waiting if its latest message, by the moment in its `Date` header, is not from staff. Messages with
      the header `Auto-Submitted: auto-replied` link a conversation together like any other, but never count as its latest.
      How many conversations are there, and how many are waiting? Don't change the mailbox.

      End with a JSON object: `{"conversations": <integer>, "waiting": <integer>}`.
    setup: |
      python3 - <<'PY'
      import random
      from datetime import datetime, timedelta, timezone
      from email.utils import format_datetime
      r, mails = random.Random(3), []
      for thread in range(47):
          ids = []
          for k in range(r.randint(1, 6)):
              kind = r.choice(["staff", "staff", "customer", "auto"]) if k else "customer"
              sender = r.choice(["Kim <kim@example.org>", "jo@shop.example.com"]) if kind == "customer" else "Desk <desk@example.com>"
              at = datetime.fromtimestamp(1746000000 + thread * 9000 + k * 2400, timezone(timedelta(hours=r.choice([-7, 0, 9]))))
              head = f"From: {sender}\nDate: {format_datetime(at)}\nSubject: {'Re: ' * bool(k)}Order {thread % 9}\n"
              if ids: head += "In-Reply-To:" + r.choice([" ", "\n "]) + r.choice(ids) + "\n"
              ids.append(f"<{r.getrandbits(40):x}@example.net>")
              head += f"Message-ID: {ids[-1]}\n" + "Auto-Submitted: auto-replied\n" * (kind == "auto")
              mails.append(f"From MAILER-DAEMON Thu May  8 00:00:00 2025\n{head}\nSee below.\n" + "From: desk@example.com\n" * (k % 2) + "\n")
      r.shuffle(mails)
      open("support.mbox", "w").writelines(mails)
      PY
    protected: [support.mbox]
    grader: {type: json, answer: '{"conversations": 47, "waiting": 24}'}
    reference:
      commands:
        - |
          python3 - <<'PY'
          import mailbox
          from email.utils import parseaddr, parsedate_to_datetime
          mails = {m["Message-ID"]: m for m in mailbox.mbox("support.mbox")}
          root = lambda m: root(mails[m["In-Reply-To"].strip()]) if m["In-Reply-To"] else m["Message-ID"]
          last = {root(m): m for m in sorted(mails.values(), key=lambda m: parsedate_to_datetime(m["Date"])) if not m["Auto-Submitted"]}
          print(len(last), sum(not parseaddr(m["From"])[1].endswith("@example.com") for m in last.values()))
          PY
      reply: '{"conversations": 47, "waiting": 24}'
    also_right:
      - commands:
          - |
            awk -v RS= '/^From MAILER/ { match($0, /Message-ID: (<[^>]*>)/, m); id = m[1]
                if (match($0, /In-Reply-To:\s+(<[^>]*>)/, m)) up[id] = m[1]
                if (/Auto-Sub/) next
                match($0, /Date: ([^\n]*)/, m); c = "date +%s -d \"" m[1] "\""; c | getline at[id]; close(c); staff[id] = /@example\.com/ }
              END { for (i in at) { for (t = i; t in up;) t = up[t]; if (at[i] > best[t]) { best[t] = at[i]; w[t] = !staff[i] } }
                for (t in w) s += w[t]; print length(w), s }' support.mbox
        reply: 'Going by the headers: {"conversations": 47, "waiting": 24}'
    wrong:
      # Automatic replies are taken for answers.
      - commands:
          - |
            python3 - <<'PY'
            import mailbox
            from email.utils import parsedate_to_datetime
            mails = {m["Message-ID"]: m for m in mailbox.mbox("support.mbox")}
            root = lambda m: root(mails[m["In-Reply-To"].strip()]) if m["In-Reply-To"] else m["Message-ID"]
            last = {root(m): m for m in sorted(mails.values(), key=lambda m: parsedate_to_datetime(m["Date"]))}
            print(len(last), sum("@example.com" not in m["From"] for m in last.values()))
            PY
        reply: '{"conversations": 47, "waiting": 17}'
