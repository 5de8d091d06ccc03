//! The daemon's certificate: a given one, or one that it makes and keeps.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use wargame_common::file::create_private_folder;
use wargame_common::protocol::fingerprint;

use super::{OpenError, private_file};

/// The certificate and its key, in one file so that a crash cannot leave one without the other.
const OWN_IDENTITY: &str = "identity.pem";

/// A certificate with its key.
#[derive(Clone)]
pub struct Identity {
    pub(crate) acceptor: TlsAcceptor,
    fingerprint: String,
}

/// The cryptography of every TLS connection.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it builds with nothing more than a C compiler"
)]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

fn fault(path: &Path, cause: impl Display) -> OpenError {
    OpenError::Tls { path: path.into(), cause: cause.to_string() }
}

impl Identity {
    /// Reads a certificate chain and its key from PEM files, which may be the same one.
    pub fn read(certificate: &Path, key: &Path) -> Result<Identity, OpenError> {
        let chain = CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let chain = chain.map_err(|error| fault(certificate, error))?;
        let fingerprint = fingerprint(chain.first().ok_or_else(|| fault(certificate, "it holds no certificate"))?);
        let secret = PrivateKeyDer::from_pem_file(key).map_err(|error| fault(key, error))?;
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, secret));
        let config = config.map_err(|error| fault(key, error))?;
        Ok(Identity { acceptor: Arc::new(config).into(), fingerprint })
    }

    /// The self-signed identity that is kept in this folder. It is made on first use.
    pub fn kept_in(folder: &Path) -> Result<Identity, OpenError> {
        let path = folder.join(OWN_IDENTITY);
        if !path.exists() {
            let made = rcgen::generate_simple_self_signed(["wargamed".into()]).map_err(|error| fault(&path, error))?;
            let keep = || {
                create_private_folder(folder)?;
                let draft = path.with_extension(std::process::id().to_string());
                let mut file = private_file(&draft)?;
                file.write_all((made.cert.pem() + &made.signing_key.serialize_pem()).as_bytes())?;
                file.sync_all()?;
                fs::rename(draft, &path)
            };
            keep().map_err(|error| fault(&path, error))?;
        }
        Identity::read(&path, &path)
    }

    /// What windows pin, and invitations carry.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }
}
