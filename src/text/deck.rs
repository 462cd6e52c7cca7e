//! Findings about a deck of pictures, and the part of Settings that changes the deck.

use super::{Count, Lang, capital};
use crate::art::{Broken, DeckError, Problem, Slot, limits};

impl Lang {
    pub fn slot(self, slot: Slot) -> String {
        slot.card().map_or(self.card_back().to_owned(), |card| self.card(card))
    }

    pub fn deck_error(self, error: &DeckError) -> String {
        match error {
            DeckError::Unreadable(cause) => self.deck_unreadable(cause),
            DeckError::NotFound => self.deck_not_found().to_owned(),
            DeckError::NotAFolderOrZip => self.not_a_deck().to_owned(),
            DeckError::TooManyFiles => self.too_many_files(Count::of(limits::FILES)),
            DeckError::TooDeep => self.too_deep(limits::DEPTH),
            DeckError::ZipTooLarge => self.zip_too_large(Count::of(limits::ZIP_BYTES >> 20)),
            DeckError::NoCards => self.no_cards().to_owned(),
            DeckError::AllBroken(file, why) => self.all_broken(&self.labelled(file, &self.broken(why))),
            DeckError::BareNumbers(file) => self.bare_numbers(file),
            DeckError::UnclearRanks(file) => self.unclear_ranks(file),
            DeckError::UnclearSuits(file) => self.unclear_suits(file),
            DeckError::TwoReadings(file, one, other) => self.two_readings(file, &self.card(*one), &self.card(*other)),
        }
    }

    fn broken(self, broken: &Broken) -> String {
        match broken {
            Broken::NotAPicture => self.not_a_picture().to_owned(),
            Broken::TooManyBytes(limit) => self.too_many_bytes(limit >> 20),
            Broken::TooManyPixels => self.too_many_pixels(limits::PIXELS / 1_000_000),
            Broken::TooNested => self.too_nested(limits::SVG_DEPTH),
            Broken::Blank => self.blank_picture().to_owned(),
            Broken::CutShort => self.cut_short().to_owned(),
            Broken::Damaged(cause) => self.damaged_picture(cause),
        }
    }

    pub fn problem(self, problem: &Problem) -> String {
        match problem {
            Problem::Missing { slot, own_name: true } => self.missing_file(&slot.file_name(), &self.slot(*slot)),
            Problem::Missing { slot, own_name: false } => {
                let name = self.slot(*slot);
                self.missing_picture(&slot.card().map_or(name.clone(), |card| self.with_note(&name, &card.to_string())))
            }
            Problem::Broken { slot, file, why } => {
                capital(&self.broken_file(file, &self.slot(*slot), &self.broken(why)))
            }
        }
    }
}

