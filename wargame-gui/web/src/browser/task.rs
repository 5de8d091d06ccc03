//! Work that the browser does in the background, as a job that the client polls.

use std::cell::Cell;
use std::rc::Rc;

use wargame_client::ports::Job;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::Wake;
use crate::dom::Outcome;

#[derive(Clone, Default)]
pub(super) struct Task(Rc<Cell<Option<Result<String, String>>>>);

impl Task {
    /// Wakes the shell once the work has ended.
    pub(super) fn start(work: impl Future<Output = Outcome<String>> + 'static, wake: Wake) -> Task {
        let task = Task::default();
        let place = task.0.clone();
        spawn_local(async move {
            let cause =
                |error: JsValue| error.as_string().unwrap_or_else(|| js_sys::Error::from(error).message().into());
            place.set(Some(work.await.map_err(cause)));
            wake();
        });
        task
    }
}

impl Job for Task {
    fn poll(&mut self) -> Option<Result<String, String>> {
        self.0.take()
    }
}
