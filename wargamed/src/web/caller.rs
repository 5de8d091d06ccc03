//! Who sent a request: the socket's other end, or the peer that a listed proxy speaks for.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use hyper::header::{FORWARDED, HOST, ORIGIN};
use hyper::{HeaderMap, Request};
use tracing::warn;

use super::Visit;
use crate::base::{PublicUrl, Web};
use crate::budget::Account;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_SCHEME: &str = "x-forwarded-proto";

/// The sender of a request.
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    pub(crate) account: Account,
    /// Whether it came through a proxy, so that the socket's account is not its own.
    pub(crate) is_proxied: bool,
    /// Whether it came over TLS, or from this machine.
    pub(crate) is_secure: bool,
}

impl Caller {
    pub(super) fn of(request: &Request<()>, Visit { shared, address, account, is_secure }: &Visit<'_>) -> Caller {
        let headers = request.headers();
        let is_listed = shared.options.web.is_proxy(*address);
        let says_proxied = headers.contains_key(FORWARDED_FOR) || headers.contains_key(FORWARDED);
        if is_listed {
            let peer = forwarded_peer(headers, *address, &shared.options.web);
            let is_local = peer == *address || peer.to_canonical().is_loopback();
            let account = if is_local { shared.accounts.of_stranger(peer) } else { shared.accounts.of(peer) };
            let is_https = match (headers.get(FORWARDED_SCHEME), &shared.options.web.public_url) {
                (Some(scheme), _) => scheme == "https",
                (None, url) => url.as_ref().is_some_and(|url| url.origin.starts_with("https:")),
            };
            return Caller { address: peer, account, is_proxied: true, is_secure: is_https };
        }
        if says_proxied && account.address().is_none() {
            static WARNED: Once = Once::new();
            WARNED.call_once(|| warn!(%address, "all who come through this proxy share one budget: see `web.proxies`"));
            return Caller {
                address: *address,
                account: shared.accounts.of_stranger(*address),
                is_proxied: true,
                is_secure: false,
            };
        }
        let is_secure = *is_secure || address.to_canonical().is_loopback();
        Caller { address: *address, account: (*account).clone(), is_proxied: false, is_secure }
    }
}

/// Each proxy adds the address that it heard from. Whatever stands before the last stranger's is that stranger's word.
fn forwarded_peer(headers: &HeaderMap, proxy: IpAddr, web: &Web) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
    let mut peer = proxy;
    for hop in hops {
        let hop = str::from_utf8(hop).unwrap_or_default().trim();
        match hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())) {
            Ok(address) if web.is_proxy(peer) => peer = address,
            _ => break,
        }
    }
    peer
}

/// Where the caller reached the daemon, by its `Host`.
pub(super) fn reached_url(request: &Request<()>, is_secure: bool) -> Option<PublicUrl> {
    let host = request.headers().get(HOST)?.to_str().ok().filter(|host| !host.contains('/'))?;
    format!("{}://{host}", if is_secure { "https" } else { "http" }).parse().ok()
}

/// Whether a program sent the request, or a page of this daemon's. A proxy may have hidden the scheme.
pub(super) fn is_own_origin(request: &Request<()>, web: &Web) -> bool {
    let Some(origin) = request.headers().get(ORIGIN) else { return true };
    let own = [reached_url(request, false), reached_url(request, true), web.public_url.clone()];
    own.into_iter().flatten().any(|url| url.origin.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
}

#[test]
fn the_peer_is_the_last_hop_that_is_no_proxy() {
    let web = Web { proxies: vec!["10.0.0.0/8".parse().unwrap()], ..Web::default() };
    for (lines, peer) in [
        (&["192.0.2.1"][..], "192.0.2.1"),
        (&["127.0.0.1, 192.0.2.1"], "192.0.2.1"),
        (&["127.0.0.1", "192.0.2.1:443, 10.0.0.2"], "192.0.2.1"),
        (&["192.0.2.1, unknown"], "10.0.0.1"),
        (&["\u{e9}, 2001:db8::1"], "2001:db8::1"),
        (&[], "10.0.0.1"),
    ] {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append(FORWARDED_FOR, line.as_bytes().try_into().unwrap());
        }
        assert_eq!(forwarded_peer(&headers, "10.0.0.1".parse().unwrap(), &web).to_string(), peer, "{lines:?}");
    }
}
