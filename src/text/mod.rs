//! What the player reads, in each language. The Chinese is model-written.
//!
//! Every message is a method of [`Lang`] that is written with both of its texts, so a missing translation, or one
//! that drops an argument, does not compile.

/// Declares messages: `name = "English", "中文";` or `name(argument: Type) = "… {argument}", "… {argument}";`.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $type:ty),*))? = $en:literal, $zh:literal;)*) => {
        impl $crate::text::Lang {
            $(messages!(@one $name $(($($argument: $type),*))? = $en, $zh);)*
        }
    };
    (@one $name:ident = $en:literal, $zh:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($en, $zh)
        }
    };
    (@one $name:ident ($($argument:ident: $type:ty),*) = $en:literal, $zh:literal) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            match self {
                Self::En => format!($en, $($argument = $argument),*),
                Self::ZhTw => format!($zh, $($argument = $argument),*),
            }
        }
    };
}

mod cards;
mod coach;
mod deck;
mod games;
mod history;
mod input;
mod lab;
mod machine;
mod numbers;
mod play;

pub(crate) use coach::amount;
pub(crate) use lab::{TERM_JOINT, WILD_PREFIX};
pub(crate) use numbers::{Count, one_in, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Lang {
    #[serde(rename = "en")]
    En,
    #[serde(rename = "zh-TW")]
    ZhTw,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::ZhTw];

    /// The language for a tag such as `zh-Hant-HK` or `en_GB.UTF-8`. Any Chinese gets Traditional Chinese.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_lowercase().as_str() {
            "en" => Some(Self::En),
            "zh" | "yue" | "cmn" | "nan" | "hak" => Some(Self::ZhTw),
            _ => None,
        }
    }

    fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::ZhTw => zh,
        }
    }

    /// "a, b and c".
    pub fn and_list(self, items: &[String]) -> String {
        self.list(items, self.pick(" and ", "和"))
    }

    /// "a, b or c".
    pub fn or_list(self, items: &[String]) -> String {
        self.list(items, self.pick(" or ", "或"))
    }

    fn list(self, items: &[String], last_joint: &str) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => format!("{}{last_joint}{last}", first.join(self.comma())),
            _ => items.concat(),
        }
    }

    /// Sentences, one after another.
    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(self.pick(" ", ""))
    }
}

messages! {
    own_name = "English", "繁體中文";
    comma = ", ", "、";
    labelled(label: &str, text: &str) = "{label}: {text}", "{label}：{text}";
    with_note(text: &str, note: &str) = "{text} ({note})", "{text}（{note}）";
}

/// The text with a capital first letter.
pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
