//! Errors and warnings on standard error, with the place in the input.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use hollyhock_formats::Warning;
use hollyhock_present::report::Place;

/// How much of a long line is shown on either side of a fault, and of a long fault, in bytes.
const CONTEXT: usize = 50;

/// Text that is being run, and where it comes from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The lines of the input that come before it.
    pub lines_before: usize,
}

impl<'a> Source<'a> {
    /// A text that has no lines before it.
    pub fn whole(text: &'a str) -> Self {
        Self { text, lines_before: 0 }
    }

    /// The line and column of a byte of the text.
    pub fn place(self, offset: usize) -> Place {
        Place::of(self.text, offset).after_lines(self.lines_before)
    }

    /// The part of a line around a span, and the span within that.
    fn excerpt(self, span: &Range<usize>) -> (String, Range<usize>) {
        let text = self.text;
        let boundary = |offset: usize| text.floor_char_boundary(offset);
        let start = boundary(span.start);
        let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |index| index + 1);
        let line_end = text[start..].find(['\n', '\r']).map_or(text.len(), |index| start + index);
        let end = boundary(span.end.min(start + 2 * CONTEXT).clamp(start, line_end));
        let (from, to) = (
            boundary(start.saturating_sub(CONTEXT)).max(line_start),
            boundary(end + CONTEXT).min(line_end),
        );
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        let before = format!("{}{}", dots(from > line_start), &text[from..start]);
        let span = before.len()..before.len() + end - start;
        (format!("{before}{}{}", &text[start..to], dots(to < line_end)), span)
    }
}

fn emit(group: Group) {
    let text = Renderer::styled().term_width(1000).render(&[group]);
    // With standard error closed, there is nobody to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A message with its middle cut out if it is long, as it is when it quotes a huge input.
fn shortened(message: &str) -> String {
    const HALF: usize = 300;
    if message.len() <= 3 * HALF {
        return message.to_owned();
    }
    let (head, tail) =
        (message.floor_char_boundary(HALF), message.floor_char_boundary(message.len() - HALF));
    format!("{} ... {}", &message[..head], &message[tail..])
}

/// Shows an error that has no place in the input.
pub fn plain_error(message: &str) {
    emit(Group::with_title(Level::ERROR.primary_title(shortened(message))));
}

/// Shows the first few warnings, and counts the rest.
pub fn warn(warnings: &[Warning], source: Source) {
    const MOST: usize = 50;
    for warning in warnings.iter().take(MOST) {
        report(
            Level::WARNING,
            &warning.to_string(),
            source,
            Some(warning.span()).filter(|span| *span != (0..0)),
        );
    }
    if warnings.len() > MOST {
        report(
            Level::WARNING,
            &format!("there are {} more warnings", warnings.len() - MOST),
            source,
            None,
        );
    }
}

/// Shows a message and, if it has a span, the line of `source` that it is about.
pub fn report(level: Level, message: &str, source: Source, span: Option<Range<usize>>) {
    let mut group = Group::with_title(level.primary_title(shortened(message)));
    if let Some(span) = span {
        let place = source.place(span.start);
        let (excerpt, span) = source.excerpt(&span);
        let mark = AnnotationKind::Primary.span(span).label(format!(
            "line {}, column {}",
            place.line(),
            place.column()
        ));
        group = group.element(Snippet::source(excerpt).line_start(place.line()).annotation(mark));
    }
    emit(group);
}
