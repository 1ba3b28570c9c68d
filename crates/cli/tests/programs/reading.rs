//! Other programs' files, links and lists of stones, as files, arguments and standard input.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use crate::support::{assert_fails, command, run};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/records")
}

fn assert_wins(printed: &str, source: &str) {
    assert!(printed.starts_with("win g8") || printed.starts_with("win k8"), "{source}: {printed}");
}

#[test]
fn a_position_is_solved_from_a_file_from_standard_input_and_from_an_argument() {
    let folder = fixtures();
    for name in [
        "colour_lists.txt",
        "colour_lists_zh.txt",
        "braces_code.txt",
        "slash_code.txt",
        "tool_link_setup.txt",
        "note_setup.txt",
        "puzzle_lists.json",
        "puzzle_side.json",
        "diagram_ascii.txt",
        "diagram_box.txt",
        "diagram_with_answer.txt",
    ] {
        assert_wins(&run(&folder, &format!("solve --rule renju --vcf {name}")).unwrap().out, name);
        let piped =
            command(&folder, "solve --rule renju --vcf -").stdin(File::open(folder.join(name)).unwrap()).output();
        assert_wins(str::from_utf8(&piped.unwrap().stdout).unwrap(), name);
        if let Ok(text) = fs::read_to_string(folder.join(name)) {
            let given = command(&folder, "solve --rule renju --vcf").arg(text.trim()).output().unwrap();
            assert_wins(str::from_utf8(&given.stdout).unwrap(), name);
        }
    }
}

#[test]
fn a_link_is_a_record_and_a_missing_file_is_not() {
    for link in ["https://www.gomocalc.com/#/h8i9j7", "gomocalc.com/#/h8i9j7", "renjuportal.com/board?mvs=778698"] {
        assert_eq!(run(&fixtures(), &format!("convert {link} --to moves")).unwrap().out, "h8i9j7\n");
    }
    assert_fails(&fixtures(), "convert https://example.org/game.sgf", "does not open links");
    assert_fails(&fixtures(), "convert h8,i8/h9.sgf", "os error");
    assert_fails(&fixtures(), "solve h8,i8,j8;h10,i11,g5 --rule renju", "split at \"j8;h10\"");
    assert_fails(&fixtures(), "convert wide100k.sgf.gz", "over the limit of 1000 variations");
}

#[test]
fn a_championship_record_is_written() {
    let printed = run(&fixtures(), "convert yixin_edge.sav --to ccgc").unwrap();
    assert_eq!(printed.out, "{[C5][][][][][];B(H,8);W(A,9);B(J,7)}\n");
}

#[test]
fn the_encoding_can_be_named() {
    assert!(run(&fixtures(), "convert cp1251.sgf --encoding koi8-r").unwrap().out.contains("PB[хбюмнб]"));
    assert_fails(&fixtures(), "solve diagram_box.txt --rule renju --encoding gbk", "another encoding");
}

#[test]
fn review_says_which_rule_it_assumed() {
    assert!(run(&fixtures(), "review h8").unwrap().error.contains("names no rule, so freestyle is assumed"));
    assert_eq!(run(&fixtures(), "review h8 --rule standard").unwrap().error, "");
    assert_eq!(run(&fixtures(), "review (;RU[renju];B[hh])").unwrap().error, "");
}
