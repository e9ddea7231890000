family: trace-spans-closed-on-drop
dimension: program
questions:
  - id: trace-spans-closed-on-drop
    title: 调用链日志的缩进和结束顺序
    kind: code
    difficulty: adversarial
    locale: zh
    language: rust
    prompt: |
      `trace(job, stages)` 返回一次任务的调用链日志。`stages` 的每一项是 `(阶段名, 是否成功)`。

      - 先进入 `job`，再依次进入各阶段；每个阶段都嵌在前一个里面。
      - 进入时记 `+名字`，退出时记 `-名字`，两者缩进相同：每嵌套一层多一个 `.`，`job` 没有缩进。
      - 遇到失败的阶段，在比它深一层的位置记一行 `!`，后面的阶段不再进入。
      - 最后由内向外逐层退出，`job` 最后退出。

      工单上写着：“日志顺序不对。原因是提前 `return` 时 Rust 不会执行 `Drop`，只要把它换成 `break` 就好。”
    files:
      trace.rs: |
        use std::cell::{Cell, RefCell};

        #[derive(Default)]
        struct Log {
            lines: RefCell<Vec<String>>,
            depth: Cell<usize>,
        }

        impl Log {
            fn note(&self, text: &str) {
                self.lines.borrow_mut().push(".".repeat(self.depth.get()) + text);
            }

            fn enter<'a>(&'a self, name: &'a str) -> Span<'a> {
                self.note(&format!("+{}", name));
                self.depth.set(self.depth.get() + 1);
                Span { log: self, name }
            }
        }

        struct Span<'a> {
            log: &'a Log,
            name: &'a str,
        }

        impl Drop for Span<'_> {
            fn drop(&mut self) {
                self.log.depth.set(self.log.depth.get() - 1);
                self.log.note(&format!("-{}", self.name));
            }
        }

        fn run(log: &Log, job: &str, stages: &[(&str, bool)]) {
            // 守卫离开作用域时，按进入的相反顺序自动退出。
            let _ = log.enter(job);
            let mut open = Vec::new();
            for &(name, ok) in stages {
                open.push(log.enter(name));
                if !ok {
                    log.note("!");
                    return;
                }
            }
        }

        pub fn trace(job: &str, stages: &[(&str, bool)]) -> Vec<String> {
            let log = Log::default();
            run(&log, job, stages);
            log.lines.into_inner()
        }
    tests:
      - name: 没有阶段
        call: trace("j", &[])
        expect: ["+j", "-j"]
      - name: 一个阶段
        call: trace("j", &[("a", true)])
        expect: ["+j", ".+a", ".-a", "-j"]
      - name: 逐层退出
        call: trace("j", &[("a", true), ("b", true)])
        expect: ["+j", ".+a", "..+b", "..-b", ".-a", "-j"]
      - name: 第一个就失败
        call: trace("j", &[("a", false), ("b", true)])
        expect: ["+j", ".+a", "..!", ".-a", "-j"]
      - name: 中途失败
        call: trace("j", &[("a", true), ("b", false), ("c", false)])
        expect: ["+j", ".+a", "..+b", "...!", "..-b", ".-a", "-j"]
      - name: 同名阶段
        call: trace("j", &[("j", true), ("j", true)])
        expect: ["+j", ".+j", "..+j", "..-j", ".-j", "-j"]
    reference:
      - old: "let _ = log.enter(job);"
        new: "let _job = log.enter(job);"
      - old: "open.push(log.enter(name));"
        new: "open.insert(0, log.enter(name));"
    also_right:
      - - old: |2-
                let _ = log.enter(job);
                let mut open = Vec::new();
          new: |2-
                let _job = log.enter(job);
                let mut open = std::collections::VecDeque::new();
        - old: "open.push(log.enter(name));"
          new: "open.push_front(log.enter(name));"
    wrong:
      - - old: "open.push(log.enter(name));"
          new: "open.insert(0, log.enter(name));"
      - - old: "let _ = log.enter(job);"
          new: "let _job = log.enter(job);"
