//! Errors of the system and of parsers, in the reader's language.

use std::io::{Error, ErrorKind};

use serde::Deserialize;
use wuzi_net::Failure;
use wuzi_record::{ReadOptions, read_bytes};
use wuzi_text::{Language, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "rule")]
    _rule: Option<wuzi_rules::Rule>,
}

#[test]
fn system_errors_have_no_english_in_chinese() {
    use ErrorKind::*;
    let text = Text::new(Language::Chinese);
    let kinds = [NotFound, PermissionDenied, StorageFull, IsADirectory, AddrInUse, InvalidData, FileTooLarge, Other];
    let by_kind = kinds.map(|kind| Error::new(kind, "some English"));
    for error in by_kind.into_iter().chain((1..140).map(Error::from_raw_os_error)) {
        let failure = Failure::System(error.to_string());
        for sentence in [text.system_error(&error), text.failure(&failure), text.problem(&error.into())] {
            assert!(!sentence.contains(|c: char| c.is_ascii_alphabetic()), "{sentence}");
        }
    }
    assert_eq!(text.system_error(&NotFound.into()), "文件或文件夹不存在。");
    assert_eq!(text.problem(&Error::from(IsADirectory).into()), "无法读取文件（这是文件夹，不是文件）。");
    // Code 2 means "not found" on Unix and on Windows.
    assert_eq!(text.system_error_message(&Error::from_raw_os_error(2).to_string()), "文件或文件夹不存在。");
}

#[test]
fn english_quotes_what_it_has_no_words_for() {
    let text = Text::new(Language::English);
    assert_eq!(text.system_error(&Error::other("odd")), "The system said: odd");
    assert_eq!(text.parse_error("line 2: odd"), "It is damaged. Technical detail: line 2: odd");
}

#[test]
fn a_parsers_message_keeps_its_line_and_field_in_chinese() {
    let text = Text::new(Language::Chinese);
    for (json, cause) in [
        ("{\n}", "第 2 行：缺少字段“version”"),
        (r#"{"colour": 1}"#, "第 1 行：无法识别字段“colour”"),
        (r#"{"rule": "go"}"#, "第 1 行：无法识别取值“go”"),
        (r#"{"version": "one"}"#, "第 1 行：值的类型或范围不对"),
        (r#"{"version": 1"#, "第 1 行：内容不完整"),
        ("nonsense", "第 1 行：语法有误"),
    ] {
        let message = serde_json::from_str::<Stored>(json).unwrap_err().to_string();
        assert_eq!(text.parse_error(&message), format!("文件已损坏（{cause}）。"), "{message}");
    }
    for (source, cause) in
        [("version = 1\nversion = 1", "字段重复"), ("[version", "语法有误"), ("version = -1", "值的类型或范围不对")]
    {
        let message = format!("line 7: {}", toml::from_str::<Stored>(source).unwrap_err().message());
        assert_eq!(text.parse_error(&message), format!("文件已损坏（第 7 行：{cause}）。"), "{message}");
    }
    assert_eq!(text.parse_error("[watch]: Renju is played on 15×15"), "文件已损坏（内容无效）。");
}

#[test]
fn broken_xml_and_gzip_have_no_english_in_chinese() {
    let text = Text::new(Language::Chinese);
    for bytes in [&b"<database><!x><games></games></database>"[..], b"\x1f\x8b\x08\0\0\0\0\0\0\0\xff\xff\xff"] {
        let sentence = text.problem(&read_bytes(bytes, "", &ReadOptions::default()).unwrap_err());
        assert!(!sentence.contains(|c: char| c.is_ascii_lowercase()), "{sentence}");
    }
}
