//! What the script around the program calls. `program.ts` has the other side.
#![expect(unsafe_code, reason = "these names are not mangled, and the program has no others like them")]

use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{channel, unbounded_channel};

use crate::host::WorkerHost;
use crate::state::{STATE, TASKS};
use crate::{imports, log};

/// `seed` is negative if there is none. `log_level` is 0 for panics alone, 1 for `info` and 2 for `debug`.
#[unsafe(no_mangle)]
extern "C" fn start(seed: f64, log_level: u32) {
    log::start(log_level);
    let host = Box::leak(Box::new(WorkerHost { seed: (seed >= 0.0).then_some(seed as u64) }));
    // The script cannot be made to wait.
    let (to_dispatcher, incoming) = channel(Semaphore::MAX_PERMITS);
    let (outgoing, mut to_send) = unbounded_channel::<Vec<u8>>();
    STATE.with_borrow_mut(|state| state.to_dispatcher = Some(to_dispatcher));
    let sending = async move {
        while let Some(message) = to_send.recv().await {
            imports::send(message.as_ptr(), message.len());
        }
    };
    let serving = async move {
        tokio::join!(lsp::serve(host, incoming, outgoing), sending);
    };
    let _ = STATE.with_borrow(|state| state.spawner.spawn_local(serving));
}

/// Where to write the bytes for `receive`, or the answer to a `call`.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.inbox = vec![0; length];
        state.inbox.as_mut_ptr()
    })
}

/// Takes a message from the inbox.
#[unsafe(no_mangle)]
extern "C" fn receive() {
    let (message, to_dispatcher) =
        STATE.with_borrow_mut(|state| (std::mem::take(&mut state.inbox), state.to_dispatcher.clone()));
    // After `exit`, nothing listens.
    let _ = to_dispatcher.map(|sender| sender.try_send(lsp::decode(Ok(message))));
}

#[unsafe(no_mangle)]
extern "C" fn ring(timer: u32) {
    let _ = STATE.with_borrow_mut(|state| state.timers.remove(&timer)).map(|alarm| alarm.send(()));
}

/// Runs the tasks until all of them wait.
#[unsafe(no_mangle)]
extern "C" fn run_tasks() {
    TASKS.with_borrow_mut(LocalPool::run_until_stalled);
}

/// Does the oldest work that has not begun.
#[unsafe(no_mangle)]
extern "C" fn work() {
    if let Some(work) = STATE.with_borrow_mut(|state| state.waiting_work.pop_front()) {
        work();
    }
}

/// Memory for a worker's stack, aligned to 16 bytes, which is never given back.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u128 {
    std::mem::ManuallyDrop::new(Vec::with_capacity(length.div_ceil(size_of::<u128>()))).as_mut_ptr()
}
