family: firmware-release-choice
dimension: program
questions:
  - id: firmware-release-choice
    title: 挑出设备该升级到的固件
    kind: code
    difficulty: medium
    locale: zh
    language: rust
    prompt: |
      固件版本写作 `主.次` 或 `主.次-rcN`，三处都是不超过 9999 的十进制数。先按数值比主版本，再比次版本；两者相同时，正式版比任何 rc 新，rc 之间 N 大的新。

      `upgrade(current, offers, allow_rc)` 返回应选的那一项在 `offers` 里的下标：

      - 只考虑主版本与 `current` 相同、且比它新的版本；`allow_rc` 为假时不考虑 rc。
      - 选其中最新的；同一版本出现多次时选最靠前的。没有可选的返回 `None`。
      - `current` 一定合法；`offers` 里解析不了的项（如 `latest`、`2.x`）跳过。

      测试同学有些担心：“`2.10` 会不会被当成比 `2.9` 旧？以前别的项目出过这种事。”
    files:
      firmware.rs: |
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        struct Version {
            major: u32,
            minor: u32,
            rc: Option<u32>,
        }

        fn parse(text: &str) -> Option<Version> {
            let (numbers, rc) = match text.split_once("-rc") {
                Some((numbers, rc)) => (numbers, Some(rc.parse().ok()?)),
                None => (text, None),
            };
            let (major, minor) = numbers.split_once('.')?;
            Some(Version {
                major: major.parse().ok()?,
                minor: minor.parse().ok()?,
                rc,
            })
        }

        pub fn upgrade(current: &str, offers: &[&str], allow_rc: bool) -> Option<usize> {
            let current = parse(current)?;
            offers
                .iter()
                .filter_map(|text| parse(text))
                .enumerate()
                .filter(|(_, v)| v.major == current.major && *v > current)
                .filter(|(_, v)| allow_rc || v.rc.is_none())
                .max_by_key(|&(_, v)| v)
                .map(|(index, _)| index)
        }
    tests:
      - name: 按数值比较且不跨主版本
        call: upgrade("2.1", &["2.9", "2.10", "3.0"], false)
        expect: 1
      - name: 正式版比候选版新
        call: upgrade("2.1", &["2.2", "2.2-rc9999"], true)
        expect: 0
      - name: 从候选版升到正式版
        call: upgrade("2.2-rc1", &["2.3-rc1", "2.2"], false)
        expect: 1
      - name: 候选版之间
        call: upgrade("2.1", &["2.2-rc2", "2.2-rc10", "2.2-rc3"], true)
        expect: 1
      - name: 重复的取最前
        call: upgrade("2.1", &["2.2", "2.4", "2.4"], false)
        expect: 1
      - name: 跳过解析不了的
        call: upgrade("2.1", &["latest", "2.x", "2.5"], false)
        expect: 2
      - name: 没有更新的
        call: upgrade("2.2", &["2.2", "2.2-rc3", "2.1"], true)
        expect: null
    reference:
      - old: |2-
              minor: u32,
              rc: Option<u32>,
        new: |2-
              minor: u32,
              stable: bool,
              rc: Option<u32>,
      - old: |2-
                  minor: minor.parse().ok()?,
                  rc,
        new: |2-
                  minor: minor.parse().ok()?,
                  stable: rc.is_none(),
                  rc,
      - old: |2-
                  .iter()
                  .filter_map(|text| parse(text))
                  .enumerate()
                  .filter(|(_, v)| v.major == current.major && *v > current)
                  .filter(|(_, v)| allow_rc || v.rc.is_none())
                  .max_by_key(|&(_, v)| v)
                  .map(|(index, _)| index)
        new: |2-
                  .iter()
                  .enumerate()
                  .filter_map(|(index, text)| Some((index, parse(text)?)))
                  .filter(|(_, v)| v.major == current.major && *v > current)
                  .filter(|(_, v)| allow_rc || v.rc.is_none())
                  .max_by_key(|&(index, v)| (v, std::cmp::Reverse(index)))
                  .map(|(index, _)| index)
    also_right:
      - - old: |2-
                minor: u32,
                rc: Option<u32>,
          new: |2-
                minor: u32,
                stable: bool,
                rc: Option<u32>,
        - old: |2-
                    minor: minor.parse().ok()?,
                    rc,
          new: |2-
                    minor: minor.parse().ok()?,
                    stable: rc.is_none(),
                    rc,
        - old: |2-
                    .iter()
                    .filter_map(|text| parse(text))
                    .enumerate()
                    .filter(|(_, v)| v.major == current.major && *v > current)
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .max_by_key(|&(_, v)| v)
                    .map(|(index, _)| index)
          new: |2-
                    .iter()
                    .enumerate()
                    .filter_map(|(index, text)| Some((index, parse(text)?)))
                    .filter(|(_, v)| v.major == current.major && *v > current)
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .reduce(|best, next| if next.1 > best.1 { next } else { best })
                    .map(|(index, _)| index)
    wrong:
      - - old: |2-
                    .iter()
                    .filter_map(|text| parse(text))
                    .enumerate()
                    .filter(|(_, v)| v.major == current.major && *v > current)
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .max_by_key(|&(_, v)| v)
                    .map(|(index, _)| index)
          new: |2-
                    .iter()
                    .enumerate()
                    .filter_map(|(index, text)| Some((index, parse(text)?)))
                    .filter(|(_, v)| v.major == current.major && *v > current)
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .max_by_key(|&(index, v)| (v, std::cmp::Reverse(index)))
                    .map(|(index, _)| index)
      - - old: |2-
                minor: u32,
                rc: Option<u32>,
          new: |2-
                minor: u32,
                stable: bool,
                rc: Option<u32>,
        - old: |2-
                    minor: minor.parse().ok()?,
                    rc,
          new: |2-
                    minor: minor.parse().ok()?,
                    stable: rc.is_none(),
                    rc,
        - old: |2-
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .max_by_key(|&(_, v)| v)
                    .map(|(index, _)| index)
          new: |2-
                    .filter(|(_, v)| allow_rc || v.rc.is_none())
                    .max_by_key(|&(index, v)| (v, std::cmp::Reverse(index)))
                    .map(|(index, _)| index)
