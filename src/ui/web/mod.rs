//! The page, and the server that gives it the view.
