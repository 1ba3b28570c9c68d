use resvg::{tiny_skia::Pixmap, usvg::roxmltree};
use wuzi_diagram::{Paper, Style, gif, pdf, png, svg};
use wuzi_record::{Record, read_pasted};
use wuzi_text::{Language, Text};

fn record(text: &str) -> Record {
    read_pasted(text).unwrap().into_record(0).unwrap()
}

/// A 15×15 board at half size, whose lines are 20 pixels apart from (15, 15).
fn bare() -> Style {
    let mut style = Style::default();
    (style.numbers, style.coordinates, style.pixels) = (false, false, 310);
    style
}

#[test]
fn stones_lie_on_their_points() {
    let record = record("a15 o15 h8");
    let picture = Pixmap::decode_png(&png(&record, record.end(), &bare()).unwrap()).unwrap();
    let blue = |x, y| picture.pixel(x, y).unwrap().blue();
    assert!(blue(18, 18) < 60 && blue(298, 18) > 200 && (90..160).contains(&blue(19, 291)));
}

#[test]
fn a_label_stays_text() {
    let record = record("(;LB[aa:<g/>&][bb:\u{1}五])");
    let drawn = svg(&record, Record::ROOT, &bare());
    let document = roxmltree::Document::parse(&drawn).unwrap();
    let texts = document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    assert_eq!(texts.map(str::trim).collect::<String>(), "<g/>&五");
}

#[test]
fn a_gif_has_a_frame_for_each_stone_and_redraws_only_around_it() {
    let record = record("h8 i9 pass h9");
    let bytes = gif(&record, record.end(), &bare()).unwrap();
    let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect::<Vec<_>>();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [70, 70, 70, 300]);
    assert!(frames[0].width == 310 && frames[1].width < 30 && (140..150).contains(&frames[1].left));
}

#[test]
fn a_long_comment_is_wrapped_onto_more_pages() {
    let pages = |words: usize, paper| {
        let record = record(&format!("(;PB[<a> & b];B[hh]C[{}])", "threatening ".repeat(words)));
        let bytes = pdf(&record, record.end(), paper, &Text::new(Language::English)).unwrap();
        let text = String::from_utf8_lossy(&bytes).replace(' ', "");
        (text.matches("/MediaBox").count(), text.contains("/MediaBox[00612792]"))
    };
    assert_eq!([pages(20, Paper::A4), pages(150, Paper::Letter)], [(1, false), (2, true)]);
}

/// `scripts/test` installs Noto's Chinese fonts, both sans and serif.
#[cfg(target_os = "linux")]
#[test]
fn digits_between_chinese_words_have_no_serifs() {
    let record = record("h8");
    let bytes = pdf(&record, record.end(), Paper::A4, &Text::new(Language::Chinese)).unwrap();
    let has_font = |name: &str| bytes.windows(name.len()).any(|window| window == name.as_bytes());
    assert!(has_font("Inter") && !has_font("Serif"));
}

#[test]
fn a_book_diagram_is_black_and_white_cropped_captioned_and_numbered_from_a_move() {
    let record = wuzi_record::read_pasted("a1 b2 c2 c3").unwrap().into_record(0).unwrap();
    let mut style = Style::default();
    (style.monochrome, style.is_cropped, style.first_numbered, style.caption) = (true, true, 3, "Dia. 1 <b>".into());
    let svg = wuzi_diagram::svg(&record, record.end(), &style);
    let body = svg.split_once("</defs>").unwrap().1;
    assert!(body.split('#').skip(1).all(|color| color.starts_with("000\"") || color.starts_with("fff\"")), "{body}");
    assert!(body.contains(">G<") && !body.contains(">H<") && body.contains(">Dia. 1 &lt;b&gt;<"));
    let on_stones = |number| {
        body.lines().filter(|line| line.contains("weight=\"600\"") && line.contains(&format!(">{number}<"))).count()
    };
    assert_eq!([1, 2, 3].map(on_stones), [1, 1, 0]);
}
