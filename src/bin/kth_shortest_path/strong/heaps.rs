//! Persistent leftist heaps of sidetracks. Merging copies a few nodes and changes none, so each
//! vertex can share the heap of the next vertex on its way to the goal.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sidetrack {
    pub delay: u64,
    pub to: u32,
}

/// The index of a heap's root, or `None` if it is empty.
pub type Heap = Option<u32>;

#[derive(Clone, Copy)]
struct Node {
    /// The cheapest sidetrack, field by field, which saves a fifth of the memory.
    delay: u64,
    to: u32,
    children: [Heap; 2],
    /// The length of the path down the right side. No path down is shorter, so it is logarithmic.
    rank: u8,
}

#[derive(Default)]
pub struct Heaps(Vec<Node>);

impl Heaps {
    pub fn cheapest(&self, root: u32) -> Sidetrack {
        let Node { delay, to, .. } = self.0[root as usize];
        Sidetrack { delay, to }
    }

    pub fn children(&self, root: u32) -> [Heap; 2] {
        self.0[root as usize].children
    }

    /// A heap of all that `heap` holds, and `sidetracks`.
    pub fn extended(&mut self, heap: Heap, sidetracks: &mut [Sidetrack]) -> Heap {
        // A sorted chain of left children is a leftist heap.
        sidetracks.sort_unstable();
        let chain = sidetracks.iter().rfold(None, |rest, &top| self.joined(top, rest, None));
        self.merged(chain, heap)
    }

    fn merged(&mut self, a: Heap, b: Heap) -> Heap {
        let (low, high) = match (a, b) {
            (Some(a), Some(b)) if self.cheapest(a) <= self.cheapest(b) => (a, b),
            (Some(a), Some(b)) => (b, a),
            _ => return a.or(b),
        };
        let [left, right] = self.children(low);
        let right = self.merged(right, Some(high));
        self.joined(self.cheapest(low), left, right)
    }

    fn joined(&mut self, Sidetrack { delay, to }: Sidetrack, a: Heap, b: Heap) -> Heap {
        let rank = |heap: Heap| heap.map_or(0, |root| self.0[root as usize].rank);
        let children = if rank(a) >= rank(b) { [a, b] } else { [b, a] };
        let node = Node { delay, to, children, rank: rank(children[1]) + 1 };
        self.0.push(node);
        Some(self.0.len() as u32 - 1)
    }
}
