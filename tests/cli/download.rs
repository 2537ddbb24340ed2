//! `download`, against a stand-in for the site, and links as arguments.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Command, Output};

const LANTERN: &str = include_str!("../data/lantern.json");

fn answer_to(path: &str, site: &str) -> (&'static str, String) {
    match path {
        "/api/puzzle/a%20setter/lantern" => ("200 OK", LANTERN.to_owned()),
        "/api/puzzle/packed" => ("200 OK", format!("scl{}", lz_str::compress_to_base64(LANTERN))),
        "/api/puzzle/page" => ("200 OK", "<html></html>".to_owned()),
        "/api/puzzle/huge" => ("200 OK", "a".repeat(5 << 20)),
        "/api/puzzle/moved" => ("302 Found", format!("{site}/api/puzzle/packed")),
        _ => ("404 Not Found", String::new()),
    }
}

/// Its address.
fn stand_in() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}", listener.local_addr().unwrap());
    let own = site.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let (status, body) = answer_to(request[0].split(' ').nth(1).unwrap(), &own);
            let location =
                if status.starts_with('3') { format!("Location: {body}\r\n") } else { String::new() };
            let _ =
                write!(stream, "HTTP/1.1 {status}\r\n{location}Content-Length: {}\r\n\r\n{body}", body.len());
        }
    });
    site
}

fn run(site: &str, arguments: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lsp"));
    command.args(arguments).env("SUDOKU_LSP_SUDOKUPAD", site).env("NO_PROXY", "127.0.0.1");
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_short_link_gives_the_grid_that_its_long_link_does() {
    let site = stand_in();
    let long = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(LANTERN));
    let expected = run(&site, &["convert", "--to", "grid", &long]);
    assert!(
        expected.1.starts_with("# title: Lantern\n") && expected.1.contains("# givens: "),
        "{expected:?}"
    );
    for link in ["https://sudokupad.app/a%20setter/lantern", "app.crackingthecryptic.com/sudoku/packed"] {
        assert_eq!(run(&site, &["download", link]), expected);
    }
    assert_eq!(run(&site, &["solve", "--to", "line", &long]).1, "1234341221434321\n");
    assert_eq!(run(&site, &["fmt", &long]).1, format!("{long}\n"));
}

#[test]
fn a_download_that_fails_says_why() {
    let site = stand_in();
    for (id, cause) in [
        ("unknown", "has no puzzle with this id"),
        ("page", "has no puzzle with this id"),
        ("huge", "past the limit of 4 MiB"),
        ("moved", "another address, which is not followed"),
    ] {
        let (status, out, err) = run(&site, &["download", &format!("https://sudokupad.app/{id}")]);
        assert!(status == Some(2) && out.is_empty() && err.contains(cause), "{id}: {err}");
    }
    // This one hangs up at once.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let broken = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    assert!(run(&broken, &["download", "sudokupad.app/packed"]).2.contains("are you offline?"));
}

#[test]
fn nothing_else_is_downloaded() {
    let site = stand_in();
    let (status, out, err) = run(&site, &["solve", "--to", "line", "https://sudokupad.app/packed"]);
    assert!(status == Some(1) && out == "invalid\n" && err.starts_with("<link>:1:1: "), "{err}");
    let (status, _, err) = run(&site, &["download", &format!("{site}/api/puzzle/packed")]);
    assert!(status == Some(2) && err.contains("only a short link to sudokupad.app"), "{err}");
}
