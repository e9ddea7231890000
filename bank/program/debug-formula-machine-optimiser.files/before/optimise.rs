use crate::machine::Op;

pub fn optimise(mut code: Vec<Op>) -> Vec<Op> {
    while let Some((at, length, value)) = find_fold(&code) {
        code.splice(at..at + length, [Op::Push(value)]);
        for op in code.iter_mut() {
            if let Some(target) = op.target_mut() {
                if *target > at {
                    *target -= length - 1;
                }
            }
        }
    }
    code
}

/// The first run of instructions that one constant can replace: its start, length and value.
fn find_fold(code: &[Op]) -> Option<(usize, usize, i64)> {
    (0..code.len()).find_map(|at| {
        let (length, value) = match code[at..] {
            [Op::Push(a), Op::Negate, ..] => (2, a.checked_neg()?),
            [Op::Push(a), Op::Push(b), Op::Apply(operator), ..] => (3, operator.apply(a, b)?),
            _ => return None,
        };
        if is_target(code, at + length - 1) {
            return None;
        }
        Some((at, length, value))
    })
}

fn is_target(code: &[Op], place: usize) -> bool {
    code.iter().copied().any(|mut op| op.target_mut().map_or(false, |target| *target == place))
}
