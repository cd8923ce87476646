//! Lists and strings: ranges, `for`, joining and indexing.

use hollyhock::{Error, ErrorKind, Number, Result};
use hollyhock_values::notation::MOST_INPUT_BYTES;
use hollyhock_values::stack::deeper;

use super::evaluator::{Evaluator, within};
use super::value::{MOST_ITEMS, Value, too_many_items};
use crate::syntax::{Clause, Expr, Kind, Repeats};

/// A little less than the memory that a new number takes as an item of a list.
const ITEM_BYTES: usize = 150;

type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Evaluator<'a>, &Expr) -> Result<()>;

/// Fails unless a string may have this many bytes.
pub fn check_length(bytes: usize) -> Result<()> {
    match bytes {
        ..=MOST_INPUT_BYTES => Ok(()),
        _ => Err(Error::new(ErrorKind::Size, "this string passes the limit of 64 MiB")),
    }
}

fn letter(letter: char) -> Value {
    Value::Text(letter.to_string().into())
}

impl<'a> Evaluator<'a> {
    /// Visits each item's expression, once for each turn of its `for` clauses, with their names bound.
    pub fn visit_items(&mut self, items: &[Expr], visit: Visit<'_, 'a>) -> Result<()> {
        items.iter().try_for_each(|item| match &item.kind {
            Kind::For(item, clauses) => self.visit_clauses(item, clauses, visit),
            Kind::Repeats(repeats) => repeats.order.iter().try_for_each(|&index| {
                self.visit_items(std::slice::from_ref(&repeats.distinct[index as usize]), visit)
            }),
            _ => visit(self, item),
        })
    }

    /// Evaluates the items of a list or the terms of a sum, and hands each value to `take`.
    pub(super) fn each_value(
        &mut self,
        items: &[Expr],
        take: &mut dyn FnMut(Value, &Expr) -> Result<()>,
    ) -> Result<()> {
        let [Expr { kind: Kind::Repeats(repeats), .. }] = items else {
            return self.visit_items(items, &mut |it, item| take(it.evaluate(item)?, item));
        };
        self.each_repeated(repeats, Expr::is_one_item, take)
    }

    /// Hands `take` the value of each expression of a long series. Repeats share one value. An
    /// expression that is not `is_one_value` gives several, as a `for` in a list does.
    pub(super) fn each_repeated(
        &mut self,
        repeats: &Repeats,
        is_one_value: fn(&Expr) -> bool,
        take: &mut dyn FnMut(Value, &Expr) -> Result<()>,
    ) -> Result<()> {
        let mut known: Vec<Option<Value>> = vec![None; repeats.distinct.len()];
        for &index in &repeats.order {
            let (expr, known) = (&repeats.distinct[index as usize], &mut known[index as usize]);
            match known {
                Some(value) => take(value.clone(), expr)?,
                None if is_one_value(expr) => {
                    self.check_limits()?;
                    take(known.insert(self.evaluate(expr)?).clone(), expr)?;
                }
                None => self.each_value(std::slice::from_ref(expr), take)?,
            }
        }
        Ok(())
    }

    fn visit_clauses(
        &mut self,
        item: &Expr,
        clauses: &[Clause],
        visit: Visit<'_, 'a>,
    ) -> Result<()> {
        deeper(|| match clauses.split_first() {
            None => visit(self, item),
            Some((Clause::If(condition), _)) if !self.truth(condition)? => Ok(()),
            Some((Clause::If(_), rest)) => self.visit_clauses(item, rest, visit),
            Some((Clause::For(name, source), rest)) => {
                self.sequence(source)?.try_for_each(|value| {
                    self.check_limits()?;
                    self.locals.push((name.clone(), value));
                    let visited = self.visit_clauses(item, rest, visit);
                    self.locals.pop();
                    visited
                })
            }
        })
    }

