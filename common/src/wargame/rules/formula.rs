//! Arithmetic expressions, for the formulas of a ruleset.
//!
//! A ruleset can arrive over the network, so the language has no loop, no definition and a bounded length.

use crate::cause::cause;
use crate::fault::excerpt;

/// The longest formula, in bytes. It also bounds the depth of recursion.
const MAX_LENGTH: usize = 300;
const MAX_RESULT: f64 = 9999.0;
/// How far from a whole number a value may be and count as that number, so that `ceil(0.1 * 30)` is 3.
const TOLERANCE: f64 = 1e-9;

#[derive(Debug)]
pub(super) enum Formula {
    Number(f64),
    Variable(usize),
    Unary(fn(f64) -> f64, Box<Formula>),
    Binary(fn(f64, f64) -> f64, Box<[Formula; 2]>),
}

/// A byte offset in the formula, and what is wrong there.
type Failure = (usize, String);

impl Formula {
    pub(super) fn parse(text: &str, variables: &[&str]) -> Result<Formula, Failure> {
        if text.len() > MAX_LENGTH {
            return Err((0, cause!(LongFormula, limit = MAX_LENGTH)));
        }
        let mut parser = Parser { length: text.len(), rest: text.trim_start(), variables };
        let formula = parser.sum()?;
        match parser.found() {
            Some(found) => Err((parser.offset(), cause!(NoOperator, found = found))),
            None => Ok(formula),
        }
    }

    /// The result for these values of the variables, or the end of a sentence that says why there is none.
    pub(super) fn evaluate(&self, values: &[i32]) -> Result<u16, String> {
        let result = snap(self.value(values).ok_or_else(|| cause!(NoResult))?);
        if result < 0.0 {
            Err(cause!(NegativeResult, found = result))
        } else if result > MAX_RESULT {
            Err(cause!(LargeResult, limit = MAX_RESULT))
        } else if result.fract() != 0.0 {
            Err(cause!(FractionalResult, found = format!("{result:.3}")))
        } else {
            Ok(result as u16)
        }
    }

    fn value(&self, values: &[i32]) -> Option<f64> {
        let value = match self {
            Formula::Number(number) => *number,
            Formula::Variable(index) => f64::from(*values.get(*index)?),
            Formula::Unary(apply, operand) => apply(operand.value(values)?),
            Formula::Binary(apply, operands) => apply(operands[0].value(values)?, operands[1].value(values)?),
        };
        value.is_finite().then_some(value)
    }

    /// Whether it uses the variable of this rank.
    pub(super) fn reads(&self, variable: usize) -> bool {
        match self {
            Formula::Number(_) => false,
            Formula::Variable(index) => *index == variable,
            Formula::Unary(_, operand) => operand.reads(variable),
            Formula::Binary(_, operands) => operands.iter().any(|operand| operand.reads(variable)),
        }
    }

    fn join(self, apply: fn(f64, f64) -> f64, right: Formula) -> Formula {
        Formula::Binary(apply, Box::new([self, right]))
    }
}

fn snap(value: f64) -> f64 {
    if (value - value.round()).abs() < TOLERANCE { value.round() } else { value }
}

