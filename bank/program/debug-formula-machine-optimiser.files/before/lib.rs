mod compile;
mod machine;
mod optimise;
mod parse;

/// The formula's value for the input `x`.
pub fn evaluate(source: &str, x: i64, optimised: bool) -> Result<i64, String> {
    let mut code = compile::compile(&parse::parse(source)?);
    if optimised {
        code = optimise::optimise(code);
    }
    machine::run(&code, x)
}

/// How many instructions the optimised formula takes.
pub fn size(source: &str) -> Result<usize, String> {
    let code = compile::compile(&parse::parse(source)?);
    Ok(optimise::optimise(code).len())
}
