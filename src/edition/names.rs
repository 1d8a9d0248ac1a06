use std::collections::BTreeMap;

use crate::input::{Kind, Node, Problem};

/// The ids of one kind of thing, by position and by name.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    in_order: Vec<String>,
    positions: BTreeMap<String, usize>,
}

impl Names {
    const MAX_LENGTH: usize = 100;
    /// A space on a road is named after both of its ends and a number.
    const MAX_REFERENCE_LENGTH: usize = 2 * Self::MAX_LENGTH + 6;

    pub fn len(&self) -> usize {
        self.in_order.len()
    }

    pub fn name(&self, position: usize) -> Option<&str> {
        self.in_order.get(position).map(String::as_str)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn push(&mut self, name: String) {
        self.positions
            .entry(name.clone())
            .or_insert(self.in_order.len());
        self.in_order.push(name);
    }

    /// Reads a new id. Even a faulty one takes its position, so that it causes no further faults.
    pub fn declare(&mut self, node: Option<Node>) -> Option<String> {
        let id = node.and_then(|node| match read_id(node)? {
            id if self.position(&id).is_some() => node.fail(Problem::Repeated(id)),
            id => Some(id),
        });
        let as_written = node.and_then(|node| node.value().as_str());
        self.push(as_written.unwrap_or_default().to_owned());
        id
    }

    /// Reads a reference to one of the first `among` ids.
    pub fn look_up(&self, node: Node, kind: Kind, among: usize) -> Option<usize> {
        let id = node.string(Self::MAX_REFERENCE_LENGTH)?;
        let position = self.position(id).filter(|&position| position < among);
        position.or_else(|| {
            node.fail(Problem::NoSuch {
                kind,
                id: id.to_owned(),
            })
        })
    }
}

pub(super) fn read_id(node: Node) -> Option<String> {
    let id = node.string(Names::MAX_LENGTH)?.to_owned();
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    if !id.is_empty() && id.bytes().all(is_allowed) {
        Some(id)
    } else {
        node.fail(Problem::BadId(id))
    }
}
