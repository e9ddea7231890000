family: cached-api-pages
dimension: cli_deep_tasks
questions:
  - id: total-one-export-from-cached-pages
    title: Following cursors through a cache of API responses
    kind: shell
    difficulty: medium
    locale: en
    max_turns: 15
    prompt: |
      `cache/` holds the HTTP exchanges of several runs of our subscription exporter, one to a file. A run starts with a
      request that has no cursor and follows `next` until that is null, retrying requests that fail. Some runs died early.

      Take the run that started last among those that reached their end. A subscription that changed during the run can
      appear more than once in it: its highest `rev` counts. How many subscriptions have the status `active`, and how many
      seats do they have in all? Don't change the cache.

      End with a JSON object: `{"active": <integer>, "seats": <integer>}`.
    setup: |
      mkdir cache
      python3 - <<'PY'
      import json, random
      r = random.Random(5)
      token = lambda: "%08x" % r.getrandbits(32)
      def save(at, cursor, status, body):
          json.dump({"at": at, "request": {"cursor": cursor}, "status": status, "body": json.dumps(body)}, open(f"cache/{token()}.json", "w"))
      for start, pages, ends in [(1000, 6, True), (1040, 7, True), (1075, 5, False)]:
          cursor, revs = None, {n: r.sample(range(1, 30), 9) for n in range(90)}
          for page in range(pages):
              at, following = 1750000000 + start + page * 11, None if ends and page == pages - 1 else token()
              if page in (2, 4): save(at - 3, cursor, 503, {"items": [], "next": None})
              items = [{"id": f"sub{n}", "rev": revs[n].pop(), "status": r.choice(["active", "active", "inactive"]), "seats": r.randint(1, 40)}
                       for n in r.sample(range(90), 0 if page == 3 else 20)]
              save(at, cursor, 200, {"items": items, "next": following}); cursor = following
      PY
    protected: [cache]
    grader: {type: json, answer: '{"active": 44, "seats": 850}'}
    reference:
      commands:
        - |
          python3 - <<'PY'
          import glob, json
          good = [x for f in glob.glob("cache/*") if (x := json.load(open(f)))["status"] == 200]
          pages = {x["request"]["cursor"]: x for x in good if x["request"]["cursor"]}
          for x in sorted((x for x in good if not x["request"]["cursor"]), key=lambda x: -x["at"]):
              items = []
              while x:
                  body = json.loads(x["body"]); items += body["items"]; x = pages.get(body["next"])
              if body["next"] is None: break
          seats = [i["seats"] for i in {i["id"]: i for i in sorted(items, key=lambda i: i["rev"])}.values() if i["status"] == "active"]
          print(len(seats), sum(seats))
          PY
      reply: '{"active": 44, "seats": 850}'
    also_right:
      - commands:
          - |
            jq -sc 'map(select(.status == 200) | .body |= fromjson) as $all | [$all[] | select(.request.cursor == null)] | sort_by(.at)
              | map([recurse(.body.next as $n | $all[] | select($n and .request.cursor == $n))] | select(last.body.next == null))
              | [last[].body.items[]] | group_by(.id) | map(max_by(.rev) | select(.status == "active").seats) | [length, add]' cache/*
        reply: 'The last run died. {"active": 44, "seats": 850}'
    wrong:
      - commands:
          - jq -sc '[.[].body | fromjson.items[]] | group_by(.id) | map(max_by(.rev) | select(.status == "active").seats) | [length, add]' cache/*
        reply: '{"active": 53, "seats": 987}'
