//! The plain part of the language, read into plain data, so that the model and the engine can be
//! given the same text.

#[derive(Clone, Debug)]
pub enum Term {
    /// A numerator, a denominator and a nimber, as in `-3/4*2`.
    Value(i64, i64, i64),
    Braces([Vec<Term>; 2]),
    Difference(Box<[Term; 2]>),
    Text(String),
    List(Vec<Term>),
    Call(Call),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<Term>,
    pub keywords: Vec<(String, Term)>,
}

impl Term {
    pub fn read(text: &str) -> Self {
        Self::read_start(text)
            .and_then(|(term, rest)| rest.is_empty().then_some(term))
            .unwrap_or_else(|| panic!("the model cannot read {text}"))
    }

    /// The term at the start of the text, if it is plain, and the text after it.
    pub fn read_start(text: &str) -> Option<(Self, &str)> {
        let mut reader = Reader(text);
        reader.term().map(|term| (term, reader.0))
    }

    pub fn size(&self) -> usize {
        let Self::Value(size, 1, 0) = *self else { panic!("{self:?} is no size") };
        size.try_into().unwrap()
    }

    pub fn text(&self) -> &str {
        let Self::Text(text) = self else { panic!("{self:?} is no string") };
        text
    }
}

struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn skip(&mut self, mark: char) -> bool {
        self.0.trim_start().strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn run(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let (run, rest) = self.0.split_at(self.0.find(|it| !fits(it)).unwrap_or(self.0.len()));
        self.0 = rest;
        run
    }

    fn digits(&mut self) -> Option<i64> {
        self.run(|it| it.is_ascii_digit()).parse().ok()
    }

    fn name(&mut self) -> String {
        self.run(char::is_whitespace);
        let starts_well = self.0.starts_with(char::is_alphabetic);
        self.run(|it| starts_well && (it.is_alphanumeric() || it == '_')).to_owned()
    }

    fn list(&mut self, end: char) -> Option<Vec<Term>> {
        let mut items = Vec::new();
        while !self.skip(end) {
            (items.is_empty() || self.skip(',')).then_some(())?;
            items.push(self.term()?);
        }
        Some(items)
    }

    fn term(&mut self) -> Option<Term> {
        let name = self.name();
        if !name.is_empty() {
            self.skip('(').then(|| self.call(name))?
        } else if self.skip('(') {
            let first = self.list(')')?.pop()?;
            if self.skip('-') {
                Some(Term::Difference(Box::new([first, self.term()?])))
            } else {
                Some(first)
            }
        } else if self.skip('{') {
            Some(Term::Braces([self.list('|')?, self.list('}')?]))
        } else if self.skip('[') {
            self.list(']').map(Term::List)
        } else if self.skip('"') {
            let text = self.run(|it| it != '"');
            self.skip('"').then(|| Term::Text(text.to_owned()))
        } else {
            let sign = if self.skip('-') { -1 } else { 1 };
            let numerator = self.digits().or(self.0.starts_with('*').then_some(0))?;
            let denominator = if self.skip('/') { self.digits()? } else { 1 };
            let nimber = if self.skip('*') { self.digits().unwrap_or(1) } else { 0 };
            Some(Term::Value(sign * numerator, denominator, nimber))
        }
    }

    fn call(&mut self, name: String) -> Option<Term> {
        let mut call = Call { name, arguments: Vec::new(), keywords: Vec::new() };
        while !self.skip(')') {
            (call.arguments.is_empty() || self.skip(',')).then_some(())?;
            let (start, keyword) = (self.0, self.name());
            if self.skip('=') {
                call.keywords.push((keyword, self.term()?));
            } else {
                self.0 = start;
                call.arguments.push(self.term()?);
            }
        }
        Some(Term::Call(call))
    }
}