messages! {
    card_back = "back", "牌背";
    deck_not_found = "there is no such folder or file", "找不到這個資料夾或檔案";
    deck_unreadable(cause: &str) = "it can't be read ({cause})", "無法讀取（{cause}）";
    not_a_deck = "it is neither a folder nor a zip file", "這不是資料夾，也不是 zip 檔";
    too_many_files(limit: Count) = "it holds more than {limit} files; choose the deck's own folder", "裡面超過 {limit} 個檔案，請選擇牌組所在的資料夾";
    too_deep(limit: usize) = "its folders go more than {limit} deep; choose the deck's own folder", "資料夾超過 {limit} 層，請選擇牌組所在的資料夾";
    zip_too_large(mib: Count) = "it unpacks to more than {mib} MiB", "解壓縮後超過 {mib} MiB";
    no_cards =
        "no picture in it is named like a card (ace_of_spades, AS, 黑桃A or g3)",
        "裡面沒有以牌命名的圖片（例如 黑桃A、AS、ace_of_spades 或 g3）";
    all_broken(first: &str) = "none of its pictures can be used ({first})", "裡面沒有可用的圖片（{first}）";
    bare_numbers(file: &str) =
        "its pictures are only numbered ({file}), and the order differs from program to program; name each by rank and suit, like AS or ace_of_spades",
        "圖片只有編號（{file}），而各程式的順序都不同；請用點數和花色命名，例如 黑桃A 或 AS";
    unclear_ranks(file: &str) =
        "the numbers in names like {file} are ambiguous: they could stand for different ranks; use 1 to 13, or A, J, Q and K",
        "{file} 這類檔名的數字可能代表不同的點數；請用 1 到 13，或 A、J、Q、K";
    unclear_suits(file: &str) =
        "the suit letters in names like {file} are ambiguous; use C, D, H and S, or the suits' names",
        "看不出 {file} 這類檔名的花色字母；請用 C、D、H、S 或花色名稱";
    two_readings(file: &str, one: &str, other: &str) =
        "{file} is ambiguous: it could be the {one} or the {other}; leave one rank and one suit in each name",
        "{file} 可能是{one}，也可能是{other}；每個檔名請只留一個點數和一個花色";

    not_a_picture = "it is not a JPEG, PNG, GIF, BMP, WebP or SVG picture", "不是 JPEG、PNG、GIF、BMP、WebP 或 SVG 圖片";
    too_many_bytes(mib: u64) = "it is over the limit of {mib} MiB", "超過 {mib} MiB 的上限";
    too_many_pixels(millions: u64) = "it is over the limit of {millions} million pixels", "超過 {millions} 百萬像素的上限";
    too_nested(levels: usize) = "it is nested over the limit of {levels} levels", "巢狀結構超過 {levels} 層的上限";
    blank_picture = "it is wholly transparent", "整張都是透明的";
    cut_short = "it is cut short", "檔案不完整";
    damaged_picture(cause: &str) = "it is damaged ({cause})", "檔案已損壞（{cause}）";
    missing_file(file: &str, card: &str) = "The {card}, {file}, is missing", "缺少 {file}（{card}）";
    missing_picture(card: &str) = "The {card} is missing", "缺少{card}的圖片";
    broken_file(file: &str, card: &str, why: &str) = "can't use {file} for the {card}: {why}", "{card}的圖片 {file} 無法使用：{why}";

    deck_heading = "Cards", "牌組";
    deck_refused(path: &str, why: &str) = "Can't use the deck {path}: {why}.", "無法使用牌組 {path}：{why}。";
    stands_in(first: &str) = "{first}. A stand-in is shown.", "{first}。暫以其他圖片代替。";
    stand_ins(first: &str, more: usize) = "{first}; {more} more in Settings.", "{first}；另有 {more} 項，請見「設定」。";
    deck_in_use = "In use", "使用中";
    deck_before = "Before", "更換前";
    deck_built_in = "Built-in deck", "內建牌組";
    deck_four_colours = "Built-in, four colours", "內建四色牌組";
    deck_choose_folder = "Choose a folder…", "選擇資料夾…";
    deck_choose_zip = "Choose a zip…", "選擇 zip 檔…";
    deck_path = "Path of a deck", "牌組路徑";
    deck_path_hint = "or type the path of a folder or zip", "或輸入資料夾或 zip 檔的路徑";
    deck_load = "Load", "載入";
    deck_open_folder = "Open the deck folder", "開啟牌組資料夾";
    deck_folder_is(path: &str) = "A deck put into {path} is used from then on.", "把牌組放進 {path} 就會自動套用。";
    deck_advice =
        "Any downloaded deck works as it is. You can also drop its folder or zip on this window.",
        "下載的牌組不必改名就能用，也可以把資料夾或 zip 檔拖進這個視窗。";
    deck_advice_zip = "The zip of any downloaded deck works as it is.", "下載的牌組 zip 檔不必改名就能用。";
    deck_loading = "Loading the deck…", "正在載入牌組…";
    deck_go_back = "Go back to this deck", "換回這副牌";
    deck_backs = "Back", "牌背";
    deck_sheet(name: &str) = "All cards of {name}", "{name}的所有牌";
    no_dialog =
        "No file was chosen. If no dialog opened, type the path or drop the file on this window.",
        "沒有選擇檔案。如果對話框沒有出現，請輸入路徑，或把檔案拖進這個視窗。";
}
