#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
}

impl Operator {
    pub fn named(word: &str) -> Option<Operator> {
        match word {
            "+" => Some(Operator::Add),
            "-" => Some(Operator::Subtract),
            "*" => Some(Operator::Multiply),
            "/" => Some(Operator::Divide),
            "<" => Some(Operator::Less),
            _ => None,
        }
    }

    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => a.checked_div(b),
            Operator::Less => Some(i64::from(a < b)),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Op {
    Push(i64),
    Input,
    Negate,
    Apply(Operator),
    Jump(usize),
    JumpIfZero(usize),
    JumpOrPop(usize),
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut usize> {
        match self {
            Op::Jump(target) | Op::JumpIfZero(target) => Some(target),
            _ => None,
        }
    }
}

pub fn run(code: &[Op], x: i64) -> Result<i64, String> {
    let mut stack = Vec::new();
    let mut at = 0;
    while let Some(op) = code.get(at) {
        at += 1;
        match *op {
            Op::Push(value) => stack.push(value),
            Op::Input => stack.push(x),
            Op::Negate => {
                let value = pop(&mut stack)?;
                stack.push(value.checked_neg().ok_or("overflow")?);
            }
            Op::Apply(operator) => {
                let (b, a) = (pop(&mut stack)?, pop(&mut stack)?);
                stack.push(operator.apply(a, b).ok_or("overflow or division by zero")?);
            }
            Op::Jump(target) => at = target,
            Op::JumpIfZero(target) => {
                if pop(&mut stack)? == 0 {
                    at = target;
                }
            }
            Op::JumpOrPop(target) => match pop(&mut stack)? {
                0 => {}
                value => {
                    stack.push(value);
                    at = target;
                }
            },
        }
    }
    pop(&mut stack)
}

fn pop(stack: &mut Vec<i64>) -> Result<i64, String> {
    stack.pop().ok_or_else(|| "the stack is empty".to_string())
}
