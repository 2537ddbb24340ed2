//! Where the web page is served, and the links that lead there.

use std::str::FromStr;
use std::sync::Arc;

use super::fragment::{is_outside_links, packed_fragment};

/// An http(s) address without a fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageAddress(Arc<str>);

impl FromStr for PageAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        let has_host = rest.starts_with(|c: char| c.is_alphanumeric() || c == '[');
        if !["http", "https"].contains(&&*scheme) || !has_host || rest.contains(is_outside_links) {
            return Err(
                "it must be an http or https address without spaces, such as https://example.org/sudoku/",
            );
        }
        Ok(Self(format!("{scheme}://{rest}").into()))
    }
}

impl PageAddress {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The link that opens the page on the text. `Err` says why there is none.
    pub fn link_to(&self, text: &str) -> Result<String, String> {
        Ok(format!("{}#{}", self.0, packed_fragment(text)?))
    }
}
