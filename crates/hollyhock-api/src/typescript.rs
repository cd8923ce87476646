//! The JSON types in TypeScript, against which the page's code is checked.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::request::{Answers, Questions};
use crate::settings::Settings;
use crate::wire::{Progress, Refusal};

/// Collects the declarations of some types and of all that they mention.
struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Types such as `Vec` and `String` have no path, and need no declaration.
        if T::output_path().is_some() {
            let text =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            let name = T::ident(&self.config);
            let earlier = self.by_name.insert(name.clone(), text.clone());
            assert!(earlier.is_none_or(|it| it == text), "two JSON types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

/// The declarations of every type in a request or a reply, as a TypeScript module.
pub fn typescript() -> String {
    let mut all = Declarations {
        config: Config::new().with_large_int("number"),
        visited: HashSet::new(),
        by_name: BTreeMap::new(),
    };
    all.visit::<Questions>();
    all.visit::<Settings>();
    all.visit::<Answers>();
    all.visit::<Progress>();
    all.visit::<Refusal>();
    let text = all.by_name.into_values().collect::<Vec<_>>().join("\n");
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
