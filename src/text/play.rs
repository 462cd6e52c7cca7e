//! The Play screen, its help, the settings and the window around them.

use super::Count;

messages! {
    tab_play = "Play", "遊戲";
    tab_settings = "Settings", "設定";
    help = "Help", "說明";
    close = "Close", "關閉";
    cancel = "Cancel", "取消";
    dismiss = "Dismiss", "知道了";
    other_language = "中文", "English";

    deal = "Deal", "發牌";
    draw = "Draw", "換牌確定";
    bet = "Bet", "押注";
    bet_lower = "Lower the bet", "減少押注";
    bet_raise = "Raise the bet", "增加押注";
    bet_max = "Max", "最高";
    credits = "Credits", "分數";
    face_down_card(place: usize) = "Card {place}, face down", "第 {place} 張，蓋牌";
    replace = "Replace", "換掉";
    held = "Held", "保留";
    wild_mark = "wild", "百搭";
    suggested = "suggested", "建議保留";
    keep_this = "Keep", "建議保留";
    pay_row(row: &str, win: Count) = "{row} pays {win}", "{row}賠 {win}";
    your_hand = "your hand", "目前的牌型";

    welcome = "Five cards, one draw", "五張牌，換一次";
    press_deal = "Set your bet and press Deal.", "設定押注，然後按「發牌」。";
    deal_again = "Press Deal for the next round.", "按「發牌」開始下一局。";
    mark_to_replace = "Click the cards you want to replace, then press Draw.", "點一下想換掉的牌，再按「換牌確定」。";
    mark_to_hold = "Click the cards you want to hold, then press Draw.", "點一下想保留的牌，再按「換牌確定」。";
    draw_one = "Press Draw to replace 1 card.", "按「換牌確定」換掉 1 張牌。";
    draw_several(count: usize) = "Press Draw to replace {count} cards.", "按「換牌確定」換掉 {count} 張牌。";
    draw_none = "Press Draw to keep all five.", "按「換牌確定」保留全部五張。";
    you_win(hand: &str, win: Count) = "{hand} — you win {win}", "{hand}，贏得 {win} 分";
    bet_back(hand: &str, win: Count) = "{hand} — you get your {win} back", "{hand}，拿回 {win} 分";
    no_win(hand: &str) = "{hand} — no win", "{hand}，沒中獎";
    out_of_credits(credits: Count) = "You are out of credits. Start afresh with {credits}?", "分數用完了。要以 {credits} 分重新開始嗎？";
    start_afresh = "Start afresh", "重新開始";
    key_summary = "1–5 mark a card   ·   Space deals and draws   ·   ↑ ↓ change the bet   ·   H hint", "1–5 選牌   ·   空白鍵 發牌／換牌   ·   ↑ ↓ 調整押注   ·   H 提示";

    how_to_play = "How to play", "怎麼玩";
    rule_deal = "Set a bet and press Deal. The bet leaves your credits, and you get five cards.", "設定押注後按「發牌」。押注會從分數扣除，你會拿到五張牌。";
    rule_mark = "Click the cards you don't want, to turn them face down. Click again to keep one.", "點一下不要的牌把它蓋起來，再點一下就翻回來保留。";
    rule_hold = "Click the cards you want to hold. Click again to let one go.", "點一下想保留的牌，再點一下就取消。";
    rule_draw =
        "Press Draw. The cards you gave up are replaced, and your hand is paid by the table. A pay of 1 gives your bet back.",
        "按「換牌確定」換掉不要的牌，再依賠率表得分。賠率 1 表示拿回押注。";
    rule_wild(which: &str) = "{which}: a wild card stands for whichever card pays best.", "{which}：百搭牌可以當成最有利的任何一張牌。";
    rule_play_money =
        "Credits are play money. The two classic games pay out more than they take, so a careful player wins in the long run; a real machine seldom allows that.",
        "分數只是遊戲幣。兩種經典梭哈賠的比收的多，好好玩長期會贏；真正的機台很少這麼大方。";
    hands_heading = "Hands", "牌型";
    keys_heading = "Keys", "按鍵";
    key_space = "Space, Enter", "空白鍵、Enter";
    keys_mark = "Mark a card", "選牌";
    keys_deal = "Deal or draw", "發牌或換牌";
    keys_bet = "Change the bet", "調整押注";
    keys_move = "Move between controls", "在各按鈕之間移動";
    keys_help = "This help", "這份說明";

    language = "Language", "語言";
    animation = "Animation", "動畫";
    pace_leisurely = "Leisurely", "悠閒";
    pace_normal = "Normal", "標準";
    pace_quick = "Quick", "快速";
    pace_instant = "Instant (off)", "立即（關閉）";
    a_click = "A click", "點牌時";
    click_replaces = "Turns a card face down", "蓋牌換掉";
    click_holds = "Holds a card, as in a casino", "保留（賭場習慣）";

    no_display =
        "Suoha needs a desktop, but there is no display. Start it from a graphical session, or install an X11 or Wayland desktop (on a server: xvfb).",
        "梭哈需要桌面環境，但找不到顯示器。請在圖形介面下啟動，或安裝 X11 或 Wayland 桌面（伺服器可安裝 xvfb）。";
    no_opengl =
        "Suoha needs OpenGL 2.0 or newer. Install your graphics card's driver (on Debian or Ubuntu: libgl1, libglx-mesa0 and libgl1-mesa-dri).",
        "梭哈需要 OpenGL 2.0 以上。請安裝顯示卡驅動程式（Debian 或 Ubuntu：libgl1、libglx-mesa0 和 libgl1-mesa-dri）。";
    no_library(library: &str, package: &str) =
        "Suoha needs the system library {library}. Install it (on Debian or Ubuntu: {package}).",
        "梭哈需要系統函式庫 {library}，請先安裝（Debian 或 Ubuntu：{package}）。";
    stopped(cause: &str) = "Suoha had to stop: {cause}", "梭哈無法繼續執行：{cause}";
}

#[cfg(target_family = "wasm")]
messages! {
    no_webgl = "Suoha needs WebGL. Switch it on, or try another browser.", "梭哈需要 WebGL，請開啟它或改用其他瀏覽器。";
}
