//! `hanoi completions` and `hanoi man`, both made from the definition of the arguments.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;

pub fn completions(shell: Shell) -> io::Result<()> {
    // Generate into a buffer, because the generator panics if a write fails, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "hanoi", &mut script);
    io::stdout().write_all(&script)
}

/// Prints the manual page. It is one page for the whole program, since separate pages for the
/// commands would not be installed.
pub fn man() -> io::Result<()> {
    let mut page = Vec::new();
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBhanoi\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]")?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands().filter(|command| command.get_name() != "play") {
        let help = command.clone().term_width(70).render_help().to_string();
        writeln!(page, ".SS {}\n{}", command.get_name(), verbatim(&help))?;
    }
    writeln!(
        page,
        ".SH EXAMPLES\n{}",
        verbatim(&program.get_after_help().map(ToString::to_string).unwrap_or_default())
    )?;
    page.write_all(include_bytes!("../../assets/man-closing.roff"))?;
    io::stdout().write_all(&page)
}

/// Escapes `text` and wraps it in a no-fill block, so that roff prints it unchanged.
fn verbatim(text: &str) -> String {
    let escape = |line: &str| format!("\\&{}", line.replace('\\', "\\e").replace('-', "\\-"));
    let lines: Vec<_> = text.trim_start_matches("Examples:\n").lines().map(escape).collect();
    format!(".nf\n{}\n.fi", lines.join("\n"))
}
