//! Pencilmark.
