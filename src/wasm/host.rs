//! The server's host in a worker. The client has the files.

use std::io;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use futures::task::SpawnExt;
use lsp::Host;
use model::Clock;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tower_lsp::lsp_types::Url;

use crate::imports;
use crate::state::STATE;

pub(crate) struct WorkerHost {
    pub seed: Option<u64>,
}

/// `messages.ts` has the requests and their answers.
fn call(request: Value, bytes: &[u8]) -> Result<String, String> {
    let request = request.to_string();
    let is_met = imports::call(request.as_ptr(), request.len(), bytes.as_ptr(), bytes.len());
    let answer = STATE.with_borrow_mut(|state| std::mem::take(&mut state.inbox));
    let answer = String::from_utf8_lossy(&answer).into_owned();
    if is_met { Ok(answer) } else { Err(answer) }
}

impl Host for WorkerHost {
    fn clock(&self) -> Clock {
        Clock(|| Duration::from_micros((imports::now() * 1e3) as u64))
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        let (alarm, rung) = oneshot::channel();
        STATE.with_borrow_mut(|state| {
            state.last_timer = state.last_timer.wrapping_add(1);
            state.timers.insert(state.last_timer, alarm);
            imports::set_timer(state.last_timer, time.as_secs_f64() * 1e3);
        });
        rung.map(drop).boxed()
    }

    fn spawn_task(&self, task: BoxFuture<'static, ()>) {
        let _ = STATE.with_borrow(|state| state.spawner.spawn(task));
    }

    fn spawn_worker(&self, work: Box<dyn FnOnce() + Send>) {
        STATE.with_borrow_mut(|state| state.waiting_work.push_back(work));
        imports::spawn_worker();
    }

    fn parallelism(&self) -> usize {
        1
    }

    fn random(&self) -> u64 {
        u64::from(imports::random()) << 32 | u64::from(imports::random())
    }

    fn puzzle_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| self.random())
    }

    fn download(&self, path: &str) -> Result<String, String> {
        call(json!({"type": "download", "path": path}), &[])
    }

    fn save_temporary(&self, prefix: &str, text: &str) -> io::Result<Url> {
        let uri = call(json!({"type": "saveTemporary", "prefix": prefix}), text.as_bytes());
        Url::parse(&uri.map_err(io::Error::other)?).map_err(io::Error::other)
    }

    fn save_beside(&self, document: &Url, label: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        let request =
            json!({"type": "saveBeside", "document": document, "label": label, "extension": extension});
        call(request, bytes).map_err(io::Error::other)
    }

    fn save(&self, file: &Url, bytes: &[u8]) -> io::Result<()> {
        call(json!({"type": "save", "file": file}), bytes).map(drop).map_err(io::Error::other)
    }
}
