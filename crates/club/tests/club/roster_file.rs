use wuzi_club::{BadRoster, read_roster, write_csv};

fn names(text: &str) -> Result<String, BadRoster> {
    Ok(read_roster(text)?.into_iter().map(|row| row.name).collect::<Vec<_>>().join("|"))
}

#[test]
fn lists_read_as_spreadsheets_save_them() {
    for (text, expected) in [
        ("Ann\nBo", "Ann|Bo"),
        ("Name\r\nAnn\r\n\r\n Bo \r\n\u{1a}", "Ann|Bo"),
        ("1,Ann\r2,Bo\r", "Ann|Bo"),
        ("Name\nLi, Ming\n\"Wu, Bo\"", "Li, Ming|Wu, Bo"),
        ("sep=;\nClass;Name (required);\n4a;Li, Ming;\n;;\n4b;Bo;", "Li, Ming|Bo"),
        ("Students,,\nNo.,Student name,Class\n1,Ann,4a\n2,,\n", "Ann"),
        ("Last name\tFirst name\nSmith\tAnn\n李\t明", "Ann Smith|李明"),
        ("Name;Vorname\nMüller;Jan", "Jan Müller"),
        ("姓名（必填）,班级\nZoe\u{308}\u{a0}Li,4a", "Zoë Li"),
        ("四年级二班花名册,,\n序号,姓 名,性别\n1,张　伟,男\n2,欧阳 小明,男", "张伟|欧阳 小明"),
        ("name,note\nAnn,\"two\nlines\"\n\"O\"\"Neil\",", "Ann|O\"Neil"),
    ] {
        assert_eq!(names(text).as_deref(), Ok(expected), "{text}");
    }
    let rows = read_roster("PIN;Name;Rating\n0042;Ann;1.250\n;Bo;980,00\n７;Cy;").unwrap();
    let details: Vec<_> = rows.iter().map(|row| (row.pin.as_deref(), row.rating)).collect();
    assert_eq!(details, [(Some("0042"), Some(1250)), (None, Some(980)), (Some("7"), None)]);
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, expected) in [
        ("", BadRoster::Empty),
        ("Name,Class\n", BadRoster::Empty),
        ("PK\u{3}\u{4}\u{14}\0", BadRoster::NotText),
        ("Ann,Smith\nBo,Li", BadRoster::NoHeading),
        ("Name\n\"Ann\nBo\nCy", BadRoster::OpenQuote(2)),
        ("Name,Rating\nAnn,1000\n,900", BadRoster::NoName(3)),
        ("Name,Rating\nAnn,3 dan", BadRoster::Rating(2)),
        ("Name,Rating\nAnn,12.5", BadRoster::Rating(2)),
        (&"Ann\n".repeat(501), BadRoster::TooLong),
    ] {
        assert_eq!(names(text), Err(expected), "{text}");
    }
}

#[test]
fn a_name_is_never_a_formula_and_reads_back() {
    let rows =
        ["Name", "=1+1", "+Bo", "-x", "@SUM(A1)", "＝张", "Li, \"M\"", "'t Hart"].map(|name| vec![name.to_owned()]);
    let text = String::from_utf8(write_csv(&rows)).unwrap();
    assert_eq!(text, "Name\n'=1+1\n'+Bo\n'-x\n'@SUM(A1)\n'＝张\n\"Li, \"\"M\"\"\"\n't Hart\n");
    assert_eq!(names(&text).unwrap(), rows[1..].concat().join("|"));
}
