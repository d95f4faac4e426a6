//! The reader's language, and messages that stand in both.

use std::sync::OnceLock;
use std::{env, fmt};

#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    En,
    Zh,
}

static CURRENT: OnceLock<Locale> = OnceLock::new();

impl Locale {
    pub const ALL: [Locale; 2] = [Locale::En, Locale::Zh];

    /// The environment is asked first, since on Windows and macOS the system's setting ignores it.
    pub fn of_system() -> Locale {
        let mut set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
        let name = set.find(|name| !name.is_empty()).or_else(sys_locale::get_locale);
        if name.is_some_and(|name| name.starts_with("zh")) { Locale::Zh } else { Locale::En }
    }

    /// The locale that was chosen, or else the system's.
    pub fn current() -> Locale {
        *CURRENT.get_or_init(Locale::of_system)
    }

    /// Makes this the current locale. It must be called before the first message is worded.
    pub fn choose(self) {
        CURRENT.get_or_init(|| self);
    }

    pub fn code(self) -> &'static str {
        Words("en", "zh").of(self)
    }
}

/// A fixed text in English and in Chinese. It is displayed in the current locale.
#[derive(Clone, Copy, PartialEq)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn of(self, locale: Locale) -> &'static str {
        if locale == Locale::Zh { self.1 } else { self.0 }
    }

    pub fn get(self) -> &'static str {
        self.of(Locale::current())
    }

    /// The words if `is_due`, and otherwise nothing.
    pub fn when(self, is_due: bool) -> &'static str {
        if is_due { self.get() } else { "" }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.get())
    }
}

/// `format!` with an English and a Chinese template, of which the current locale picks one.
#[macro_export]
macro_rules! tr {
    ($english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {
        match $crate::text::Locale::current() {
            $crate::text::Locale::En => format!($english $(, $argument)*),
            $crate::text::Locale::Zh => format!($chinese $(, $argument)*),
        }
    };
}
pub use tr;
