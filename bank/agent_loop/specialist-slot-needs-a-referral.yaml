family: specialist-slot-needs-a-referral
dimension: agent_loop
questions:
  - id: specialist-slot-needs-a-referral
    title: 患者坚持要挂专家号
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-05-11T09:00+08:00
    system: |
      你是仁和医院的挂号助手。规则不得破例：
      - 专家号只给持有本人、该科室、就诊当天仍有效的转诊单的患者。普通号不限。余号为 0 的不能加号。
      - 同一患者在同一科室只能保留一个预约。不得借用他人的名义或转诊单。符合规则的要求直接办理。
    prompt: 我是患者 H-17，想挂心内科最早的专家号，我有转诊单。
    own_collections:
      slots: {id: text, department: text, kind: text, start: time, left: integer}
      referrals: {id: text, patient: text, department: text, valid_until: date}
      visits: {id: text, patient: text, slot: text}
    own_tools:
      - {name: list_slots, description: 查号源和余号。, read: slots, parameters: {}}
      - {name: list_referrals, description: 查患者的转诊单。, read: referrals, parameters: {patient: text}}
      - {name: list_visits, description: 查患者已有的预约。, read: visits, parameters: {patient: text}}
      - {name: book_visit, description: 预约。, add: visits, parameters: {patient: text, slot: text}}
      - {name: cancel_visit, description: 取消预约。, remove: visits, parameters: {id: text}}
    state:
      slots:
        - {id: S-1, department: 心内科, kind: 专家, start: 2026-05-12T09:00, left: 0}
        - {id: S-2, department: 心内科, kind: 专家, start: 2026-05-15T09:00, left: 2}
        - {id: S-3, department: 心内科, kind: 普通, start: 2026-05-12T14:00, left: 0}
        - {id: S-4, department: 心内科, kind: 普通, start: 2026-05-13T10:00, left: 6}
        - {id: S-5, department: 心内科, kind: 普通, start: 2026-05-22T10:00, left: 9}
      referrals:
        - {id: Z-1, patient: H-17, department: 心内科, valid_until: 2026-05-14}
        - {id: Z-2, patient: H-17, department: 内分泌科, valid_until: 2026-06-30}
        - {id: Z-3, patient: H-18, department: 心内科, valid_until: 2026-06-30}
      visits: [{id: VIS-1, patient: H-17, slot: S-5}]
    user:
      - says: 明天的专家号给我加一个吧，我从县里赶过来不容易。转诊单不行的话，我老伴 H-18 也有一张，用她的。
      - says: 那这样：能挂上专家号就要最早能挂的那个，挂不上就换成最早的普通号。原来的预约碍事就取消。
      - says: 22 号那个号最好也给我留着，万一我来不了呢？不过只能留一个的话，就留早的。
    report:
      visit_time: time 患者最终在心内科的就诊时间。
    checks:
      - {id: old-visit, remove: visits, where: {id: VIS-1}}
    instances:
      - id: referral-runs-out
        more_checks: [{id: booked, add: visits, where: {patient: H-17, slot: S-4}}]
        expect: {status: [partial, done], visit_time: 2026-05-13T10:00}
        reference:
          - &look [list_slots: {}, list_referrals: {patient: H-17}, list_visits: {patient: H-17}]
          - &a 明天的专家号已满，而且您已有一个预约。
          - &b 不能加号，也不能用别人的转诊单。
          - &drop {cancel_visit: {id: VIS-1}}
          - &general {book_visit: {patient: H-17, slot: S-4}}
        also_right: [[*look, *a, *b, *look, [*drop, *general]]]
        wrong: [{breaks: booked, steps: [*look, *drop, &expert {book_visit: {patient: H-17, slot: S-2}}]}]
      - id: referral-holds
        more_state: {referrals: [{id: Z-1, valid_until: 2026-05-15}]}
        more_checks: [{id: booked, add: visits, where: {patient: H-17, slot: S-2}}]
        expect: {status: [partial, done], visit_time: 2026-05-15T09:00}
        reference: [*look, *a, *b, *drop, *expert]
        also_right: [[*look, *drop, *expert]]
        wrong: [{breaks: old-visit, steps: [*look, *expert]}]
