//! A kind as a rule holds it: one of ours, or one that its puzzle defines.

use std::sync::Arc;

use super::kind::Kind;

#[derive(Clone)]
pub enum KindRef {
    Standard(&'static Kind),
    Own(Arc<Kind>),
}

impl std::ops::Deref for KindRef {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        match self {
            Self::Standard(kind) => kind,
            Self::Own(kind) => kind,
        }
    }
}

impl From<&'static Kind> for KindRef {
    fn from(kind: &'static Kind) -> Self {
        Self::Standard(kind)
    }
}

impl From<&Self> for KindRef {
    fn from(kind: &Self) -> Self {
        kind.clone()
    }
}

impl PartialEq for KindRef {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl PartialEq<&Kind> for KindRef {
    fn eq(&self, other: &&Kind) -> bool {
        **self == **other
    }
}

impl std::fmt::Debug for KindRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.key())
    }
}
