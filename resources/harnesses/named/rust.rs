// Reports the value of one test's call.
mod zx_report {
    use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

    pub trait ZxJson {
        fn zx_json(&self) -> String;
    }
    fn list<T: ZxJson>(items: impl Iterator<Item = T>) -> String {
        format!("[{}]", items.map(|item| item.zx_json()).collect::<Vec<_>>().join(","))
    }
    fn object<K: ToString, V: ZxJson>(items: impl Iterator<Item = (K, V)>) -> String {
        let pairs = items.map(|(key, item)| format!("{}:{}", key.to_string().zx_json(), item.zx_json()));
        format!("{{{}}}", pairs.collect::<Vec<_>>().join(","))
    }
    macro_rules! json {
        ($([$($generics:tt)*] $kind:ty, $value:ident => $text:expr;)*) => {
            $(impl<$($generics)*> ZxJson for $kind {
                fn zx_json(&self) -> String { let $value = self; $text }
            })*
        };
    }
    macro_rules! as_printed {
        ($($kind:ty)*) => { json! { $([] $kind, v => v.to_string();)* } };
    }
    as_printed!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    json! {
        [] (), _v => "null".into();
        [] f32, v => (*v as f64).zx_json();
        [] f64, v => if v.is_finite() { format!("{v:?}") } else { v.to_string().replace("inf", "Infinity").zx_json() };
        [] str, v => format!("\"{}\"", v.encode_utf16().map(|unit| match unit {
            32..=126 if unit != 34 && unit != 92 => (unit as u8 as char).to_string(),
            _ => format!("\\u{unit:04x}"),
        }).collect::<String>());
        [] String, v => v.as_str().zx_json();
        [] char, v => v.to_string().zx_json();
        [] std::borrow::Cow<'_, str>, v => (**v).zx_json();
        [T: ZxJson + ?Sized] &T, v => (**v).zx_json();
        [T: ZxJson + ?Sized] Box<T>, v => (**v).zx_json();
        [T: ZxJson] Option<T>, v => v.as_ref().map_or("null".into(), T::zx_json);
        [T: ZxJson, E: std::fmt::Debug] Result<T, E>, v => match v {
            Ok(item) => object([("Ok", item)].into_iter()),
            Err(why) => object([("Err", format!("{why:?}"))].into_iter()),
        };
        [T: ZxJson] [T], v => list(v.iter());
        [T: ZxJson, const N: usize] [T; N], v => list(v.iter());
        [T: ZxJson] Vec<T>, v => list(v.iter());
        [T: ZxJson] VecDeque<T>, v => list(v.iter());
        [T: ZxJson] BTreeSet<T>, v => list(v.iter());
        [T: ZxJson + Ord] HashSet<T>, v => v.iter().collect::<BTreeSet<_>>().zx_json();
        [K: std::fmt::Display, V: ZxJson] BTreeMap<K, V>, v => object(v.iter());
        [K: std::fmt::Display, V: ZxJson] HashMap<K, V>, v => object(v.iter());
        [A: ZxJson, B: ZxJson] (A, B), v => list([&v.0 as &dyn ZxJson, &v.1].into_iter());
        [A: ZxJson, B: ZxJson, C: ZxJson] (A, B, C), v => list([&v.0 as &dyn ZxJson, &v.1, &v.2].into_iter());
        [A: ZxJson, B: ZxJson, C: ZxJson, D: ZxJson] (A, B, C, D), v =>
            list([&v.0 as &dyn ZxJson, &v.1, &v.2, &v.3].into_iter());
    }

    pub fn json(value: &impl ZxJson) -> String {
        value.zx_json()
    }

    pub fn report(number: usize, call: impl FnOnce() -> String) {
        let result = match std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)) {
            Ok(value) => format!("\"value\":{value}"),
            Err(_) => "\"raised\":[\"panic\"],\"message\":\"panic\"".into(),
        };
        println!("\n\x1ezx {{\"test\":{number},{result}}}");
    }
}

fn main() {
    zx_tests::zx_run(std::env::args().nth(1).unwrap().parse().unwrap());
}
