//! Fetches a puzzle from SudokuPad, when the user asks for that.

use std::time::Duration;

use ureq::{Agent, Error, Proxy};

const SITE: &str = "https://sudokupad.app";
/// Gives another address for the site, such as that of a mirror.
const SITE_VARIABLE: &str = "SUDOKU_LSP_SUDOKUPAD";
const TIME_LIMIT: Duration = Duration::from_secs(20);
const LARGEST_ANSWER_MIB: u64 = 4;

/// The site's answer for a path. `Err` is a sentence for the user.
pub fn download(path: &str) -> Result<String, String> {
    let site = std::env::var(SITE_VARIABLE).ok().filter(|site| !site.is_empty());
    download_from(
        site.as_deref().unwrap_or(SITE).trim_end_matches('/'),
        path,
        Proxy::try_from_env(),
        TIME_LIMIT,
    )
}

fn download_from(
    site: &str,
    path: &str,
    proxy: Option<Proxy>,
    time_limit: Duration,
) -> Result<String, String> {
    let config = Agent::config_builder().proxy(proxy).timeout_global(Some(time_limit));
    // A redirect could lead to any other host.
    let agent = config.max_redirects(0).build().new_agent();
    let cause = |error| match error {
        Error::StatusCode(400 | 404 | 410) => format!("{site} has no puzzle with this id; check the link"),
        Error::StatusCode(code) => format!("{site} answered with the error {code}; try again later"),
        Error::Timeout(_) => format!("{site} did not answer within {} seconds", time_limit.as_secs_f32()),
        Error::BodyExceedsLimit(_) => {
            format!("the answer of {site} is past the limit of {LARGEST_ANSWER_MIB} MiB")
        }
        other => format!("cannot reach {site}; are you offline? ({other})"),
    };
    let mut response = agent.get(format!("{site}{path}")).call().map_err(cause)?;
    if response.status().is_redirection() {
        return Err(format!("{site} pointed to another address, which is not followed"));
    }
    response
        .body_mut()
        .with_config()
        .limit(LARGEST_ANSWER_MIB << 20)
        .lossy_utf8(true)
        .read_to_string()
        .map_err(cause)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_silent_site_is_given_up() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = format!("http://{}", listener.local_addr().unwrap());
        let answer = download_from(&site, "/api/puzzle/a", None, Duration::from_millis(200));
        assert_eq!(answer, Err(format!("{site} did not answer within 0.2 seconds")));
    }

    #[test]
    fn an_https_address_is_asked_through_tls() {
        const HANDSHAKE: u8 = 0x16;
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = format!("https://{}", listener.local_addr().unwrap());
        let first_byte = std::thread::spawn(move || {
            let mut byte = [0];
            listener.accept().unwrap().0.read_exact(&mut byte).map(|()| byte).unwrap()
        });
        assert!(
            download_from(&site, "/api/puzzle/a", None, TIME_LIMIT).unwrap_err().starts_with("cannot reach")
        );
        assert_eq!(first_byte.join().unwrap(), [HANDSHAKE]);
    }
}
