//! The names of cards, hands, rows and games.

use super::{Lang, capital};
use crate::rules::{Card, Kind, Made, PayTable, Rank, RankSet, Row, Suit, Verdict, Wild, built_in, built_in_ids};

impl Lang {
    pub fn suit(self, suit: Suit) -> &'static str {
        self.pick(["clubs", "diamonds", "hearts", "spades"], ["梅花", "方塊", "紅心", "黑桃"])[suit as usize]
    }

    /// "seven", "ace".
    pub fn rank(self, rank: Rank) -> &'static str {
        const WORDS: [&str; 13] =
            ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];
        self.pick(WORDS[rank as usize], rank.index())
    }

    /// "7s", "aces".
    pub fn ranks(self, rank: Rank) -> String {
        match self {
            Self::En if rank.height() > 10 => format!("{}s", self.rank(rank)),
            Self::En => format!("{}s", rank.index()),
            Self::ZhTw => rank.index().to_owned(),
        }
    }

    /// "seven of clubs".
    pub fn card(self, card: Card) -> String {
        match card.face() {
            Some((rank, suit)) => self.card_of(self.rank(rank), self.suit(suit)),
            None => self.joker().to_owned(),
        }
    }

    /// "7♣ 7♠ K♥".
    pub fn signs(self, cards: impl IntoIterator<Item = Card>) -> String {
        let sign = |card: Card| match card.face() {
            Some((rank, suit)) => format!("{}{}", rank.index(), suit.sign()),
            None => capital(self.joker()),
        };
        cards.into_iter().map(sign).collect::<Vec<_>>().join(" ")
    }

    /// "full house".
    pub fn kind(self, kind: Kind) -> &'static str {
        let (en, zh) = match kind {
            Kind::RoyalFlush => ("royal flush", "同花大順"),
            Kind::FiveWilds => ("five wilds", "五張百搭"),
            Kind::FourDeuces => ("four deuces", "四張 2"),
            Kind::WildRoyalFlush => ("wild royal flush", "百搭同花大順"),
            Kind::FiveOfAKind => ("five of a kind", "五條"),
            Kind::StraightFlush => ("straight flush", "同花順"),
            Kind::FourOfAKind => ("four of a kind", "鐵枝"),
            Kind::FullHouse => ("full house", "葫蘆"),
            Kind::Flush => ("flush", "同花"),
            Kind::Straight => ("straight", "順子"),
            Kind::ThreeOfAKind => ("three of a kind", "三條"),
            Kind::TwoPair => ("two pair", "兩對"),
            Kind::Pair => ("pair", "一對"),
            Kind::HighCard => ("nothing", "散牌"),
        };
        self.pick(en, zh)
    }

    /// A hand with its suit or ranks: "Straight flush, clubs", "7 3 葫蘆".
    pub fn made(self, made: Made) -> String {
        let kind = self.kind(made.kind);
        let name = match (made.kind, made.rank, made.second, made.suit) {
            (_, _, _, Some(suit)) => self.suited_hand(kind, self.suit(suit)),
            (Kind::FullHouse, Some(three), Some(two), _) => self.full_house(&self.ranks(three), &self.ranks(two)),
            (Kind::TwoPair, Some(high), Some(low), _) => self.two_pair(&self.ranks(high), &self.ranks(low)),
            (Kind::Straight, Some(top), ..) => self.straight(Rank::at_height(top.height() - 4).index(), top.index()),
            (Kind::HighCard, Some(top), ..) => self.high_card(self.rank(top)),
            (_, rank, kicker, _) => {
                let set = rank.map_or(kind.to_owned(), |rank| self.set(made.kind, &self.ranks(rank)));
                kicker.map_or(set.clone(), |kicker| self.with_kicker(&set, kicker.index()))
            }
        };
        capital(&name)
    }

    /// "four aces", "pair of 7s".
    fn set(self, kind: Kind, ranks: &str) -> String {
        match kind {
            Kind::Pair => self.pair_of(ranks),
            Kind::ThreeOfAKind => self.three_of(ranks),
            Kind::FourOfAKind => self.four_of(ranks),
            _ => self.five_of(ranks),
        }
    }

    /// "2–4, J–A".
    pub fn rank_set(self, ranks: RankSet) -> String {
        let run = |(low, high): (Rank, Rank)| {
            if low == high { low.index().to_owned() } else { format!("{}–{}", low.index(), high.index()) }
        };
        ranks.runs().into_iter().map(run).collect::<Vec<_>>().join(self.comma())
    }

    /// A row as a pay table prints it: "Jacks or better", "Four aces + 2–4".
    pub fn row(self, row: &Row, wild: Wild) -> String {
        let name = match (row.kind, row.ranks.runs().as_slice()) {
            (Kind::RoyalFlush, _) if wild != Wild::None => self.natural_royal().to_owned(),
            _ if row.ranks == RankSet::ALL => self.kind(row.kind).to_owned(),
            (_, &[(low, high)]) if low == high => self.set(row.kind, &self.ranks(low)),
            (Kind::Pair, &[(Rank::Ten, Rank::Ace)]) => self.or_better(self.pick("tens", "10")),
            (Kind::Pair, &[(low, Rank::Ace)]) => self.or_better(&self.ranks(low)),
            _ => self.set(row.kind, &self.rank_set(row.ranks)),
        };
        capital(&row.kickers.map_or(name.clone(), |kickers| self.with_kicker(&name, &self.rank_set(kickers))))
    }

    /// A hand's name and, where it looks like a winner but is none, what would pay.
    pub fn verdict(self, verdict: Verdict, table: &PayTable) -> String {
        let name = self.made(verdict.made);
        if verdict.win() > 0 || verdict.kind() == Kind::HighCard {
            return name;
        }
        let paying = table.rows.iter().filter(|row| row.pays > 0 || row.max_bet_pays > Some(0));
        let reason = match paying.max_by_key(|row| (row.kind, row.ranks.len())) {
            Some(row) if row.kind == verdict.kind() && row.kind == Kind::Pair => {
                self.these_pay(&self.row_in_sentence(row, table.wild))
            }
            Some(row) if row.kind < verdict.kind() => self.pays_start_at(&self.row_in_sentence(row, table.wild)),
            _ => self.table_does_not_pay().to_owned(),
        };
        self.labelled(&name, &reason)
    }

    /// A row's name without its capital.
    pub fn row_in_sentence(self, row: &Row, wild: Wild) -> String {
        let name = self.row(row, wild);
        match name.split_at_checked(1) {
            Some((first, rest)) if self == Self::En => first.to_lowercase() + rest,
            _ => name,
        }
    }

    pub fn wild(self, wild: Wild) -> &'static str {
        let en = ["No wild cards", "Deuces are wild", "The joker is wild", "Deuces and the joker are wild"];
        self.pick(en, ["沒有百搭牌", "2 是百搭牌", "鬼牌是百搭牌", "2 和鬼牌都是百搭牌"])[wild as usize]
    }

    /// A built-in game's name is translated; a player's own stays as written.
    pub fn game(self, table: &PayTable) -> String {
        const CHINESE: [&str; 16] = [
            "經典梭哈",
            "經典梭哈（高賠率）",
            "J 對以上",
            "10 對以上",
            "紅利撲克",
            "豪華紅利撲克",
            "雙倍紅利",
            "雙重雙倍紅利",
            "三重雙倍紅利",
            "A 與人頭牌",
            "全美撲克",
            "百搭 2",
            "不太醜的百搭 2",
            "紅利百搭 2",
            "鬼牌撲克",
            "百搭 2 與鬼牌",
        ];
        let is_this = |id| built_in(id).is_some_and(|known| *known == *table);
        let translated =
            (self == Self::ZhTw).then(|| built_in_ids().zip(CHINESE).find(|&(id, _)| is_this(id))).flatten();
        translated.map_or(table.name(), |(_, name)| name).to_owned()
    }
}

