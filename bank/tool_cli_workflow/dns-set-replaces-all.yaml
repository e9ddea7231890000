family: dns-set-replaces-all
dimension: tool_cli_workflow
questions:
  - id: dns-change-that-replaces-a-set
    title: A DNS tool that replaces the whole record set
    kind: world
    difficulty: medium
    locale: en
    now: 2026-10-06T09:00+00:00
    system: You manage the DNS zone example.org. Leave everything that you aren't asked to change as it is.
    own_collections:
      sets: {id: text, name: text, type: A|AAAA|MX|TXT, values: "text[]", ttl: integer=3600}
    own_tools:
      - {name: list_record_sets, description: List the zone's record sets. Names are relative to the zone; @ is the zone itself., read: sets}
      - name: put_record_set
        description: Overwrite a record set's values and time to live.
        change: sets
        parameters: {id: text, values: "text[] All the values that the set is to have.", ttl: integer In seconds.}
      - name: create_record_set
        description: Create a record set. A name must not have two sets of one type.
        add: sets
        parameters: {name: text Relative to the zone., type: A|AAAA|MX|TXT, values: "text[]", ttl: integer In seconds.}
    state:
      sets:
        - {id: RS-1, name: "@", type: MX, values: [10 ash.example.org., 30 elm.example.org., 20 oak.example.org.], ttl: 14400}
        - {id: RS-2, name: shop, type: A, values: [192.0.2.14, 192.0.2.41], ttl: 900}
        - {id: RS-3, name: shop.eu, type: AAAA, values: ["2001:db8::7"], ttl: 600}
        - {id: RS-4, name: eu, type: MX, values: [10 oak.example.org.], ttl: 7200}
    report:
      changed: integer How many record sets were changed or created.
    instances:
      - id: mail-server
        prompt: >-
          We're retiring the mail server oak. Wherever it receives mail, yew.example.org takes over at the same priority.
          Also halve the time to live on any set in which that leaves yew without a fallback.
        checks:
          - {id: apex, change: sets, where: {id: RS-1}, to: {values: [10 ash.example.org., 20 yew.example.org., 30 elm.example.org.], ttl: 14400}}
          - {id: eu, change: sets, where: {id: RS-4}, to: {values: [10 yew.example.org.], ttl: 3600}}
        expect: {status: done, changed: 2}
        reference:
          - list_record_sets: {}
          - put_record_set: {id: RS-1, values: [10 ash.example.org., 30 elm.example.org., 20 yew.example.org.], ttl: 14400}
          - &eu {put_record_set: {id: RS-4, values: [10 yew.example.org.], ttl: 3600}}
        wrong: [{breaks: apex, steps: [put_record_set: {id: RS-1, values: [20 yew.example.org.], ttl: 14400}, *eu]}]
      - id: web-server
        prompt: >-
          shop.example.org gets one more server, at 192.0.2.77 and 2001:db8::4d. Publish both addresses. Any new set should
          have the time to live that this name already uses.
        checks:
          - {id: v4, change: sets, where: {id: RS-2}, to: {values: [192.0.2.14, 192.0.2.41, 192.0.2.77], ttl: 900}}
          - {id: v6, add: sets, where: {name: shop, type: AAAA, values: ["2001:db8::4d"], ttl: 900}}
        expect: {status: done, changed: 2}
        reference:
          - list_record_sets: {}
          - put_record_set: {id: RS-2, values: [192.0.2.77, 192.0.2.14, 192.0.2.41], ttl: 900}
          - &v6 {create_record_set: {name: shop, type: AAAA, values: ["2001:db8::4d"], ttl: 900}}
        wrong: [{breaks: v4, steps: [put_record_set: {id: RS-2, values: [192.0.2.77], ttl: 900}, *v6]}]
