//! Converts between an enum and the stable codes by which its variants travel.

/// Gives `code` and `from_code` to an enum without fields that derives strum's `IntoStaticStr` and `EnumIter`.
macro_rules! codes {
    ($name:ident) => {
        impl $name {
            /// Its stable code, as messages carry it.
            pub fn code(self) -> &'static str {
                self.into()
            }

            /// The one with this code. A newer daemon may send codes that are not known here.
            pub fn from_code(code: &str) -> Option<$name> {
                <$name as strum::IntoEnumIterator>::iter().find(|known| known.code() == code)
            }
        }
    };
}
pub(crate) use codes;
