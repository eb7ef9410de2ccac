//! Requests from the operating system to stop.

use std::{io, thread};

/// Calls `stop`, on another thread, at each Ctrl-C, termination or hang-up. Where that can't be
/// arranged the signal ends the program as it would have, which loses nothing of a game.
pub fn on_stop(stop: impl Fn() + Send + 'static) {
    let _ = listen(stop);
}

fn listen(stop: impl Fn() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let (mut interrupt, mut terminate, mut hang_up) = {
        let _context = runtime.enter();
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            (
                signal(SignalKind::interrupt())?,
                signal(SignalKind::terminate())?,
                signal(SignalKind::hangup())?,
            )
        }
        #[cfg(windows)]
        {
            use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
            (ctrl_c()?, ctrl_break()?, ctrl_close()?)
        }
    };
    thread::spawn(move || {
        runtime.block_on(async {
            loop {
                tokio::select! {
                    _ = interrupt.recv() => stop(),
                    _ = terminate.recv() => stop(),
                    _ = hang_up.recv() => stop(),
                }
            }
        })
    });
    Ok(())
}
