//! Remembers finished work by a hash of all that went into it, in memory and on disk.
//!
//! An entry on disk is one file: a checksum of its key and contents, then its parts, each after
//! its length. One that is cut short, altered or misplaced is ignored and made again.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3Default;

use super::limits;

/// The folder, in a site's root, that holds the cache.
pub(crate) const CACHE_DIR: &str = ".pencilmark-cache";

pub(crate) type Key = u128;
/// A path and its contents.
pub(crate) type File = (String, Arc<[u8]>);

pub(crate) fn key(inputs: &impl Hash) -> Key {
    let mut hasher = Xxh3Default::new();
    inputs.hash(&mut hasher);
    hasher.digest128()
}

/// A result and the files that come with it, which are kept out of JSON for speed.
pub(crate) struct Cached<T> {
    pub(crate) value: T,
    pub(crate) files: Vec<File>,
}

impl<T> Cached<T> {
    pub(crate) fn without_files(value: T) -> Self {
        Self { value, files: Vec::new() }
    }
}

/// What can be kept, in memory or on disk.
pub(crate) trait Cacheable: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Cacheable for T {}

/// Where finished work is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Caching {
    /// Nothing is read or kept.
    Off,
    /// The cache on disk is read, and nothing is kept.
    #[default]
    ReadOnly,
    /// The cache on disk is read and written.
    Disk,
    /// The cache on disk is read, and work is kept in memory for the same builder's next build.
    Memory,
}

pub(crate) struct Cache {
    caching: Caching,
    /// The folder, and a key that tells this executable from any other.
    disk: Option<(PathBuf, Key)>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    entries: HashMap<Key, Arc<dyn Any + Send + Sync>>,
    used: HashSet<Key>,
}

impl Cache {
    pub(crate) fn new(root: &Path, caching: Caching) -> Self {
        let folder = root.join(CACHE_DIR);
        let executable = std::env::current_exe().and_then(fs::metadata);
        let build = executable.and_then(|file| Ok(key(&(file.len(), file.modified()?))));
        // Sweeping through a link would remove files that lie elsewhere.
        let is_usable = caching != Caching::Off && !folder.is_symlink();
        let disk = build.ok().filter(|_| is_usable).map(|build| (folder, build));
        Self { caching, disk, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What `make` gives, which must depend only on what `key` hashes.
    pub(crate) fn get<T: Cacheable>(
        &self,
        key: Key,
        make: impl FnOnce() -> Cached<T>,
    ) -> Arc<Cached<T>> {
        self.get_unless(key, make, || false)
    }

    /// As [`Cache::get`], but a new result is not kept if `is_faulty` says so once it is made.
    pub(crate) fn get_unless<T: Cacheable>(
        &self,
        key: Key,
        make: impl FnOnce() -> Cached<T>,
        is_faulty: impl FnOnce() -> bool,
    ) -> Arc<Cached<T>> {
        self.keep(&[key]);
        let in_memory = self.caching == Caching::Memory;
        let remembered = in_memory.then(|| self.state().entries.get(&key).cloned()).flatten();
        if let Some(entry) = remembered.and_then(|entry| entry.downcast().ok()) {
            return entry;
        }
        let entry = match self.load(key) {
            Some(entry) => Arc::new(entry),
            None => {
                let entry = Arc::new(make());
                if is_faulty() {
                    return entry;
                }
                // A cache that cannot be written costs only time.
                let _ = self.save(key, &entry);
                entry
            }
        };
        if in_memory {
            self.state().entries.insert(key, entry.clone());
        }
        entry
    }

    fn writable_disk(&self) -> Option<&(PathBuf, Key)> {
        self.disk.as_ref().filter(|_| self.caching == Caching::Disk)
    }

    /// Spares entries from the next sweep.
    pub(crate) fn keep(&self, keys: &[Key]) {
        self.state().used.extend(keys);
    }

    /// Forgets whatever has not been used since the last sweep.
    pub(crate) fn sweep(&self) {
        let mut state = self.state();
        let used = std::mem::take(&mut state.used);
        state.entries.retain(|key, _| used.contains(key));
        let Some((folder, _)) = self.writable_disk() else {
            return;
        };
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = file.file_name();
            let name = name.to_str().filter(|name| name.len() == 32);
            let key = name.and_then(|name| Key::from_str_radix(name, 16).ok());
            if key.is_some_and(|key| !used.contains(&key)) {
                let _ = fs::remove_file(file.path());
            }
        }
    }

    fn load<T: DeserializeOwned>(&self, id: Key) -> Option<Cached<T>> {
        let (folder, build) = self.disk.as_ref()?;
        let path = folder.join(format!("{id:032x}"));
        (path.symlink_metadata().ok())
            .filter(|file| file.is_file() && file.len() <= limits::FILE_BYTES as u64)?;
        let bytes = fs::read(path).ok()?;
        let (checksum, mut rest) = bytes.split_first_chunk()?;
        if Key::from_le_bytes(*checksum) != key(&(build, id, rest)) {
            return None;
        }
        let mut part = || {
            let (length, after) = rest.split_first_chunk()?;
            let (part, after) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
            rest = after;
            Some(part)
        };
        let (value, names): (T, Vec<String>) = serde_json::from_slice(part()?).ok()?;
        let files = names.into_iter().map(|name| Some((name, part()?.into())));
        Some(Cached { value, files: files.collect::<Option<_>>()? })
    }

    fn save<T: Serialize>(&self, id: Key, entry: &Cached<T>) -> std::io::Result<()> {
        let Some((folder, build)) = self.writable_disk() else {
            return Ok(());
        };
        let names: Vec<&String> = entry.files.iter().map(|(name, _)| name).collect();
        let json = serde_json::to_vec(&(&entry.value, names))?;
        let mut bytes = vec![0; size_of::<Key>()];
        for part in [&json[..]].into_iter().chain(entry.files.iter().map(|(_, file)| &file[..])) {
            bytes.extend((part.len() as u64).to_le_bytes());
            bytes.extend(part);
        }
        let (checksum, contents) = bytes.split_at_mut(size_of::<Key>());
        checksum.copy_from_slice(&key(&(build, id, &*contents)).to_le_bytes());
        if fs::create_dir(folder).is_ok() {
            fs::write(folder.join(".gitignore"), "*\n")?;
        }
        let path = folder.join(format!("{id:032x}"));
        let _ = fs::remove_file(&path);
        std::io::Write::write_all(&mut fs::File::create_new(path)?, &bytes)
    }
}
