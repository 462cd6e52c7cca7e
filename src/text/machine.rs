//! Several hands, doubling up and sound.

use super::Count;

messages! {
    hands_button(hands: u8) = "Hands: {hands}", "手數：{hands}";
    keys_hands = "Change the number of hands", "切換手數";
    hands_win(winners: usize, hands: u8, win: Count) = "{winners} of {hands} hands win — you get {win}", "{hands} 手中有 {winners} 手中獎，得到 {win} 分";
    no_hand_wins(hands: u8) = "None of the {hands} hands wins", "{hands} 手都沒中獎";
    bet_in_all(stake: Count) = "Bet for each hand ({stake} in all)", "每手押注（共 {stake} 分）";
    hand_number(number: usize) = "Hand {number}", "第 {number} 手";

    doubling = "Doubling up", "比倍";
    doubling_offered = "Offer it after a win", "中獎後可以比倍";
    doubling_off = "Never offer it", "不比倍";
    double_up = "Double up", "比倍";
    keys_double = "Double up; then small or big", "比倍；接著押小或押大";
    small_guess = "Small: A–6", "小：A–6";
    big_guess = "Big: 8–K", "大：8–K";
    double_stake(stake: Count, prize: Count) = "Stake your {stake} to make it {prize}?", "要用 {stake} 分搏 {prize} 分嗎？";
    double_odds =
        "24 cards in 52 double it, 24 lose it, and a 7 is a tie. Press Deal to keep it.",
        "52 張牌中 24 張加倍、24 張歸零，開出 7 不變。想收下就按「發牌」繼續。";
    double_won(card: &str, win: Count) = "{card} — right! Your win is {win}", "{card}，猜中了！獎金變成 {win} 分";
    double_even(card: &str, win: Count) = "{card} — your win stays {win}", "{card}，獎金維持 {win} 分";
    double_lost(card: &str) = "{card} — the win is lost", "{card}，獎金沒了";
    double_card = "The card to guess, face down", "要猜的牌，蓋牌";
    double_keys = "S small   ·   B big   ·   Space keeps the win and deals", "S 押小   ·   B 押大   ·   空白鍵 得分並發牌";

    sound = "Sound", "音效";
    volume_muted = "Muted", "靜音";
    volume_quiet = "Quiet", "小聲";
    volume_medium = "Medium", "適中";
    volume_loud = "Loud", "大聲";
    keys_mute = "Turn the sound off or on", "關閉或開啟音效";
    sound_off = "Sound is off. Press M to turn it on.", "音效已關閉，按 M 開啟。";
    sound_on = "Sound is on.", "音效已開啟。";
}
