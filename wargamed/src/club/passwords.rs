//! Passwords, which are kept as Argon2id hashes. Hashing takes 19 MiB and tens of milliseconds.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;
use wargame_common::club::{MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH};
use wargame_common::protocol::{Rejection, Secret};

/// Checks that a member may choose this password.
pub(crate) fn check(password: &Secret) -> Result<(), Rejection> {
    let length = password.reveal().nfc().count();
    if (MIN_PASSWORD_LENGTH..=MAX_PASSWORD_LENGTH).contains(&length) { Ok(()) } else { Err(Rejection::WeakPassword) }
}

/// Keyboards differ in how they encode an accent.
fn normalised(password: &Secret) -> String {
    password.reveal().nfc().collect()
}

/// A hash with a new salt.
pub(crate) fn hash(password: &Secret) -> String {
    let hashed = Argon2::default().hash_password(normalised(password).as_bytes());
    hashed.expect("the parameters are the defaults, and the system has random numbers").to_string()
}

/// Whether it is the password of this hash. Without one, it takes as long to say no.
pub(crate) fn verify(password: &Secret, stored: Option<&str>) -> bool {
    let Some(stored) = stored.and_then(|text| PasswordHash::new(text).ok()) else {
        std::hint::black_box(hash(password));
        return false;
    };
    Argon2::default().verify_password(normalised(password).as_bytes(), &stored).is_ok()
}

#[test]
fn a_hash_has_the_parameters_that_owasp_asks_for_and_a_salt() {
    let [composed, decomposed, other] =
        ["déjà vu!", "de\u{301}ja\u{300} vu!", "deja vu!"].map(|it| it.to_owned().into());
    let stored = hash(&composed);
    assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{stored}");
    assert_ne!(stored, hash(&composed));
    assert!(verify(&decomposed, Some(&stored)));
    assert!(!verify(&other, Some(&stored)) && !verify(&other, None));
}
