//! Colours, fonts and scale.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Mesh, Painter, Rect, Stroke,
    TextStyle, Theme, vec2,
};

pub const NIGHT: Color32 = Color32::from_rgb(6, 14, 40);
pub const TABLE: Color32 = Color32::from_rgb(16, 42, 104);
pub const PANEL: Color32 = Color32::from_rgb(10, 24, 64);
pub const RAISED: Color32 = Color32::from_rgb(32, 60, 128);
pub const LINE: Color32 = Color32::from_rgb(54, 82, 148);
pub const TEXT: Color32 = Color32::from_rgb(240, 244, 252);
pub const DIM: Color32 = Color32::from_rgb(164, 182, 220);
pub const GOLD: Color32 = Color32::from_rgb(250, 202, 84);
pub const ALERT: Color32 = Color32::from_rgb(255, 158, 142);

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The fonts are built in, so the game is legible on a machine that has none.
fn fonts() -> FontDefinitions {
    let chinese: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/chinese.ttf"));
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [("plain", ttf_noto_sans::REGULAR), ("bold", ttf_noto_sans::BOLD), ("chinese", chinese)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(data)));
    }
    for (family, first) in
        [(FontFamily::Proportional, "plain"), (FontFamily::Monospace, "plain"), (bold(1.0).family, "bold")]
    {
        fonts.families.insert(family, vec![first.to_owned(), "chinese".to_owned()]);
    }
    fonts
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, 12.0),
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Monospace, 14.0),
        ];
        style.text_styles.extend(sizes.map(|(style, size)| (style, plain(size))));
        style.text_styles.insert(TextStyle::Heading, bold(18.0));
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.button_padding = vec2(12.0, 4.0);
        style.spacing.interact_size.y = 28.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.scroll.foreground_color = true;
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
        visuals.faint_bg_color = Color32::from_white_alpha(7);
        visuals.weak_text_color = Some(DIM);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.window_corner_radius = CornerRadius::same(12);
        visuals.selection.bg_fill = GOLD;
        visuals.selection.stroke = Stroke::new(1.0, NIGHT);
        visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
        // A blinking cursor would keep the processor awake.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, LINE)),
            (&mut widgets.inactive, RAISED, Stroke::new(1.0, LINE)),
            (&mut widgets.hovered, LINE, Stroke::new(1.0, DIM)),
            // This is also how the keyboard's focus is shown.
            (&mut widgets.active, LINE, Stroke::new(2.0, TEXT)),
            (&mut widgets.open, LINE, Stroke::new(1.0, DIM)),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
            (widget.fg_stroke, widget.corner_radius, widget.expansion) =
                (Stroke::new(1.5, TEXT), CornerRadius::same(6), 0.0);
        }
    });
}

/// Buttons are narrower, so that a row of them fits, and taller, for a finger.
pub fn fit_to_phone(spacing: &mut egui::Spacing) {
    (spacing.item_spacing.x, spacing.button_padding.x, spacing.interact_size.y) = (6.0, 8.0, 32.0);
}

/// Enlarges everything with the window, so that one layout serves from 800×560 to 4K.
pub fn zoom_to_fit(ctx: &Context) {
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    // Everything shrinks only for a phone that is very narrow, or on its side.
    let least = if size.x > 1.4 * size.y { size.y / 520.0 } else { size.x / 360.0 }.clamp(0.5, 1.0);
    // In steps, since each new scale redraws the fonts.
    let zoom = ((size.x / 860.0).min(size.y / 600.0).max(least) * 20.0 + 0.05).floor() / 20.0;
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}

/// The table: lit in the middle, dark at the edges.
pub fn paint_table(painter: &Painter, rect: Rect) {
    const STEPS: u32 = 16;
    let mut mesh = Mesh::default();
    for (row, column) in (0..=STEPS).flat_map(|row| (0..=STEPS).map(move |column| (row, column))) {
        let at = vec2(column as f32, row as f32) / STEPS as f32;
        let shade = (((at - vec2(0.5, 0.56)) * vec2(1.0, 1.25)).length_sq() * 1.7).min(1.0);
        mesh.colored_vertex(rect.lerp_inside(at), TABLE.lerp_to_gamma(NIGHT, shade));
        if row < STEPS && column < STEPS {
            let corner = row * (STEPS + 1) + column;
            mesh.add_triangle(corner, corner + 1, corner + STEPS + 1);
            mesh.add_triangle(corner + 1, corner + STEPS + 1, corner + STEPS + 2);
        }
    }
    painter.add(mesh);
}
