use crate::machine::Operator;

pub enum Expr {
    Number(i64),
    Input,
    Negate(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
}

pub fn parse(source: &str) -> Result<Expr, String> {
    let mut words = source.split_whitespace();
    let expr = next(&mut words)?;
    match words.next() {
        None => Ok(*expr),
        Some(word) => Err(format!("unexpected {word}")),
    }
}

fn next(words: &mut std::str::SplitWhitespace) -> Result<Box<Expr>, String> {
    let word = words.next().ok_or("the formula ends too soon")?;
    Ok(Box::new(match word {
        "x" => Expr::Input,
        "neg" => Expr::Negate(next(words)?),
        "if" => Expr::If(next(words)?, next(words)?, next(words)?),
        "or" => Expr::Or(next(words)?, next(words)?),
        _ => match Operator::named(word) {
            Some(operator) => Expr::Binary(operator, next(words)?, next(words)?),
            None => Expr::Number(word.parse().map_err(|_| format!("unknown word {word}"))?),
        },
    }))
}
