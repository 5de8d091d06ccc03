//! Connections to the page's daemon, each a WebSocket that carries frames.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use bytes::BytesMut;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Uint8Array};
use wargame_client::ports::{self, Connection, ConnectionEvent, Transport};
use wargame_common::protocol::{Address, Codec, Frame, HEARTBEAT_PATIENCE, Request};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, EventTarget, MessageEvent, WebSocket};

use super::{Root, Wake, upgrade};
use crate::dom;

pub(super) struct Sockets {
    url: String,
    wake: Wake,
}

impl Sockets {
    pub(super) fn new(root: &Root, wake: Wake) -> Sockets {
        Sockets { url: root.socket_url(), wake }
    }
}

impl Transport for Sockets {
    fn connect(&self, _: &Address, _: bool) -> Box<dyn Connection> {
        match WebSocket::new(&self.url) {
            Ok(socket) => Box::new(Socket::new(socket, self.wake)),
            Err(error) => Box::new(Failed(Some(io::Error::other(format!("{error:?}"))))),
        }
    }
}

/// A connection that could not be started.
struct Failed(Option<io::Error>);

impl Connection for Failed {
    fn send(&self, _: Frame) {}

    fn receive(&mut self) -> Option<ConnectionEvent> {
        self.0.take().map(ConnectionEvent::Broken)
    }
}

struct Socket {
    wire: Rc<Wire>,
    _listeners: [EventListener; 5],
}

/// What a socket's listeners share with it.
struct Wire {
    socket: WebSocket,
    wake: Wake,
    /// The start of a frame, with what reads it.
    unread: RefCell<(BytesMut, Codec)>,
    events: RefCell<VecDeque<ConnectionEvent>>,
    has_opened: Cell<bool>,
    has_ended: Cell<bool>,
    /// When silence means that it is broken, by the wall clock, which alone goes on while a phone sleeps.
    deadline: Cell<f64>,
    alarm: Cell<Option<Timeout>>,
}

impl Socket {
    fn new(socket: WebSocket, wake: Wake) -> Socket {
        socket.set_binary_type(BinaryType::Arraybuffer);
        let wire = Rc::new(Wire {
            socket,
            wake,
            unread: RefCell::new((BytesMut::new(), Codec::for_peer())),
            events: RefCell::default(),
            has_opened: Cell::new(false),
            has_ended: Cell::new(false),
            deadline: Cell::new(0.0),
            alarm: Cell::new(None),
        });
        wire.expect_news_within(ports::CONNECT_TIMEOUT);
        let listen = |target: &EventTarget, name: &'static str, hear: fn(&Wire, &Event)| {
            let wire = wire.clone();
            EventListener::new(target, name, move |event| hear(&wire, event))
        };
        let _listeners = [
            listen(&wire.socket, "open", |wire, _| wire.hear_opening()),
            listen(&wire.socket, "message", |wire, event| wire.hear_message(event.unchecked_ref())),
            listen(&wire.socket, "close", |wire, _| wire.hear_closing()),
            listen(&dom::window(), "offline", |wire, _| wire.break_off(io::ErrorKind::NetworkDown)),
            listen(&dom::document(), "visibilitychange", |wire, _| (wire.wake)()),
        ];
        Socket { wire, _listeners }
    }
}

impl Wire {
    fn expect_news_within(&self, patience: Duration) {
        let milliseconds = patience.as_millis() as u32;
        self.deadline.set(Date::now() + f64::from(milliseconds));
        // A timer may fire a little early by the wall clock.
        self.alarm.set(Some(Timeout::new(milliseconds + 100, self.wake)));
    }

    fn tell(&self, event: ConnectionEvent) {
        if self.has_ended.get() {
            return;
        }
        self.has_ended.set(matches!(event, ConnectionEvent::Broken(_) | ConnectionEvent::Garbled));
        self.events.borrow_mut().push_back(event);
        (self.wake)();
    }

    fn break_off(&self, cause: io::ErrorKind) {
        self.tell(ConnectionEvent::Broken(cause.into()));
    }

    fn send(&self, frame: &Frame) {
        if self.socket.ready_state() == WebSocket::OPEN {
            dom::report(self.socket.send_with_u8_array(&frame.to_bytes()));
        }
    }

    fn hear_opening(&self) {
        self.has_opened.set(true);
        self.expect_news_within(ports::CONNECT_TIMEOUT);
        self.tell(ConnectionEvent::Opened { fingerprint: None });
        upgrade::reload_if_stale();
    }

    fn hear_closing(&self) {
        let was_open = self.has_opened.get();
        self.break_off(if was_open { io::ErrorKind::UnexpectedEof } else { io::ErrorKind::ConnectionRefused });
    }

    fn hear_message(&self, message: &MessageEvent) {
        self.expect_news_within(HEARTBEAT_PATIENCE);
        let (unread, codec) = &mut *self.unread.borrow_mut();
        unread.extend_from_slice(&Uint8Array::new(&message.data()).to_vec());
        loop {
            match codec.read(unread) {
                Ok(Some(frame)) if ports::is_ping(&frame) => self.send(&Frame::json(&Request::Pong)),
                Ok(Some(frame)) => self.tell(ConnectionEvent::Frame(frame)),
                Ok(None) => return,
                Err(_) => return self.tell(ConnectionEvent::Garbled),
            }
        }
    }
}

impl Connection for Socket {
    fn send(&self, frame: Frame) {
        self.wire.send(&frame);
    }

    fn receive(&mut self) -> Option<ConnectionEvent> {
        if Date::now() > self.wire.deadline.get() {
            self.wire.break_off(io::ErrorKind::TimedOut);
        }
        self.wire.events.borrow_mut().pop_front()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        dom::report(self.wire.socket.close());
    }
}