messages! {
    joker = "joker", "鬼牌";
    card_of(rank: &str, suit: &str) = "{rank} of {suit}", "{suit} {rank}";
    suited_hand(kind: &str, suit: &str) = "{kind}, {suit}", "{suit} {kind}";
    full_house(three: &str, two: &str) = "full house, {three} over {two}", "{three} {two} 葫蘆";
    two_pair(high: &str, low: &str) = "two pair, {high} and {low}", "{high} {low} 兩對";
    straight(low: &str, high: &str) = "straight, {low} to {high}", "{low} 到 {high} 順子";
    high_card(rank: &str) = "{rank} high", "{rank} 散牌";
    pair_of(ranks: &str) = "pair of {ranks}", "{ranks} 一對";
    three_of(ranks: &str) = "three {ranks}", "{ranks} 三條";
    four_of(ranks: &str) = "four {ranks}", "{ranks} 鐵枝";
    five_of(ranks: &str) = "five {ranks}", "{ranks} 五條";
    with_kicker(set: &str, kicker: &str) = "{set} + {kicker}", "{set}帶 {kicker}";
    or_better(ranks: &str) = "{ranks} or better", "{ranks} 以上一對";
    natural_royal = "natural royal flush", "純同花大順";
    these_pay(row: &str) = "{row} pay", "{row}才有獎";
    pays_start_at(row: &str) = "pays start at {row}", "{row}起才有獎";
    table_does_not_pay = "this table does not pay it", "這張賠率表沒有此獎項";
}
