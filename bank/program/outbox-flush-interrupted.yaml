family: outbox-flush-interrupted
dimension: program
questions:
  - id: outbox-flush-interrupted
    title: 发送中途失败的发件箱
    kind: code
    difficulty: hard
    locale: zh
    language: rust
    prompt: |
      `Outbox` 缓存待发的消息，消息都是非空字符串。

      - `push(text)`：排到队尾。`pending()`：按顺序返回还没发出的消息。`sent()`：累计成功发出的条数。
      - `flush(budget, send)`：从队首起逐条调用 `send`。本次成功发出的消息，UTF-8 字节数合计不能超过 `budget`；遇到第一条放不下的就停下，返回 `Ok(本次发出的条数)`，全部发完也一样。
      - `send` 返回错误时立刻停下并返回该错误。一条消息累计失败满 3 次就丢弃（这次仍返回错误）；不满 3 次则留在队首。
      - 除此之外，没发出的消息一条都不能丢，顺序也不能变。
    files:
      outbox.rs: |
        use std::collections::VecDeque;

        struct Message {
            text: String,
            failures: u8,
        }

        #[derive(Default)]
        pub struct Outbox {
            queue: VecDeque<Message>,
            sent: usize,
        }

        impl Outbox {
            pub fn push(&mut self, text: &str) {
                self.queue.push_back(Message { text: text.to_string(), failures: 0 });
            }

            pub fn pending(&self) -> Vec<String> {
                self.queue.iter().map(|m| m.text.clone()).collect()
            }

            pub fn sent(&self) -> usize {
                self.sent
            }

            pub fn flush(&mut self, budget: usize, mut send: impl FnMut(&str) -> Result<(), u16>) -> Result<usize, u16> {
                let mut room = budget;
                let fitting = self
                    .queue
                    .iter()
                    .filter_map(|m| {
                        room = room.checked_sub(m.text.len())?;
                        Some(())
                    })
                    .count();
                let batch: Vec<Message> = self.queue.drain(..fitting).collect();
                for mut message in batch {
                    if let Err(code) = send(&message.text) {
                        message.failures += 1;
                        if message.failures < 3 {
                            self.queue.push_front(message);
                        }
                        return Err(code);
                    }
                }
                self.sent += fitting;
                Ok(fitting)
            }
        }
    prelude: |
      fn holding(texts: &[&str]) -> Outbox {
          let mut o = Outbox::default();
          for t in texts { o.push(t); }
          o
      }
      fn gateway(text: &str) -> Result<(), u16> { if text.starts_with('!') { Err(503) } else { Ok(()) } }
    tests:
      - name: 恰好用完额度
        setup: |
          let mut o = holding(&["你好", "ab", "c"]);
        call: (o.flush(8, gateway), o.pending(), o.sent())
        expect: [{"Ok": 2}, ["c"], 2]
      - name: 放不下就停
        setup: |
          let mut o = holding(&["a", "long", "b"]);
        call: (o.flush(3, gateway), o.pending())
        expect: [{"Ok": 1}, ["long", "b"]]
      - name: 失败后消息都在
        setup: |
          let mut o = holding(&["a", "!", "b", "long"]);
        call: (o.flush(3, gateway).err(), o.pending())
        expect: [503, ["!", "b", "long"]]
      - name: 失败之前发出的也计数
        setup: |
          let mut o = holding(&["a", "b", "!"]); let _ = o.flush(9, gateway);
        call: o.sent()
        expect: 2
      - name: 两次失败还留着
        setup: |
          let mut o = holding(&["!"]); for _ in 0..2 { let _ = o.flush(9, gateway); }
        call: o.pending()
        expect: ["!"]
      - name: 第三次失败才丢弃
        setup: |
          let mut o = holding(&["!x", "!y", "a"]); for _ in 0..2 { let _ = o.flush(9, gateway); }
        call: (o.flush(9, gateway).err(), o.pending(), o.sent())
        expect: [503, ["!y", "a"], 0]
      - name: 没轮到的不算失败
        setup: |
          let mut o = holding(&["!x"]); for b in [0, 1, 1, 9] { let _ = o.flush(b, gateway); }
        call: o.pending()
        expect: ["!x"]
    reference:
      - old: |2-
                      .iter()
                      .filter_map(|m| {
                          room = room.checked_sub(m.text.len())?;
        new: |2-
                      .iter()
                      .map_while(|m| {
                          room = room.checked_sub(m.text.len())?;
      - old: |2-
                      .count();
                  let batch: Vec<Message> = self.queue.drain(..fitting).collect();
                  for mut message in batch {
                      if let Err(code) = send(&message.text) {
        new: |2-
                      .count();
                  for _ in 0..fitting {
                      let mut message = self.queue.pop_front().unwrap();
                      if let Err(code) = send(&message.text) {
      - old: |2-
                      }
                  }
                  self.sent += fitting;
                  Ok(fitting)
        new: |2-
                      }
                      self.sent += 1;
                  }
                  Ok(fitting)
    also_right:
      - - old: |2-
                        .iter()
                        .filter_map(|m| {
                            room = room.checked_sub(m.text.len())?;
          new: |2-
                        .iter()
                        .map_while(|m| {
                            room = room.checked_sub(m.text.len())?;
        - old: |2-
                        .count();
                    let batch: Vec<Message> = self.queue.drain(..fitting).collect();
                    for mut message in batch {
                        if let Err(code) = send(&message.text) {
          new: |2-
                        .count();
                    for _ in 0..fitting {
                        let mut message = self.queue.drain(..1).next().unwrap();
                        if let Err(code) = send(&message.text) {
        - old: |2-
                        }
                    }
                    self.sent += fitting;
                    Ok(fitting)
          new: |2-
                        }
                        self.sent += 1;
                    }
                    Ok(fitting)
    wrong:
      - - old: |2-
                        .count();
                    let batch: Vec<Message> = self.queue.drain(..fitting).collect();
                    for mut message in batch {
                        if let Err(code) = send(&message.text) {
          new: |2-
                        .count();
                    for _ in 0..fitting {
                        let mut message = self.queue.pop_front().unwrap();
                        if let Err(code) = send(&message.text) {
        - old: |2-
                        }
                    }
                    self.sent += fitting;
                    Ok(fitting)
          new: |2-
                        }
                        self.sent += 1;
                    }
                    Ok(fitting)
      - - old: |2-
                        .iter()
                        .filter_map(|m| {
                            room = room.checked_sub(m.text.len())?;
          new: |2-
                        .iter()
                        .map_while(|m| {
                            room = room.checked_sub(m.text.len())?;
        - old: |2-
                        }
                    }
                    self.sent += fitting;
                    Ok(fitting)
          new: |2-
                        }
                        self.sent += 1;
                    }
                    Ok(fitting)
