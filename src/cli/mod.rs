//! The `ninefold` command: arguments, streaming and threads.
