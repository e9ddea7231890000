family: refactor-helpdesk-without-globals
dimension: program
questions:
  - id: refactor-helpdesk-without-globals
    title: One helpdesk for each customer in one process
    kind: code
    form: long
    difficulty: medium
    locale: en
    language: python
    prompt: |
      This helpdesk keeps its state in module globals, so a process can serve only one customer. Make it an object.

      Add `Helpdesk(clock, **settings)` to `helpdesk.py`. `clock` is a function that returns the time in minutes, and `settings`
      are the names that `configure` takes, checked in the same way. It has the methods `configure`, `add_agent`, `open_ticket`,
      `close_ticket`, `escalate`, `due` and `take_mail`, which take and return what today's functions do.

      - Two helpdesks share nothing that can change. Each starts from the built-in defaults, whatever has been configured
        elsewhere, and keeps its own copy of the settings that it is given.
      - The module's seven functions stay, and act on one default helpdesk that shares nothing with the others. Its clock is still
        `clock.now`, which `clock.freeze` controls.
      - Everything else behaves as it does now, including which tickets a change of settings affects.
    files: {$folder: before}
    entry: helpdesk.py
    prelude: |
      import clock as wall
      import helpdesk as module

      moment = [540]

      def desk(**given):
          return module.Helpdesk(lambda: moment[0], **given)

      def deadline_of(d, priority="normal"):
          return d.due(d.open_ticket("kim", "vpn", priority)[0])

      def error_of(action):
          try:
              action()
          except Exception as error:
              return type(error).__name__
    tests:
      - name: the module's functions still work
        setup: |
          wall.freeze(1000)
          module.configure(holidays=[1])
          module.add_agent("ida", ["vpn"])
        call: |-
          [module.open_ticket("kim", "vpn", "urgent"), module.due("T-1"), module.take_mail()]
        expect: [[T-1, ida], 3460, ["kim: T-1 received"]]
      - name: numbers and agents are separate
        setup: |
          a, b = desk(), desk(prefix="B")
          a.add_agent("ida", ["vpn"]); b.add_agent("ida", ["mail"])
        call: |-
          [a.open_ticket("kim", "vpn"), b.open_ticket("lou", "vpn"), module.open_ticket("max", "vpn"), b.take_mail()]
        expect: [[T-1, ida], [B-1, null], [T-1, null], ["lou: B-1 received"]]
      - name: allowances are separate and merged
        setup: |
          module.configure(hours={"urgent": 5})
          a, b = desk(hours={"normal": 2}), desk()
        call: |-
          [deadline_of(a), deadline_of(b), deadline_of(a, "urgent")]
        expect: [660, 1020, 600]
      - name: new settings affect only new tickets
        setup: |
          a = desk()
          deadline_of(a)
          a.configure(hours={"normal": 1}, prefix="N")
        call: |-
          [a.open_ticket("kim", "vpn")[0], a.due("T-1"), a.due("N-2")]
        expect: [N-2, 1020, 600]
      - name: each manager is told once
        setup: |
          a, b = desk(), desk()
          for d in (a, b):
              deadline_of(d); d.take_mail()
          moment[0] = 1021
          a.escalate(); a.take_mail()
        call: |-
          [a.escalate(), a.take_mail(), b.escalate(), b.take_mail()]
        expect: [[T-1], [], [T-1], ["boss: T-1 is late"]]
      - name: settings are copied
        setup: |
          holidays = []
          a = desk(holidays=holidays)
          holidays.append(0)
        call: |-
          deadline_of(a)
        expect: 1020
      - name: bad settings and priorities change nothing
        setup: |
          a = desk()
          errors = [error_of(lambda: desk(colour=1)), error_of(lambda: a.configure(prefix="X", opens=1100)), error_of(lambda: deadline_of(a, "low"))]
        call: |-
          [errors, a.open_ticket("kim", "vpn")[0]]
        expect: [[KeyError, ValueError, ValueError], T-1]
      - name: equally busy agents take turns
        setup: |
          a = desk()
          a.add_agent("ida", ["vpn"]); a.add_agent("jo", ["vpn"])
          first = a.open_ticket("kim", "vpn")
          wall.freeze(99999)
        call: |-
          [first[1], a.close_ticket(first[0]), a.open_ticket("kim", "vpn")[1]]
        expect: [ida, true, jo]
    reference: {$folder: after}
    also_right:
      - helpdesk.py: {$file: other-1/helpdesk.py}
        settings.py: {$file: other-1/settings.py}
        sla.py: {$file: after/sla.py}
        tickets.py: {$file: after/tickets.py}
        roster.py: {$file: after/roster.py}
        mail.py: {$file: after/mail.py}
    wrong:
      - helpdesk.py: {$file: after/helpdesk.py}
        settings.py: {$file: wrong-1/settings.py}
        sla.py: {$file: after/sla.py}
        tickets.py: {$file: after/tickets.py}
        roster.py: {$file: after/roster.py}
        mail.py: {$file: after/mail.py}
      - helpdesk.py: {$file: after/helpdesk.py}
        settings.py: {$file: after/settings.py}
        sla.py: {$file: after/sla.py}
        tickets.py: {$file: after/tickets.py}
        roster.py: {$file: after/roster.py}
        mail.py: {$file: wrong-2/mail.py}