struct Parser<'a> {
    length: usize,
    /// What is left to read, with no space in front.
    rest: &'a str,
    variables: &'a [&'a str],
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<Formula, Failure> {
        let mut left = self.product()?;
        loop {
            left = match self.eat(&['+', '-']) {
                Some('+') => left.join(|a, b| a + b, self.product()?),
                Some(_) => left.join(|a, b| a - b, self.product()?),
                None => return Ok(left),
            };
        }
    }

    fn product(&mut self) -> Result<Formula, Failure> {
        let mut left = self.power()?;
        loop {
            left = match self.eat(&['*', '/']) {
                Some('*') => left.join(|a, b| a * b, self.power()?),
                Some(_) => left.join(|a, b| a / b, self.power()?),
                None => return Ok(left),
            };
        }
    }

    fn power(&mut self) -> Result<Formula, Failure> {
        if self.eat(&['-']).is_some() {
            return Ok(Formula::Unary(|a| -a, Box::new(self.power()?)));
        }
        let base = self.atom()?;
        Ok(if self.eat(&['^']).is_some() { base.join(f64::powf, self.power()?) } else { base })
    }

    fn atom(&mut self) -> Result<Formula, Failure> {
        if self.rest.starts_with('(') {
            return self.between('(', ')');
        }
        let at = self.offset();
        let word = self.word();
        match word.to_ascii_lowercase().as_str() {
            "" => match self.found() {
                Some(found) => Err((at, cause!(NoOperand, found = found))),
                None => Err((at, cause!(EndsBeforeOperand))),
            },
            "ceil" => Ok(Formula::Unary(|a| snap(a).ceil(), Box::new(self.between('(', ')')?))),
            "floor" => Ok(Formula::Unary(|a| snap(a).floor(), Box::new(self.between('(', ')')?))),
            "round" => Ok(Formula::Unary(|a| snap(a + 0.5).floor(), Box::new(self.between('(', ')')?))),
            "min" => self.pair(f64::min),
            "max" => self.pair(f64::max),
            _ if word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.') => {
                word.parse().map(Formula::Number).map_err(|_| (at, cause!(NotANumber, found = excerpt(word))))
            }
            name => self.variables.iter().position(|known| *known == name).map(Formula::Variable).ok_or_else(|| {
                let known = self.variables.join(", ") + ", ceil, floor, round, min, max";
                (at, cause!(UnknownName, found = excerpt(word), expected = known))
            }),
        }
    }

    fn pair(&mut self, apply: fn(f64, f64) -> f64) -> Result<Formula, Failure> {
        let left = self.between('(', ',')?;
        let right = self.sum()?;
        self.expect(')')?;
        Ok(left.join(apply, right))
    }

    fn between(&mut self, open: char, close: char) -> Result<Formula, Failure> {
        self.expect(open)?;
        let inner = self.sum()?;
        self.expect(close)?;
        Ok(inner)
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|letter: char| !(letter.is_alphanumeric() || letter == '_' || letter == '.'));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        word
    }

    fn eat(&mut self, signs: &[char]) -> Option<char> {
        let sign = self.rest.chars().next()?;
        self.rest = self.rest.strip_prefix(signs)?.trim_start();
        Some(sign)
    }

    fn expect(&mut self, sign: char) -> Result<char, Failure> {
        self.eat(&[sign]).ok_or_else(|| match self.found() {
            Some(found) => (self.offset(), cause!(NoSign, expected = sign, found = found)),
            None => (self.offset(), cause!(EndsBeforeSign, expected = sign)),
        })
    }

    fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    /// The start of what is left, unless that is nothing.
    fn found(&self) -> Option<String> {
        (!self.rest.is_empty()).then(|| excerpt(self.rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn evaluate(text: &str) -> Result<u16, String> {
        Formula::parse(text, &["x"]).map_err(|(at, cause)| format!("{at}: {cause}"))?.evaluate(&[7])
    }

    #[test]
    fn arithmetic_is_as_at_school() {
        for (text, result) in [
            ("2 + 3 * x", 23),
            ("20 - 5 - 3", 12),
            ("24 / 4 / 2", 3),
            ("2^3^2", 512),
            ("-2^2 + 5", 1),
            ("ceil(x / 2) + floor(x / 2)", 7),
            ("round(2.5)", 3),
            ("ceil(0.1 * 3 * 10)", 3),
            ("MAX(1, min(X, 5))", 5),
        ] {
            assert_eq!(evaluate(text), Ok(result), "{text}");
        }
    }

    #[test]
    fn each_mistake_is_named() {
        for (text, cause) in [
            ("2 +", "3: expected a number, a name or `(`, found the end"),
            ("2 x", "2: expected an operator"),
            ("ceil(2", "6: expected `)`"),
            ("1 + y", "4: unknown name `y`"),
            ("1.2.3", "0: `1.2.3` is not a number"),
            ("min(1, 1 / (x - 7))", "divides by zero"),
            ("x / 2", "gives 3.500"),
            ("1 - x", "gives -6"),
            ("x^9", "gives more than 9999"),
            (&"(".repeat(5000), "0: it is longer"),
            (&"(".repeat(MAX_LENGTH), "300: expected a number"),
        ] {
            let error = evaluate(text).unwrap_err();
            assert!(error.starts_with(cause), "{text}: {error}");
        }
    }
}
