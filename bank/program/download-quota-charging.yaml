family: download-quota-charging
dimension: program
questions:
  - id: download-quota-charging
    title: Charging downloads against quotas
    kind: code
    difficulty: medium
    locale: en
    language: rust
    prompt: |
      `charge(quotas, pool, requests)` handles `(user, size)` requests in order. `quotas[user]` is that user's `(used, limit)`, with `used <= limit`. `pool` is a shared reserve. All numbers are below a billion.

      - A request takes what it can from the user's own quota, and the rest from the pool.
      - If the two together can't cover it, or the user doesn't exist, it is refused and changes nothing.
      - `quotas` is updated in place. The function returns the positions of the refused requests, and what is left in the pool.

      The bug report says: "The pool always comes back as full as it went in. What is borrowed plainly never comes off the figure we return."
    files:
      quota.rs: |
        pub type Quota = (u64, u64);

        fn spend(quota: &mut Quota, size: u64) {
            quota.0 += size;
        }

        pub fn charge(quotas: &mut [Quota], mut pool: u64, requests: &[(usize, u64)]) -> (Vec<usize>, u64) {
            let mut borrow = move |size: u64| match pool.checked_sub(size) {
                Some(left) => {
                    pool = left;
                    true
                }
                None => false,
            };
            let mut refused = Vec::new();
            for (position, &(user, size)) in requests.iter().enumerate() {
                let mut quota = match quotas.get_mut(user) {
                    Some(quota) => *quota,
                    None => {
                        refused.push(position);
                        continue;
                    }
                };
                let own = size.min(quota.1 - quota.0);
                if borrow(size - own) {
                    spend(&mut quota, own);
                } else {
                    refused.push(position);
                }
            }
            (refused, pool)
        }
    tests:
      - name: within the quota
        call: charge(&mut [(0, 10)], 5, &[(0, 10)])
        expect: [[], 5]
      - name: the pool pays the rest
        call: charge(&mut [(8, 10)], 5, &[(0, 6)])
        expect: [[], 1]
      - name: quotas are updated
        setup: |
          let mut q = [(0, 10), (1, 4)]; charge(&mut q, 5, &[(0, 3), (1, 5), (0, 2)]);
        call: q.to_vec()
        expect: [[5, 10], [4, 4]]
      - name: a quota runs out
        call: charge(&mut [(0, 10)], 0, &[(0, 6), (0, 6), (0, 4)])
        expect: [[1], 0]
      - name: a refusal changes nothing
        setup: |
          let mut q = [(2, 5)]; let result = charge(&mut q, 4, &[(0, 8)]);
        call: (result, q[0])
        expect: [[[0], 4], [2, 5]]
      - name: an unknown user
        call: charge(&mut [(0, 0)], 9, &[(3, 1), (0, 2)])
        expect: [[0], 7]
    reference:
      - old: "let mut borrow = move |size: u64| match pool.checked_sub(size) {"
        new: "let mut borrow = |size: u64| match pool.checked_sub(size) {"
      - old: |2-
                  let mut quota = match quotas.get_mut(user) {
                      Some(quota) => *quota,
        new: |2-
                  let quota = match quotas.get_mut(user) {
                      Some(quota) => quota,
      - old: "spend(&mut quota, own);"
        new: "spend(quota, own);"
    also_right:
      - - old: "let mut borrow = move |size: u64| match pool.checked_sub(size) {"
          new: "let mut borrow = |size: u64| match pool.checked_sub(size) {"
        - old: |2-
                    let mut quota = match quotas.get_mut(user) {
                        Some(quota) => *quota,
          new: |2-
                    let quota = match quotas.get_mut(user) {
                        Some(quota) => quota,
        - old: "spend(&mut quota, own);"
          new: "*quota = (quota.0 + own, quota.1);"
    wrong:
      - - old: |2-
                    let mut quota = match quotas.get_mut(user) {
                        Some(quota) => *quota,
          new: |2-
                    let quota = match quotas.get_mut(user) {
                        Some(quota) => quota,
        - old: "spend(&mut quota, own);"
          new: "spend(quota, own);"
      - - old: "let mut borrow = move |size: u64| match pool.checked_sub(size) {"
          new: "let mut borrow = |size: u64| match pool.checked_sub(size) {"
