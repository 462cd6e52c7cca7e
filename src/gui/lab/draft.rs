//! The table being worked on. It is saved as it changes, so leaving the Lab or the game loses nothing.

use serde::{Deserialize, Serialize};

use crate::rules::{Kind, PayTable, RankSet, Row, Wild};

const EARLIER_DRAFTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// What changes are measured against.
    #[serde(with = "stored")]
    pub start: PayTable,
    #[serde(with = "stored")]
    pub table: PayTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    pub current: Draft,
    /// Changed tables that were left for another, the latest first.
    pub earlier: Vec<Draft>,
}

impl Draft {
    pub fn of(table: &PayTable) -> Self {
        Self { start: table.clone(), table: table.clone() }
    }

    /// The table without the rows that its wild cards can't make, which a file may not have.
    pub fn playable(&self) -> PayTable {
        let mut table = self.table.clone();
        table.rows.retain(|row| row.example(self.table.wild).is_some());
        if table.max_bet.is_none() {
            table.rows.iter_mut().for_each(|row| row.max_bet_pays = None);
        }
        table.name = Some(table.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.start.name).to_owned();
        if table.rows.is_empty() {
            table.rows.push(Row::new(Kind::Pair, 0));
        }
        table
    }
}

impl Drafts {
    pub fn switch_to(&mut self, draft: Draft) {
        self.earlier.retain(|earlier| *earlier != draft);
        let left = std::mem::replace(&mut self.current, draft);
        if left.table != left.start && left != self.current {
            self.earlier.insert(0, left);
            self.earlier.truncate(EARLIER_DRAFTS);
        }
    }
}

/// A draft is not stored as a pay table file, since it may have rows that a file may not.
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Kind, PayTable, RankSet, Row, Wild};

    type Fields = (String, String, Option<u64>, Vec<(Kind, RankSet, Option<RankSet>, u64, Option<u64>)>);

    pub fn serialize<S: Serializer>(table: &PayTable, serializer: S) -> Result<S::Ok, S::Error> {
        let rows =
            table.rows.iter().map(|row| (row.kind, row.ranks, row.kickers, row.pays, row.max_bet_pays)).collect();
        Fields::serialize(&(table.name.clone(), table.wild.id().to_owned(), table.max_bet, rows), serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PayTable, D::Error> {
        let (name, wild, max_bet, rows) = Fields::deserialize(deserializer)?;
        let rows = rows.into_iter().map(|(kind, ranks, kickers, pays, max_bet_pays)| Row {
            kind,
            ranks,
            kickers,
            pays,
            max_bet_pays,
        });
        let wild = Wild::ALL.into_iter().find(|known| known.id() == wild).unwrap_or_default();
        Ok(PayTable { name, wild, max_bet, rows: rows.take(PayTable::MAX_ROWS).collect() })
    }
}
