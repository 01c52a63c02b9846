//! Draws a yearly series as a PNG.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::Range;
use std::sync::LazyLock;

use plotters::prelude::*;
use plotters::style::register_font;

use super::present::text::figure;
use crate::language::Language;
use crate::text::shorten;

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 675;
const MARGIN: u32 = 36;
const HEADER_HEIGHT: u32 = 130;
const LABEL_SIZE: u32 = 32;

const INK: RGBColor = RGBColor(0x1f, 0x24, 0x2e);
const MUTED: RGBColor = RGBColor(0x59, 0x61, 0x6e);
const GRID: RGBColor = RGBColor(0xe1, 0xe4, 0xe9);
const LINE: RGBColor = RGBColor(0x1d, 0x5f, 0xb0);

/// Bundled, since a headless machine may have no fonts at all.
const FONT: &str = "DejaVu Sans";
static FONT_IS_READY: LazyLock<bool> = LazyLock::new(|| {
    let bytes = include_bytes!("../../assets/DejaVuSans.ttf");
    register_font(FONT, FontStyle::Normal, bytes).is_ok()
});

pub struct Chart<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Finite values, by year.
    pub points: &'a BTreeMap<i32, f64>,
    pub language: Language,
}

impl Chart<'_> {
    pub fn png(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        if !*FONT_IS_READY {
            return Err("the bundled font cannot be read".into());
        }
        let mut pixels = vec![u8::MAX; (WIDTH * HEIGHT * 3) as usize];
        self.draw(&mut pixels)?;

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH, HEIGHT);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Default);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn draw(&self, pixels: &mut [u8]) -> Result<(), Box<dyn Error>> {
        let canvas = BitMapBackend::with_buffer(pixels, (WIDTH, HEIGHT)).into_drawing_area();
        let (header, body) = canvas.split_vertically(HEADER_HEIGHT);
        let style = |size: u32, colour| (FONT, size).into_font().color(colour);
        let left = MARGIN as i32;
        header.draw_text(&shorten(self.title, 50), &style(44, &INK), (left, 34))?;
        header.draw_text(&shorten(self.subtitle, 76), &style(28, &MUTED), (left, 86))?;

        let labels = style(LABEL_SIZE, &MUTED);
        let values = self.value_axis();
        let label = |value: &f64| figure(*value, self.language);
        let mut label_width = canvas.estimate_text_size("0.00", &labels)?.0;
        for end in [values.start, values.end] {
            label_width =
                label_width.max(canvas.estimate_text_size(&label(&end.round()), &labels)?.0);
        }
        let mut plot = ChartBuilder::on(&body)
            .margin(MARGIN / 2)
            .margin_left(MARGIN)
            .margin_right(MARGIN + LABEL_SIZE / 2)
            .x_label_area_size(LABEL_SIZE * 2)
            .y_label_area_size(label_width + LABEL_SIZE)
            .build_cartesian_2d(self.year_axis().ok_or("there is nothing to draw")?, values)?;
        plot.configure_mesh()
            .disable_x_mesh()
            .set_all_tick_mark_size(8)
            // `max_light_lines(0)` overflows on an axis of integers.
            .light_line_style(TRANSPARENT)
            .bold_line_style(GRID)
            .axis_style(MUTED)
            .label_style(labels)
            .x_labels(8)
            .y_labels(6)
            .y_label_formatter(&label)
            .draw()?;

        let points: Vec<_> = self.points.iter().map(|(&x, &y)| (x, y)).collect();
        for run in unbroken_runs(&points) {
            plot.draw_series(LineSeries::new(run.iter().copied(), LINE.stroke_width(3)))?;
        }
        // A year with a gap on each side has no line, so every year gets a dot, large if they are
        // few.
        let radius = if points.len() > 40 { 5 } else { 9 };
        plot.draw_series(points.iter().map(|&at| Circle::new(at, radius, LINE.filled())))?;
        Ok(canvas.present()?)
    }

    fn year_axis(&self) -> Option<Range<i32>> {
        let (first, _) = self.points.first_key_value()?;
        let (last, _) = self.points.last_key_value()?;
        Some(first - 1..last + 1)
    }

    /// It takes in zero, so that a small change looks small.
    fn value_axis(&self) -> Range<f64> {
        let values = self.points.values().copied();
        // An axis that is any shorter would count half priests.
        let least_top = if values.clone().all(|value| value.fract() == 0.0) { 5.0 } else { 1.0 };
        let low = values.clone().fold(0.0, f64::min);
        let high = values.fold(least_top, f64::max);
        low * 1.08..high * 1.08
    }
}

/// A line across a gap would show figures that nobody reported.
fn unbroken_runs(points: &[(i32, f64)]) -> impl Iterator<Item = &[(i32, f64)]> {
    points.chunk_by(|(year, _), (next, _)| year + 1 == *next)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of the picture's columns hold some of the line's colour.
    fn inked_columns(points: &[(i32, f64)]) -> usize {
        let chart = Chart {
            title: "Linh mục",
            subtitle: "Łódź",
            points: &points.iter().copied().collect(),
            language: Language::En,
        };
        let bytes = chart.png().unwrap();
        let mut reader = png::Decoder::new(&bytes[..]).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).unwrap();

        let mut inked = [false; WIDTH as usize];
        for (index, pixel) in pixels.chunks(3).enumerate() {
            inked[index % WIDTH as usize] |= pixel == [LINE.0, LINE.1, LINE.2];
        }
        inked.iter().filter(|&&is_inked| is_inked).count()
    }

    #[test]
    fn only_neighbouring_years_are_joined() {
        assert!(inked_columns(&[(2000, 5.0), (2001, 6.0)]) > 300);
        assert!(inked_columns(&[(2000, 5.0), (2002, 6.0)]) < 45);
    }

    #[test]
    fn a_lone_point_shows_whatever_its_value() {
        for value in [0.0, -3.5, 9e14] {
            assert!(inked_columns(&[(1950, value)]) > 5, "{value}");
        }
    }
}
