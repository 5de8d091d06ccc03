//! Finding daemons on the local network, with multicast DNS. Nothing is sent unless one of these values is alive.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use tracing::debug;
use uuid::Uuid;
use wargame_common::protocol::{Address, MAX_NAME_LENGTH};

use crate::base::locked;

const SERVICE: &str = "_wargame._tcp.local.";
/// Anyone on the network can announce anything, so the list is bounded.
const MOST_FOUND: usize = 64;
const FAREWELL_TIMEOUT: Duration = Duration::from_millis(500);

/// Tells the local network of a daemon, until it is dropped.
pub struct Announcement {
    responder: ServiceDaemon,
    instance: String,
}

impl Announcement {
    /// Announces a daemon on the interfaces that it listens on.
    pub fn start(name: &str, bound: SocketAddr) -> io::Result<Announcement> {
        // The name that people see travels beside one that is unique, and tells nothing of the machine.
        let id = format!("wargame-{}", &Uuid::new_v4().simple().to_string()[..12]);
        let facts = [("name", fitted(name))];
        let service = ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), "", bound.port(), &facts[..]);
        let mut service = service.map_err(io::Error::other)?.enable_addr_auto();
        service.set_interfaces(vec![match bound.ip() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            IpAddr::V4(_) => IfKind::IPv4,
            IpAddr::V6(_) => IfKind::All,
        }]);
        let instance = service.get_fullname().to_owned();
        let announcement = Announcement { responder: ServiceDaemon::new().map_err(io::Error::other)?, instance };
        announcement.responder.register(service).map_err(io::Error::other)?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        match self.responder.unregister(&self.instance) {
            Ok(done) => {
                let _waited_long_enough = done.recv_timeout(FAREWELL_TIMEOUT);
            }
            Err(error) => debug!(%error, "cannot withdraw the announcement"),
        }
        shut_down(&self.responder);
    }
}

/// A daemon that has announced itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// What it calls itself. It may be empty.
    pub name: String,
    /// Where it listens.
    pub address: Address,
}

/// Looks for daemons, until it is dropped.
pub struct Search {
    querier: ServiceDaemon,
    /// With their instances' names, from the first that was heard of.
    found: Arc<Mutex<Vec<(String, Found)>>>,
}

impl Search {
    /// `changed` is called from another thread whenever there may be news.
    pub fn start(changed: impl Fn() + Send + 'static) -> io::Result<Search> {
        let search = Search { querier: ServiceDaemon::new().map_err(io::Error::other)?, found: Arc::default() };
        let events = search.querier.browse(SERVICE).map_err(io::Error::other)?;
        let found = search.found.clone();
        thread::Builder::new().name("discovery".into()).spawn(move || {
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        let mut found = locked(&found);
                        let Some(daemon) = describe(&service) else { continue };
                        if let Some((_, known)) = found.iter_mut().find(|(instance, _)| *instance == service.fullname) {
                            *known = daemon;
                        } else if found.len() < MOST_FOUND {
                            found.push((service.fullname, daemon));
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, gone) => locked(&found).retain(|(instance, _)| *instance != gone),
                    _ => continue,
                }
                changed();
            }
        })?;
        Ok(search)
    }

    /// Those that are there now, by name.
    pub fn found(&self) -> Vec<Found> {
        one_for_each_address(&locked(&self.found))
    }
}

/// A daemon that crashed is still announced for two minutes, beside its successor. The newer one stands for both.
fn one_for_each_address(instances: &[(String, Found)]) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for (_, daemon) in instances.iter().rev() {
        if found.iter().all(|newer| newer.address != daemon.address) {
            found.push(daemon.clone());
        }
    }
    found.sort_by(|one, other| one.name.cmp(&other.name));
    found
}

impl Drop for Search {
    fn drop(&mut self) {
        shut_down(&self.querier);
    }
}

fn shut_down(mdns: &ServiceDaemon) {
    if let Err(error) = mdns.shutdown() {
        debug!(%error, "cannot stop the thread of multicast DNS");
    }
}

fn describe(service: &ResolvedService) -> Option<Found> {
    // A link-local address is of no use without its interface, which an `Address` has no place for.
    let is_usable = |ip: &IpAddr| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let addresses = service.addresses.iter().map(|ip| ip.to_ip_addr()).filter(is_usable);
    let ip = addresses.min_by_key(|ip| (ip.is_loopback(), *ip))?;
    let name = fitted(service.get_property_val_str("name").unwrap_or_default());
    Some(Found { name, address: Address { host: ip.to_string(), port: service.port } })
}

fn fitted(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_LENGTH).collect()
}

#[test]
fn a_daemon_that_has_started_again_is_listed_once() {
    let daemon = |name: &str, address: &str| Found { name: name.into(), address: address.parse().unwrap() };
    let heard = [daemon("Old", "10.0.0.1"), daemon("Other", "10.0.0.1:7000"), daemon("New", "10.0.0.1")];
    let found = one_for_each_address(&heard.clone().map(|daemon| (daemon.name.clone(), daemon)));
    assert_eq!(found, [heard[2].clone(), heard[1].clone()]);
}
