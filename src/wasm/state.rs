//! What lasts from one call of the script to the next.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use futures::executor::{LocalPool, LocalSpawner};
use lsp::Incoming;
use tokio::sync::{mpsc, oneshot};

/// Never borrowed while a task or a worker runs.
pub(crate) struct State {
    pub spawner: LocalSpawner,
    pub to_dispatcher: Option<mpsc::Sender<Incoming>>,
    pub inbox: Vec<u8>,
    pub waiting_work: VecDeque<Box<dyn FnOnce()>>,
    pub timers: BTreeMap<u32, oneshot::Sender<()>>,
    pub last_timer: u32,
}

thread_local! {
    pub(crate) static TASKS: RefCell<LocalPool> = RefCell::default();
    pub(crate) static STATE: RefCell<State> = RefCell::new(State {
        spawner: TASKS.with_borrow(LocalPool::spawner),
        to_dispatcher: None,
        inbox: Vec::new(),
        waiting_work: VecDeque::new(),
        timers: BTreeMap::new(),
        last_timer: 0,
    });
}
