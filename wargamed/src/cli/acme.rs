//! Gets and renews the certificate that browsers are shown, from an authority such as Let's Encrypt.
//!
//! The authority checks the domain by connecting to its port 443, which must lead to the daemon's own.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, AcmeState, EventOk};
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tracing::{debug, info, warn};
use wargame_common::file::create_private_folder;

use super::web::WebSettings;
use crate::base::{BrowserTls, tls};

/// The folder of the account and the certificate, in the data folder.
const FOLDER: &str = "acme";

/// What keeps the certificate fresh, for as long as it is run.
pub(super) struct Renewal(AcmeState<std::io::Error>);

/// Gives nothing if no domain is set. The error names the file or the folder that cannot be used.
pub(super) fn prepare(settings: &WebSettings, data_dir: &Path) -> Result<Option<(BrowserTls, Renewal)>, String> {
    let Some(domain) = settings.domain.clone() else { return Ok(None) };
    let folder = data_dir.join(FOLDER);
    create_private_folder(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut config = AcmeConfig::new([&domain]).cache(DirCache::new(folder)).directory_lets_encrypt(true);
    if let Some(directory) = &settings.acme_directory {
        config = config.directory(directory);
    }
    if let Some(path) = &settings.acme_roots {
        config = config.client_tls_config(trusting(path).map_err(|error| format!("{}: {error}", path.display()))?);
    }
    let state = config.state();
    let tls = BrowserTls {
        domain,
        for_browsers: state.default_rustls_config(),
        for_challenges: state.challenge_rustls_config(),
    };
    Ok(Some((tls, Renewal(state))))
}

/// How to reach an authority whose own certificate is signed by one in this PEM file.
fn trusting(path: &Path) -> Result<Arc<ClientConfig>, Box<dyn Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(path)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() {
        return Err("it holds no certificate".into());
    }
    let config = ClientConfig::builder_with_provider(tls::provider()).with_safe_default_protocol_versions()?;
    Ok(config.with_root_certificates(roots).with_no_client_auth().into())
}

impl Renewal {
    /// Never ends. After a failure it tries again, ever less often.
    pub(super) async fn run(mut self) {
        while let Some(event) = self.0.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => info!("got a new certificate for browsers"),
                Ok(EventOk::DeployedCachedCert) => info!("using the stored certificate for browsers"),
                Ok(event) => debug!(?event, "stored something for ACME"),
                Err(error) => warn!(%error, "cannot get a certificate for browsers; will try again"),
            }
        }
    }
}
