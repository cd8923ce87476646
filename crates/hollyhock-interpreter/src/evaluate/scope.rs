//! The names that a session has defined, and the answers that its functions have given.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::value::Value;
use crate::syntax::{is_reserved, is_reserved_function};

/// Between statements, answers are remembered only while they take less than this.
const KEPT_BYTES: usize = 64 << 20;

/// The user's names, and the remembered answers of calls.
pub(crate) struct Scope {
    pub variables: HashMap<Box<str>, Value>,
    /// Each call as written, with its answer, or with none while it is being evaluated.
    pub answers: HashMap<Arc<str>, Option<Value>>,
    /// Arguments that `answers` knows by their address. They are kept so that no other value gets it.
    pub held: Vec<Value>,
    /// About how much memory the answers take.
    pub bytes: usize,
    /// Positions print as the calls that gave them while this is true. It is set to false, and
    /// replaced, when a definition changes what those calls would give.
    pub is_current: Arc<AtomicBool>,
    /// The names that any function's answers may depend on, in lower case.
    mentioned: HashSet<String>,
    /// All defined names, in lower case.
    defined: HashSet<String>,
    /// The built-in constants that have been used, and that a definition could hide.
    used_constants: HashSet<String>,
    /// The same for built-in functions, in lower case.
    used_functions: HashSet<String>,
    /// The built-in names that were used and then hidden. Text with one of them in it may come from
    /// the built-in or from the user's definition, so it identifies no value.
    pub ambiguous: Vec<String>,
}

impl Default for Scope {
    fn default() -> Self {
        let (variables, answers, held, mentioned, defined) = Default::default();
        Self {
            variables,
            answers,
            held,
            bytes: 0,
            is_current: Arc::new(true.into()),
            mentioned,
            defined,
            used_constants: HashSet::new(),
            used_functions: HashSet::new(),
            ambiguous: Vec::new(),
        }
    }
}

impl Scope {
    /// Gives a name a value, and says whether that hides a built-in name that has been used.
    ///
    /// Functions look names up when they are called. So their remembered answers are forgotten when
    /// a name that one of them mentions is replaced, or a built-in name that has been used is hidden.
    pub fn define(&mut self, name: &str, value: Value) -> bool {
        let lower = name.to_lowercase();
        let function = if let Value::Function(_) = value { &lower } else { name };
        let hidden = self.used_constants.take(name).or_else(|| self.used_functions.take(function));
        let is_replaced = !self.defined.insert(lower.clone()) && self.mentioned.contains(&lower);
        let hides = hidden.is_some();
        self.ambiguous.extend(hidden);
        // A variable `Genus` hides only that spelling, which a function may have used.
        if hides || is_replaced || self.used_functions.contains(&lower) {
            self.forget_answers();
            std::mem::replace(&mut self.is_current, Arc::new(true.into())).store(false, Relaxed);
        }
        if let Value::Function(definition) = &value {
            self.mentioned.extend(definition.mentions.iter().cloned().chain([lower]));
        }
        self.variables.insert(name.into(), value);
        hides
    }

    /// Whether there is nothing to forget: no name is defined, and no built-in name is noted as used.
    pub fn is_blank(&self) -> bool {
        self.variables.is_empty()
            && self.used_constants.is_empty()
            && self.used_functions.is_empty()
    }

    /// Notes that a built-in constant has been used.
    pub fn note_constant(&mut self, name: &str) {
        if !is_reserved(name) && !self.used_constants.contains(name) {
            self.used_constants.insert(name.to_owned());
        }
    }

    /// Notes that a built-in function has been used.
    pub fn note_function(&mut self, name: &str) {
        if !is_reserved_function(name) && !self.used_functions.contains(name) {
            self.used_functions.insert(name.to_lowercase());
        }
    }

    /// Whether this exact name is defined, or a function is defined under it in any letter case.
    pub fn hides(&self, name: &str) -> bool {
        self.variables.contains_key(name) || self.functions_like(name).next().is_some()
    }

    /// The defined functions whose names differ from this one in letter case at most.
    fn functions_like(&self, name: &str) -> impl Iterator<Item = &Value> {
        let lower = name.to_lowercase();
        let candidates = self.defined.contains(&lower).then_some(&self.variables);
        candidates.into_iter().flatten().filter_map(move |(other, value)| {
            (matches!(value, Value::Function(_)) && other.to_lowercase() == lower).then_some(value)
        })
    }

    /// The function of this name, or else the only one whose name differs from it in case alone.
    pub fn function(&self, name: &str) -> Option<&Value> {
        self.variables.get(name).or_else(|| {
            let mut alike = self.functions_like(name);
            alike.next().filter(|_| alike.next().is_none())
        })
    }

    /// Forgets the answers if they are too large to keep. A statement that failed may keep far fewer.
    pub fn end_statement(&mut self, has_failed: bool) {
        if self.bytes > if has_failed { KEPT_BYTES / 64 } else { KEPT_BYTES } {
            self.forget_answers();
        }
    }

    fn forget_answers(&mut self) {
        (self.answers, self.held, self.bytes) = Default::default();
    }
}
