//! Makes Ctrl-C and its like wait for a step that must not stop halfway.

/// Only this thread is covered, so no other may be at work.
#[cfg(unix)]
pub(crate) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigSet, SigmaskHow};

    // Unlike a handler, a mask leaves a signal ignored if the caller wants it so, as `nohup` does.
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let outcome = step();
    let _ = before.and_then(|before| before.thread_set_mask());
    outcome
}

#[cfg(not(unix))]
pub(crate) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::{Arc, LazyLock};

    use signal_hook::consts::SIGINT;
    use signal_hook::{flag, low_level};

    static FLAGS: LazyLock<[Arc<AtomicBool>; 2]> = LazyLock::new(|| {
        let [may_stop, has_come] = [true, false].map(|value| Arc::new(AtomicBool::new(value)));
        let _ = flag::register_conditional_default(SIGINT, may_stop.clone());
        let _ = flag::register(SIGINT, has_come.clone());
        [may_stop, has_come]
    });
    let [may_stop, has_come] = &*FLAGS;
    may_stop.store(false, SeqCst);
    let outcome = step();
    may_stop.store(true, SeqCst);
    if has_come.load(SeqCst) {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
    outcome
}
