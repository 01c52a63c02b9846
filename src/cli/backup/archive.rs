//! The backup file: a plain tar, whose last entry gives the hash of each of the others.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail, ensure};
use tempfile::TempDir;

use crate::cli::files::{folder_of, is_standard_stream, open};
use crate::platform::matrix::STORE_FOLDER;
use crate::store::{DATABASE_FILE, KEY_FILE, create_private_dir};

pub const CONFIG_FILE: &str = "bot.toml";
const MANIFEST: &str = "manifest.json";

type Hashes = BTreeMap<String, String>;

/// A backup's files in a temporary folder, laid out like a `data_dir`.
pub struct Contents {
    pub folder: PathBuf,
    _temporary: TempDir,
}

impl Contents {
    /// Inside `near` if it can be, since the system's temporary folder may be small or read-only.
    pub fn empty(near: &Path) -> anyhow::Result<Self> {
        let temporary = tempfile::tempdir_in(near).or_else(|_| tempfile::tempdir())?;
        let folder = temporary.path().join("backup");
        create_private_dir(&folder)?;
        Ok(Self { folder, _temporary: temporary })
    }

    pub fn pack(&self, archive: impl Write) -> anyhow::Result<()> {
        let mut names = vec![DATABASE_FILE.to_owned(), KEY_FILE.into(), CONFIG_FILE.into()];
        names.retain(|name| self.folder.join(name).exists());
        names.extend(matrix_files(&self.folder)?);
        std::fs::write(
            self.folder.join(MANIFEST),
            serde_json::to_vec_pretty(&self.hashes(&names)?)?,
        )?;
        names.push(MANIFEST.into());
        let mut tar = tar::Builder::new(archive);
        for name in names {
            let file = File::open(self.folder.join(&name))?;
            let mut header = tar::Header::new_gnu();
            header.set_metadata(&file.metadata()?);
            header.set_mode(0o600);
            tar.append_data(&mut header, name, file)?;
        }
        Ok(tar.into_inner()?.flush()?)
    }

    pub fn unpack(archive: &Path, near: &Path) -> anyhow::Result<Self> {
        let (name, input): (_, Box<dyn Read>) = if is_standard_stream(archive) {
            ("that".into(), Box::new(std::io::stdin()))
        } else {
            (archive.display().to_string(), Box::new(open(archive)?))
        };
        let contents = Self::empty(near)?;
        contents.extract(input).with_context(|| format!("{name} is not a whole Ambo backup"))?;
        Ok(contents)
    }

    fn extract(&self, archive: impl Read) -> anyhow::Result<()> {
        let mut names = Vec::new();
        for entry in tar::Archive::new(archive).entries()? {
            // The library's own message would quote raw bytes of the file.
            let Ok(mut entry) = entry else { bail!("it is damaged, compressed, or no tar at all") };
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            ensure!(entry.header().entry_type().is_file() && belongs(&name), "it holds {name:?}");
            let path = self.folder.join(&name);
            create_private_dir(folder_of(&path))?;
            std::io::copy(&mut entry, &mut File::create_new(path)?)?;
            names.push(name);
        }
        for needed in [DATABASE_FILE, KEY_FILE, MANIFEST] {
            ensure!(names.iter().any(|name| name == needed), "it ends without {needed}");
        }
        names.retain(|name| name != MANIFEST);
        let listed = serde_json::from_slice::<Hashes>(&std::fs::read(self.folder.join(MANIFEST))?);
        ensure!(listed.ok() == Some(self.hashes(&names)?), "its files do not match their hashes");
        Ok(())
    }

    fn hashes(&self, names: &[String]) -> std::io::Result<Hashes> {
        let hashed = names.iter().map(|name| {
            let file = File::open(self.folder.join(name))?;
            Ok((name.clone(), blake3::Hasher::new().update_reader(file)?.finalize().to_string()))
        });
        hashed.collect()
    }
}

/// Whether a backup may take this path's place: there is nothing there, or an earlier backup.
pub fn may_replace(path: &Path) -> bool {
    // A tar starts with the name of its first entry.
    let mut start = [0; DATABASE_FILE.len()];
    let read = File::open(path).and_then(|mut file| file.read(&mut start));
    !path.exists() || read.is_ok_and(|length| length == 0 || start == DATABASE_FILE.as_bytes())
}

/// The databases of the Matrix devices under `data_dir`, by their names in an archive.
pub fn matrix_files(data_dir: &Path) -> std::io::Result<Vec<String>> {
    let root = data_dir.join(STORE_FOLDER);
    let mut names = Vec::new();
    if !root.exists() {
        return Ok(names);
    }
    for device in root.read_dir()? {
        let device = device?;
        if device.path().is_dir() {
            for file in device.path().read_dir()? {
                let device = device.file_name();
                let file = file?.file_name();
                names.push(format!("{STORE_FOLDER}/{}/{}", device.display(), file.display()));
            }
        }
    }
    names.retain(|name| belongs(name));
    Ok(names)
}

/// No name that passes can lead out of the folder.
fn belongs(name: &str) -> bool {
    let plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
    match name.split('/').collect::<Vec<_>>()[..] {
        [DATABASE_FILE | KEY_FILE | CONFIG_FILE | MANIFEST] => true,
        [STORE_FOLDER, device, file] => plain(device) && plain(file) && file.ends_with(".sqlite3"),
        _ => false,
    }
}
