//! Web Push: a message is encrypted for one browser (RFC 8291), and signed for its push service (RFC 8292).

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hyper::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use hyper::{Request, StatusCode};
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::error::Unspecified;
use ring::hkdf::{HKDF_SHA256, KeyType, Salt};
use ring::rand::SystemRandom;
use ring::signature::{EcdsaKeyPair, KeyPair};
use serde_json::{Value, json};
use wargame_common::club::PushKeys;

use super::Failure;
use super::http::{self, Chooser};
use super::wording::{self, Wording};
use crate::club::notices::Delivery;
use crate::club::{self, DAY, push};
use crate::runtime::Shared;

/// A message is one record, of this size at most.
const RECORD_SIZE: u32 = 4096;
/// What ends the last record's text.
const LAST_RECORD: u8 = 2;

/// What sends pushes.
pub(super) struct Pusher {
    shared: Arc<Shared>,
    key: EcdsaKeyPair,
    public_key: String,
}

impl Pusher {
    /// Reads the daemon's key, and lets members subscribe with it.
    pub(super) async fn open(shared: &Arc<Shared>) -> club::Result<Pusher> {
        let key = shared.write_books(|books| Ok(push::signing_key(books)?)).await?;
        let public_key = shared.club.push_key.get_or_init(|| URL_SAFE_NO_PAD.encode(key.public_key())).clone();
        Ok(Pusher { shared: shared.clone(), key, public_key })
    }

    pub(super) async fn send(self: Arc<Pusher>, delivery: Arc<Delivery>) -> Result<(), Failure> {
        let (_, subscription) = delivery.push.as_ref().ok_or(Failure::Gone)?;
        let own_servers = self.shared.club_options().map_or(&[][..], |club| &club.push_servers);
        let endpoint = push::endpoint(subscription.endpoint.reveal(), own_servers).ok_or(Failure::Gone)?;
        let Wording { heading, detail, path } = Wording::of(&delivery);
        let message = json!({ "title": heading, "body": detail, "path": path });
        let body = encrypt(message.to_string().into(), &subscription.keys).map_err(|_| Failure::Gone)?;
        let token = self.sign(&endpoint.origin).map_err(|_| Failure::ForNow("cannot sign".into(), None))?;
        let request = Request::builder()
            .header(AUTHORIZATION, format!("vapid t={token}, k={}", self.public_key))
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("ttl", DAY);
        let chooser = if endpoint.is_own { Chooser::Admin } else { Chooser::Member };
        http::post(&endpoint.uri, chooser, request, body).await.map_err(|(status, failure)| match status {
            Some(StatusCode::NOT_FOUND | StatusCode::GONE) => Failure::Gone,
            _ => failure,
        })
    }

    /// A JSON Web Token for the push service of this origin.
    fn sign(&self, origin: &str) -> Result<String, Unspecified> {
        let mut claims = json!({ "aud": origin, "exp": club::now() + DAY / 2 });
        if let Some(site) = wording::link(&self.shared, "") {
            claims["sub"] = site.into();
        }
        let encoded = |value: Value| URL_SAFE_NO_PAD.encode(value.to_string());
        let signed = format!("{}.{}", encoded(json!({ "typ": "JWT", "alg": "ES256" })), encoded(claims));
        let signature = self.key.sign(&SystemRandom::new(), signed.as_bytes())?;
        Ok(format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature)))
    }
}

/// So many bytes by HKDF.
fn derive<const LENGTH: usize>(salt: &[u8], secret: &[u8], info: &[&[u8]]) -> Result<[u8; LENGTH], Unspecified> {
    struct Length(usize);

    impl KeyType for Length {
        fn len(&self) -> usize {
            self.0
        }
    }

    let mut derived = [0; LENGTH];
    Salt::new(HKDF_SHA256, salt).extract(secret).expand(info, Length(LENGTH))?.fill(&mut derived)?;
    Ok(derived)
}

/// The body that only the browser with these keys can read.
fn encrypt(mut text: Vec<u8>, keys: &PushKeys) -> Result<Vec<u8>, Unspecified> {
    let decoded = |key: &str| URL_SAFE_NO_PAD.decode(key.trim_end_matches('=')).map_err(|_| Unspecified);
    let browser_key = decoded(&keys.p256dh)?;
    let own_secret = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new())?;
    let own_key = own_secret.compute_public_key()?;
    let agreed = agree_ephemeral(own_secret, &UnparsedPublicKey::new(&ECDH_P256, &browser_key), <[u8]>::to_vec)?;
    let secret: [u8; 32] =
        derive(&decoded(keys.auth.reveal())?, &agreed, &[b"WebPush: info\0", &browser_key, own_key.as_ref()])?;

    let salt: [u8; 16] = rand::random();
    let key: [u8; 16] = derive(&salt, &secret, &[b"Content-Encoding: aes128gcm\0"])?;
    let nonce = Nonce::assume_unique_for_key(derive(&salt, &secret, &[b"Content-Encoding: nonce\0"])?);
    text.push(LAST_RECORD);
    LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key)?).seal_in_place_append_tag(nonce, Aad::empty(), &mut text)?;
    Ok([&salt[..], &RECORD_SIZE.to_be_bytes(), &[own_key.as_ref().len() as u8], own_key.as_ref(), &text].concat())
}
