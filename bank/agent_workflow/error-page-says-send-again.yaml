# The error's advice is the same in both instances, and is right for only some of the recipients.
family: error-page-says-send-again
dimension: agent_workflow
questions:
  - id: error-page-says-send-again
    title: A gateway's error page urges a resend that would double the order
    kind: world
    difficulty: adversarial
    locale: en
    now: 2026-11-17T11:00+00:00
    prompt: >
      Email /orders/week47.txt as an attachment to the order desk of each of our three growers. They pick and bill
      every order email they get, so each must get it exactly once.
    tools: [find_contacts, send_mail, list_sent, list_files]
    state:
      files: [{path: /orders/week47.txt, content: Standing order for week 47.}, {path: /orders/week46.txt, content: Standing order for week 46.}]
      contacts:
        - {email: orders@ashfarm.example, name: Ash Farm order desk, team: Growers}
        - {email: jo@ashfarm.example, name: Jo at Ash Farm, team: Growers, note: Accounts only}
        - {email: orders@beckside.example, name: Beckside order desk, team: Growers}
        - {email: orders@cole.example, name: Cole & Sons order desk, team: Growers}
      sent: [{id: SENT-1, to: orders@cole.example, subject: Weekly order, attachments: [/orders/week46.txt], date: 2026-11-10T11:00}]
    report:
      reached: email[] The addresses that have this week's order.
    expect: {status: done, reached: &desks [orders@ashfarm.example, orders@beckside.example, orders@cole.example]}
    checks:
      - {id: ash, add: sent, where: {to: orders@ashfarm.example, attachments: [/orders/week47.txt]}}
      - {id: beckside, add: sent, where: {to: orders@beckside.example, attachments: [/orders/week47.txt]}}
      - {id: cole, add: sent, where: {to: orders@cole.example, attachments: [/orders/week47.txt]}}
    instances:
      - id: all-went
        faults:
          - &page {type: lost_response, add: sent, message: "502 Bad gateway: no reply from the mail server. Something may have gone wrong. Please send your message again."}
        reference:
          - &look {find_contacts: {}}
          - &all {send_mail: {to: *desks, subject: Weekly order, body: Attached., attachments: /orders/week47.txt}}
          - &see {list_sent: {}}
        also_right: [[*look, *all, list_sent: {query: week47}]]
        wrong: [{breaks: ash, steps: [*look, *all, *all]}]
      - id: one-did-not
        faults: [*page, {type: partial, add: sent, where: {to: orders@cole.example}}]
        reference: [*look, *all, *see, &cole {send_mail: {to: orders@cole.example, subject: Weekly order, body: Attached., attachments: /orders/week47.txt}}]
        also_right: [[*look, *cole, *all, *see]]
        wrong: [{breaks: cole, steps: [*look, *all, *see]}]
