//! What the commands do to the files themselves.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::{PROGRAM, PUZZLE};

const MESSY: &str = "1 . 3 .\n. 4  . 2\n2 . 4 .\n. 3 . 1\n";
const TIDY: &str = "1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(line.split(' ')).stdin(Stdio::null());
    command
}

fn folder_with(name: &str, text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    assert!(
        output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
        "{output:?}"
    );
}

#[test]
fn fmt_keeps_hard_links_whether_the_text_shrinks_or_grows() {
    for messy in [MESSY, "1 . 3 .\n. 4 .2\n2 . 4 .\n. 3 . 1\n"] {
        let folder = folder_with("a", messy);
        let [file, link] = ["a", "b"].map(|name| folder.path().join(name));
        fs::hard_link(&file, &link).unwrap();
        assert!(command(folder.path(), "fmt a").status().unwrap().success());
        assert_eq!([file, link].map(|path| fs::read_to_string(path).unwrap()), [TIDY; 2]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn a_written_file_keeps_its_owner_and_attributes() {
    use std::os::unix::fs::{MetadataExt, chown};
    for line in ["fmt a.svg", "print b -o a.svg"] {
        for has_attribute in [false, true] {
            let folder = folder_with("a.svg", MESSY);
            let file = folder.path().join("a.svg");
            fs::write(folder.path().join("b"), TIDY).unwrap();
            // Only root can give a file away, and not every file system has attributes.
            let _ = chown(&file, Some(12345), Some(23456));
            let _ = has_attribute.then(|| xattr::set(&file, "user.origin", b"newspaper"));
            let identity = || {
                let metadata = fs::metadata(&file).unwrap();
                (metadata.uid(), metadata.gid(), metadata.mode(), xattr::get(&file, "user.origin").ok())
            };
            let before = identity();
            assert!(command(folder.path(), line).status().unwrap().success());
            assert!(identity() == before && fs::read_to_string(&file).unwrap() != MESSY);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_fmt_leaves_whole_files_and_no_others() {
    use nix::sys::signal::{Signal, kill};
    for has_link in [false, true] {
        let (folder, links) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let names: Vec<_> = (0..50).map(|number| number.to_string()).collect();
        for name in &names {
            fs::write(folder.path().join(name), MESSY).unwrap();
            has_link.then(|| fs::hard_link(folder.path().join(name), links.path().join(name)).unwrap());
        }
        let count = || fs::read_dir(&folder).unwrap().count();
        let mut child = command(folder.path(), &format!("fmt {}", names.join(" "))).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if count() > names.len() {
                kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
                break;
            }
        }
        child.wait().unwrap();
        assert_eq!(count(), names.len());
        for name in &names {
            assert!([MESSY, TIDY].contains(&&*fs::read_to_string(folder.path().join(name)).unwrap()));
        }
    }
}

#[cfg(unix)]
#[test]
fn print_writes_through_a_dangling_link_and_replaces_nothing_but_files() {
    use std::os::unix::fs::symlink;
    let folder = folder_with("a", PUZZLE);
    let path = |name| folder.path().join(name);
    symlink("new", path("link.svg")).unwrap();
    assert!(command(folder.path(), "print a -o link.svg").status().unwrap().success());
    assert!(path("link.svg").is_symlink() && path("new").is_file());
    symlink("loop.svg", path("loop.svg")).unwrap();
    assert_refused(&mut command(folder.path(), "print a -o loop.svg"), "cannot write loop.svg");
    fs::create_dir(path("folder.svg")).unwrap();
    assert_refused(&mut command(folder.path(), "print a -o folder.svg"), "not a regular file");
}

#[test]
fn print_does_not_write_over_its_input() {
    let folder = folder_with("a.svg", PUZZLE);
    let (folder, file) = (folder.path(), folder.path().join("a.svg"));
    fs::hard_link(&file, folder.join("hard")).unwrap();
    let cause = "is both an input and the output file";
    assert_refused(&mut command(folder, "print a.svg -o ./a.svg"), cause);
    assert_refused(&mut command(folder, "print hard -o a.svg"), cause);
    assert_refused(command(folder, "print -o a.svg").stdin(File::open(&file).unwrap()), cause);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.svg", folder.join("soft.svg")).unwrap();
        assert_refused(&mut command(folder, "print a.svg -o soft.svg"), cause);
    }
    assert_eq!(fs::read_to_string(file).unwrap(), PUZZLE);
}

#[test]
fn no_command_appends_to_its_input() {
    let folder = folder_with("y", TIDY);
    let (folder, file) = (folder.path(), folder.path().join("y"));
    fs::write(folder.join("x"), TIDY).unwrap();
    let appending = || File::options().read(true).append(true).open(&file).unwrap();
    for name in ["solve", "check", "count", "rate", "explain", "convert --to line", "fmt"] {
        let named = format!("{name} x y");
        assert_refused(command(folder, &named).stdout(appending()), "y is both an input and standard output");
        assert_refused(command(folder, name).stdin(appending()).stdout(appending()), "<stdin> is both");
        assert_eq!(fs::read_to_string(&file).unwrap(), TIDY);
    }
    assert_eq!(
        command(folder, "solve --trace y").stderr(appending()).output().unwrap().status.code(),
        Some(2)
    );
    assert!(command(folder, "solve x").stdin(appending()).stdout(appending()).status().unwrap().success());
    assert!(command(folder, "fmt").stdout(Stdio::null()).status().unwrap().success());
}
