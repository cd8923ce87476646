//! The names that a session has defined, and the answers that its functions have given.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::value::Value;

/// Between statements, answers are remembered only while they take less than this.
const KEPT_BYTES: usize = 64 << 20;

pub(crate) struct Scope {
    pub variables: HashMap<Box<str>, Value>,
    /// Each call as written, with its answer, or with none while it is being evaluated.
    pub answers: HashMap<Arc<str>, Option<Value>>,
    /// Arguments that `answers` knows by their address. They are kept so that no other value gets it.
    pub held: Vec<Value>,
    /// About how much memory the answers take.
    pub bytes: usize,
    /// Whether the calls in `answers` still mean what they did.
    pub is_current: Arc<AtomicBool>,
    /// The names that any function's answers may depend on, in lower case.
    mentioned: HashSet<String>,
    /// All defined names, in lower case.
    defined: HashSet<String>,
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
        }
    }
}

impl Scope {
    /// Gives a name a value. Functions look names up when they are called, so replacing a name that
    /// one of them mentions makes their remembered answers void.
    pub fn define(&mut self, name: &str, value: Value) {
        let lower = name.to_lowercase();
        if !self.defined.insert(lower.clone()) && self.mentioned.contains(&lower) {
            self.forget_answers();
            std::mem::replace(&mut self.is_current, Arc::new(true.into())).store(false, Relaxed);
        }
        if let Value::Function(definition) = &value {
            self.mentioned.extend(definition.mentions.iter().cloned().chain([lower]));
        }
        self.variables.insert(name.into(), value);
    }

    /// The function of this name, or else the only one whose name differs from it in case alone.
    pub fn function(&self, name: &str) -> Option<&Value> {
        self.variables.get(name).or_else(|| {
            let lower = Some(name.to_lowercase()).filter(|lower| self.defined.contains(lower))?;
            let functions =
                self.variables.iter().filter(|(_, value)| matches!(value, Value::Function(_)));
            let mut alike = functions.filter(|(other, _)| other.to_lowercase() == lower);
            alike.next().filter(|_| alike.next().is_none()).map(|found| found.1)
        })
    }

    pub fn end_statement(&mut self, has_failed: bool) {
        if self.bytes > if has_failed { KEPT_BYTES / 64 } else { KEPT_BYTES } {
            self.forget_answers();
        }
    }

    fn forget_answers(&mut self) {
        (self.answers, self.held, self.bytes) = Default::default();
    }
}
