//! Any text is refused, or is a position that reads back from each of its notations.

#![no_main]

use hanoi::{Position, SierpinskiAddress, TernaryAddress};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Position>() {
        Ok(position) => {
            let (sierpinski, ternary) =
                (SierpinskiAddress::from(position), TernaryAddress::from(position));
            for form in [position.to_string(), format!("sa:{sierpinski}"), format!("ta:{ternary}")]
            {
                assert_eq!(form.parse(), Ok(position));
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
