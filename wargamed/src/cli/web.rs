//! The settings under `[web]`.

use std::net::SocketAddr;
use std::path::PathBuf;

use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tokio_rustls::rustls::pki_types::DnsName;
use wargame_common::fault::excerpt;

use super::values::{networks, optional};
use crate::base::client_files::ClientFiles;
use crate::base::{PublicUrl, Web};

/// What [`Web`] is made from.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WebSettings {
    #[serde(deserialize_with = "optional")]
    public_url: Option<PublicUrl>,
    #[serde(deserialize_with = "networks")]
    proxies: Vec<IpNet>,
    #[serde(deserialize_with = "domain")]
    pub(super) domain: Option<String>,
    pub(super) acme_directory: Option<String>,
    pub(super) acme_roots: Option<PathBuf>,
    client: Option<PathBuf>,
}

fn domain<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    let text = String::deserialize(input)?;
    let name = text.trim().trim_end_matches('.').to_lowercase();
    match DnsName::try_from(name.as_str()) {
        Ok(_) => Ok(Some(name)),
        Err(_) => Err(Error::custom(format!("`{}` is not a domain name such as games.example.org", excerpt(&text)))),
    }
}

impl WebSettings {
    /// All but the certificate. The error names the client's folder.
    pub(super) fn to_web(&self) -> Result<Web, String> {
        let of_domain = || format!("https://{}", self.domain.as_ref()?).parse().ok();
        let public_url = self.public_url.clone().or_else(of_domain);
        let mut web = Web { public_url, proxies: self.proxies.clone(), ..Web::default() };
        if let Some(folder) = &self.client {
            let complaint = |error| format!("{}: this is not the browser client's folder: {error}", folder.display());
            web.client = Some(ClientFiles::read(folder).map_err(complaint)?.into());
        }
        Ok(web)
    }
}

/// The links that the log offers for a daemon that listens here. There are none if it has no client.
pub(super) fn links(web: &Web, listening: SocketAddr) -> Vec<String> {
    match (&web.client, &web.public_url) {
        (None, _) => Vec::new(),
        (_, Some(url)) => vec![url.to_string()],
        _ if listening.ip().is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let addresses = interfaces.iter().filter(|it| it.is_oper_up() || it.is_loopback()).map(|it| it.ip());
            addresses.filter(|ip| ip.is_ipv4()).map(|ip| format!("http://{ip}:{}/", listening.port())).collect()
        }
        _ => vec![format!("http://{listening}/")],
    }
}
