//! Chooses the instance that a page or `render` shows.

mod block;
mod choose;
mod easier;
mod error;
mod follow;
mod near_miss;
pub(crate) mod rank;
mod readings;
mod relations;

pub(crate) use block::{block, chain_block, near_miss_block, pin};
pub(crate) use choose::{Example, Request, choose};
pub(crate) use easier::easier_technique;
pub(crate) use error::ExampleError;
pub(crate) use follow::Follower;
pub(crate) use near_miss::{forgetting_givens, near_miss, overlooking};
pub(crate) use readings::readings;
pub(crate) use relations::broken_relations;
