//! A whole daemon in simulated time, with peers at many addresses: is it fair?
//!
//! [`fairness`] sets [`greedy`] peers, freezes and a stalling disk on honest players. [`class`] shows that real use
//! meets no limit. [`restart`] shows that a table comes back without waiting for others. Durability is the
//! subject of the table's own simulation.

mod caller;
mod class;
mod fairness;
mod greedy;
mod restart;
mod world;
