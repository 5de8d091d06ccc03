//! Memory for bytes that are put together only to be written or copied.
//!
//! On a busy daemon, new memory is seldom in the processor's cache. The stack and a thread's one buffer are.

use std::cell::Cell;

use smallvec::SmallVec;

/// A thread's buffer is given back if it has grown beyond this.
const MOST_KEPT: usize = 64 << 10;

/// For joining a few parts. A usual message fits on the stack.
pub(crate) type StackBytes = SmallVec<[u8; 2048]>;

/// What `write` appends, in many small parts, to an empty buffer. It has no spare capacity.
pub(crate) fn written(write: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    thread_local! {
        static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
    }
    let mut buffer = BUFFER.take();
    write(&mut buffer);
    if buffer.capacity() > MOST_KEPT {
        buffer.shrink_to_fit();
        return buffer;
    }
    let bytes = buffer.clone();
    buffer.clear();
    BUFFER.set(buffer);
    bytes
}