    /// What `for` runs through. A range is not spelled out, so it may have any length.
    pub fn sequence(&mut self, expr: &Expr) -> Result<Box<dyn Iterator<Item = Value>>> {
        if let Kind::Range(ends) = &expr.kind {
            let (first, last) = self.ends(ends).map_err(within(&expr.span))?;
            let numbers =
                std::iter::successors(Some(first), |number| Some(number + Number::from(1)));
            return Ok(Box::new(
                numbers.take_while(move |number| *number <= last).map(Value::from),
            ));
        }
        match self.evaluate(expr)? {
            Value::List(list) => {
                Ok(Box::new((0..list.items.len()).map(move |index| list.items[index].clone())))
            }
            Value::Text(text) => {
                let mut offset = 0;
                Ok(Box::new(std::iter::from_fn(move || {
                    let next = text[offset..].chars().next()?;
                    offset += next.len_utf8();
                    Some(letter(next))
                })))
            }
            other => Err(other.mismatch("a list, such as 1..10").at(expr.span.clone())),
        }
    }

    fn ends(&mut self, ends: &[Expr]) -> Result<(Number, Number)> {
        let [first, last] = ends else {
            return Err(Error::invalid("a range has two ends, as in 1..10"));
        };
        Ok((self.count(first)?, self.count(last)?))
    }

    pub(super) fn range(&mut self, ends: &[Expr]) -> Result<Value> {
        let (first, last) = self.ends(ends)?;
        let length = (last - &first + Number::from(1)).max(Number::default()).to_i64();
        let length =
            length.filter(|&length| length <= MOST_ITEMS as i64).ok_or_else(too_many_items)?;
        self.expect_room(length as usize * ITEM_BYTES)?;
        Value::list((0..length).map(|step| (&first + Number::from(step)).into()).collect())
    }

    pub(super) fn list(&mut self, items: &[Expr]) -> Result<Value> {
        let mut values = Vec::new();
        self.each_value(items, &mut |value, _| {
            values.push(value);
            if values.len() > MOST_ITEMS { Err(too_many_items()) } else { Ok(()) }
        })?;
        Value::list(values)
    }

    pub(super) fn join(&mut self, operands: &[Expr]) -> Result<Value> {
        let (mut items, mut text, mut is_text) = (Vec::new(), String::new(), None);
        for operand in operands {
            let value = self.evaluate(operand)?;
            match (&value, *is_text.get_or_insert(matches!(value, Value::Text(_)))) {
                (Value::Text(more), true) => {
                    check_length(text.len() + more.len())?;
                    self.expect_room(2 * (text.len() + more.len()))?;
                    text.push_str(more);
                }
                (Value::List(more), false) if items.len() + more.items.len() > MOST_ITEMS => {
                    return Err(too_many_items());
                }
                (Value::List(more), false) => {
                    self.expect_room((items.len() + more.items.len()) * size_of::<Value>())?;
                    items.extend_from_slice(&more.items);
                }
                (_, is_text) => {
                    return Err(value
                        .mismatch(if is_text { "a string to join" } else { "a list to join" })
                        .at(operand.span.clone()));
                }
            }
        }
        if is_text == Some(true) { Ok(Value::Text(text.into())) } else { Value::list(items) }
    }

    /// Items count from 0, and negative indexes from the end. A list of indexes gives a list or a string.
    pub(super) fn index(&mut self, whole: &Value, index: &Expr) -> Result<Value> {
        let (length, indexes) = (whole.length()?, self.evaluate(index)?);
        if let Value::Text(_) = whole {
            self.expect_room(length * size_of::<char>())?;
        }
        let letters: Vec<char> =
            if let Value::Text(text) = whole { text.chars().collect() } else { Vec::new() };
        let mut place = |index: &Value| {
            let given = self.number(index)?;
            let place =
                given.to_i64().map(|place| if place < 0 { place + length as i64 } else { place });
            let place =
                place.and_then(|place| usize::try_from(place).ok()).filter(|&place| place < length);
            place.ok_or_else(|| {
                Error::invalid(format!(
                    "there is no item {given}: items count from 0, and the length is {length}"
                ))
            })
        };
        let places = indexes
            .items()
            .iter()
            .map(&mut place)
            .collect::<Result<Vec<_>>>()
            .map_err(within(&index.span))?;
        match (whole, &indexes) {
            (Value::Text(_), _) => Ok(Value::Text(
                places.iter().map(|&place| letters[place]).collect::<String>().into(),
            )),
            (_, Value::List(_)) => {
                Value::list(places.iter().map(|&place| whole.items()[place].clone()).collect())
            }
            _ => Ok(whole.items()[places[0]].clone()),
        }
    }
}
