use crate::machine::Op;
use crate::parse::Expr;

pub fn compile(expr: &Expr) -> Vec<Op> {
    let mut code = Vec::new();
    emit(expr, &mut code);
    code
}

/// Leaves room for a jump whose target is not known yet.
fn reserve(code: &mut Vec<Op>) -> usize {
    code.push(Op::Jump(0));
    code.len() - 1
}

fn emit(expr: &Expr, code: &mut Vec<Op>) {
    match expr {
        Expr::Number(value) => code.push(Op::Push(*value)),
        Expr::Input => code.push(Op::Input),
        Expr::Negate(inner) => {
            emit(inner, code);
            code.push(Op::Negate);
        }
        Expr::Binary(operator, left, right) => {
            emit(left, code);
            emit(right, code);
            code.push(Op::Apply(*operator));
        }
        Expr::If(condition, then, otherwise) => {
            emit(condition, code);
            let skip_then = reserve(code);
            emit(then, code);
            let skip_otherwise = reserve(code);
            code[skip_then] = Op::JumpIfZero(code.len());
            emit(otherwise, code);
            code[skip_otherwise] = Op::Jump(code.len());
        }
        Expr::Or(first, second) => {
            emit(first, code);
            let skip = reserve(code);
            emit(second, code);
            code[skip] = Op::JumpOrPop(code.len());
        }
    }
}
