//! Running under `ulimit -v` or `ulimit -d`, where the system refuses memory that the machine has.

use annotate_snippets::Level;

use crate::diagnostics::{self, Source};
use crate::flags::GlobalFlags;
use crate::status::Status;

/// Lowers the limits on memory and threads to what `ulimit` allows, if it is set.
pub fn keep_within(flags: &mut GlobalFlags) {
    let Some(allowed) = hollyhock_memory::allowance(flags.threads) else { return };
    flags.threads = Some(allowed.threads);
    if flags.memory.is_some_and(|asked| asked > allowed.bytes) {
        let message = format!(
            "--memory is lowered to {} MiB, since ulimit leaves room for no more",
            allowed.bytes >> 20
        );
        diagnostics::report(Level::WARNING, &message, Source::whole(""), None);
    }
    let asked = flags.memory.unwrap_or_else(hollyhock_memory::default_limit);
    flags.memory = Some(asked.min(allowed.bytes));
    end_as_limit_when_refused();
}

/// One large request can pass `ulimit` before any check sees it. That is a limit too, and gets its status.
fn end_as_limit_when_refused() {
    // When a new piece of stack is refused, the library that grows stacks panics.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|message| message.contains("mmap failed")) {
            diagnostics::plain_error("the memory limit that ulimit sets was reached");
            std::process::exit(Status::Limit.code().into());
        }
        usual(panic);
    }));
    // When other memory is refused, Rust says so and aborts.
    #[cfg(unix)]
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        Status::Limit.code().into(),
        std::sync::Arc::new(true.into()),
    );
}
