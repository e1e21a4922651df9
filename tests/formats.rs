//! Puzzles as people and programs write them, and as they go wrong.

use ninefold::formats::{Boxed, Format, Record, read};
use ninefold::grid::{Cell, Grid};

const PUZZLE: &str =
    ".8...4........3..5..5.....7..2..........7...64....1.3................14...725....";
const SOLUTION: &str =
    "789564321624713985315982467972635814831479256456821739293146578568397142147258693";
const OTHER: &str =
    "6..13..8.2.1.6...4.7.8.9.1.3.2...7.1.9.3.7.4.7.4...8.9.2.7.3.6.8...5.1.2.1..82..7";

/// The givens of each record, or its error.
fn outcomes(text: impl AsRef<[u8]>) -> Vec<String> {
    read(text.as_ref())
        .map(|it| it.map_or_else(|error| error.to_string(), |record| record.write(Format::Line)))
        .collect()
}

fn only(text: &str) -> Record {
    let records: Vec<_> = read(text.as_bytes()).collect();
    assert_eq!(records.len(), 1, "{records:?} from\n{text}");
    records[0].clone().unwrap()
}

/// Fails with every text that does not give its outcomes. An error need only contain its words.
fn check<'a>(cases: impl IntoIterator<Item = (String, Vec<&'a str>)>) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let found = outcomes(&text);
        if found.len() != expected.len() || found.iter().zip(&expected).any(|(a, b)| !a.contains(b))
        {
            wrong.push(format!("{text:.700}\nfound {found:?}\nexpected {expected:?}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n\n"));
}

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

fn rows(puzzle: &str) -> Vec<String> {
    (0..9).map(|row| puzzle[row * 9..][..9].to_owned()).collect()
}

fn each_row(puzzle: &str, write: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows(puzzle)).map(|(number, row)| write(number, &row)).collect::<Vec<_>>().join("\n")
}

fn parted(cells: &str, separator: &str, blank: &str) -> String {
    cells
        .chars()
        .map(|cell| cell.to_string().replace('.', blank))
        .collect::<Vec<_>>()
        .join(separator)
}

fn table(puzzle: &str, separator: &str, blank: &str) -> String {
    each_row(puzzle, |_, row| parted(row, separator, blank))
}

fn boxes(row: &str, separator: &str) -> String {
    [&row[..3], &row[3..6], &row[6..]].join(separator)
}

fn boxed(puzzle: &str) -> String {
    Boxed(&puzzle.parse().unwrap()).to_string()
}

fn json(puzzle: &str, blank: &str) -> String {
    format!("[[{}]]", table(puzzle, ",", blank).replace('\n', "],["))
}

fn one_line_forms(puzzle: &str) -> Vec<String> {
    let (digits, (head, tail)) = (zeros(puzzle), puzzle.split_at(60));
    let mut forms = ["0", "x", "X", "_", "-", "*", "?", "·", "–"]
        .map(|blank| puzzle.replace('.', blank))
        .to_vec();
    forms.extend([
        format!("{puzzle}\t7.2"),
        format!("0123456789ab {digits}  7.2"),
        format!("da39a3ee5e6b4b0d3255bfef95601890afd80709,{digits}"),
        format!("{puzzle} # ED=1.2/1.2/1.2"),
        format!("#12 {puzzle}"),
        format!("3. {puzzle}"),
        format!("{digits},{SOLUTION}"),
        format!("\"{SOLUTION}\";\"{puzzle}\""),
        format!("{digits},7.89564E+80"),
        format!("Can you do {digits}."),
        format!("[12:30] Ann: **{puzzle}**"),
        format!("`{puzzle}`"),
        format!("https://example.org/{digits}.png"),
        format!("Message-ID: <20251201.123456789012345678901234@example.org>\n\n{puzzle}"),
        format!("name,puzzle\nMonday,{digits}\nTotal,{SOLUTION}"),
        format!("https://example.org/play?id=12&bd={digits}&d=3"),
        format!("<https://example.org/?q={}>", puzzle.replace('.', "%2E")),
        format!("[this](https://example.org/#p={digits})."),
        format!("{head}\n{tail}"),
        format!("{head}=\n{tail}"),
        format!("Try {head}\n{tail} and tell me"),
        format!("https://example.org/#p={}\n{}", &digits[..50], &digits[50..]),
        puzzle.replace("...", "…"),
        puzzle.replace('.', "-").replace("--", "—"),
        puzzle.chars().map(|cell| char::from_u32(cell as u32 + 0xfee0).unwrap()).collect(),
        rows(puzzle).join(" "),
        format!("12: {}", rows(puzzle).join(" ")),
        rows(puzzle).join("/"),
        rows(&digits).join("-"),
        parted(puzzle, ",", ""),
        parted(puzzle, "\n", "0"),
        format!("[{}]", parted(puzzle, ", ", "0")),
        boxed(puzzle).replace('\n', " "),
    ]);
    forms
}

fn grid_forms(puzzle: &str) -> Vec<String> {
    let markdown = each_row(puzzle, |_, row| format!("| {} |", parted(row, " | ", " ")));
    let rule = "|---".repeat(9) + "|";
    let mut forms = vec![
        boxed(puzzle),
        boxed(puzzle).replace('.', " "),
        boxed(puzzle).replace('.', "-"),
        boxed(puzzle).replace('|', "!"),
        boxed(puzzle).replace('|', "│").replace('-', "─").replace('+', "┼").replace(' ', "\u{a0}"),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            each_row(puzzle, |n, row| format!("{n} | {}", boxes(row, " | ")))
        ),
        each_row(puzzle, |n, row| {
            format!("{} {}", char::from(b"_ABCDEFGHJ"[n]), parted(row, " ", "."))
        }),
        each_row(puzzle, |n, row| format!("Row {n}: {row}")),
        each_row(puzzle, |n, row| format!("{n}. {row}")),
        each_row(puzzle, |n, row| format!("{} {}", 10 - n, parted(row, " ", "."))),
        each_row(puzzle, |_, row| format!("• {row}")),
        each_row(puzzle, |_, row| format!("  - [{}]", parted(row, ", ", "0"))),
        each_row(puzzle, |_, row| format!("{} \\\\", parted(row, " & ", " "))),
        each_row(puzzle, |_, row| format!("|{}|.", parted(row, "|", " "))),
        each_row(puzzle, |_, row| boxes(row, "|") + "|checked"),
        boxed(puzzle).replace('\n', "  some words\n"),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", table(puzzle, ",", "")),
        table(puzzle, " ", "-1"),
        table(puzzle, "\t", "-1"),
        each_row(puzzle, |n, row| {
            boxes(&row.replace('.', "-"), " ") + if n % 3 == 0 { "\n" } else { "" }
        }),
        each_row(puzzle, |_, row| row.replace("...", "…") + "\n"),
        each_row(puzzle, |_, row| format!("[{}]", parted(row, ", ", "0"))),
        each_row(puzzle, |_, row| format!("\"{row}\",")),
        each_row(puzzle, |_, row| {
            parted(row, ",", "").trim_end_matches(',').to_owned()
                + if row == "........." { "," } else { "" }
        }),
        each_row(puzzle, |_, row| format!("\"{}\"", parted(row, "\";\"", ""))),
        each_row(puzzle, |_, row| format!("{},", parted(row, ",", ""))),
        format!(
            ",,,,,,,,,,\n{}\n,,,,,,,,,,",
            each_row(puzzle, |_, row| format!(",{},", parted(row, ",", "")))
        ),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            each_row(puzzle, |n, row| format!("{},{}", n - 1, parted(row, ",", "")))
        ),
        format!("Monday,,,,,,,,\n,,,,,,,,\n{}", table(puzzle, ",", "")),
        each_row(puzzle, |n, row| {
            parted(&boxes(row, "."), ";", "") + if n % 3 == 0 { "\n;;;;;;;;;;" } else { "" }
        }),
        format!("{}|\n{rule}\n{markdown}", "|   ".repeat(9)),
        markdown.replacen('\n', &format!("\n{rule}\n"), 1),
        markdown.replace('\n', &format!("\n{}+\n", "+---".repeat(9))),
    ];
    for separator in ["", " ", ",", ";", "\t", ", "] {
        let blanks =
            if separator.trim_matches(' ').is_empty() { ["0", "-", "_"] } else { ["0", "-", ""] };
        forms.extend(blanks.map(|blank| table(puzzle, separator, blank)));
    }
    forms
}

fn structured_forms(puzzle: &str) -> Vec<String> {
    let board = json(puzzle, "0");
    vec![
        json(puzzle, "null"),
        json(puzzle, "“.”"),
        json(puzzle, "''").replace("],", "],  # row\n"),
        format!("int[][] board = {};", board.replace('[', "{").replace(']', "}")),
        format!("array({})", board.replace("],", "]\n ").replace(',', " ")),
        board.replace('[', "[\n").replace(',', ",\n").replace(']', ",\n]"),
        format!(r#"{{"id":1,"tags":[[1,2]],"solution":"{SOLUTION}","puzzle":"{puzzle}"}}"#),
        format!(r#"{{"a":{{"grids":[{{"value":{board},"solution":{}}}]}}}}"#, json(SOLUTION, "")),
        format!(r#"{{"rows":["{}"]}}"#, rows(puzzle).join("\",\"")),
        format!(
            "<?xml version='1.0'?>\n<opensudoku><!-- a > b --><game\n data='{}'/></opensudoku>",
            zeros(puzzle)
        ),
        format!(
            "<table>\n{}</table>",
            each_row(puzzle, |_, row| format!(
                "<tr>\n <td>{}</td></tr>",
                parted(row, "</td>\n <td>", "&nbsp;")
            ))
        ),
        format!(":0000:x:{puzzle}:::"),
        format!("grid = {}", board.replace('[', "(").replace(']', ")")),
        format!("let grid: [[u8; 9]; 9] = {board};"),
        board.replacen('[', "[ /* easy */ ", 1),
        board.replace(',', ". ").replace("]. ", "]\n "),
        format!(r#"{{"puzzle":"{}"}}"#, puzzle.replace('.', r"\u002e")),
        format!(
            "<img alt=Ann's><script>a<b; c='<td>'</script>R&D<br><![CDATA[\n]]><p>{}</p>",
            puzzle.replace('.', "&#46;")
        ),
    ]
}

fn forms(puzzle: &str) -> Vec<String> {
    [one_line_forms(puzzle), grid_forms(puzzle), structured_forms(puzzle)].concat()
}

#[test]
fn every_form_reads_the_same() {
    check(
        [PUZZLE, OTHER]
            .into_iter()
            .flat_map(|puzzle| forms(puzzle).into_iter().map(move |form| (form, vec![puzzle]))),
    );
}

#[test]
fn titles_dates_and_quoting_change_nothing() {
    let surroundings: [fn(&str) -> String; 7] = [
        |form| format!("12.3.1987\n{form}"),
        |form| format!("Sudoku no. 4711, from 3 March 2025\n{form}\n\nGood luck!"),
        |form| format!("1.12.2025\n{form}"),
        |form| format!("2025-12-01 09:30\n\n{form}\n"),
        |form| format!("Ann wrote:\n> > {}\n", form.replace('\n', "\n> > ")),
        |form| format!("```text\n{form}\n```"),
        |form| format!("{}\n\n", form.replace('\n', "\r")),
    ];
    check(
        forms(OTHER)
            .iter()
            .flat_map(|form| surroundings.map(|surround| (surround(form), vec![OTHER]))),
    );
}

#[test]
fn two_puzzles_in_any_form_are_both_read() {
    let pairs = forms(OTHER).into_iter().zip(forms(PUZZLE));
    check(pairs.map(|(first, second)| (format!("{first}\n\n{second}"), vec![OTHER, PUZZLE])));
}

#[test]
fn every_encoding_reads_the_same() {
    let text = format!("Rätsel 😀\r\n{}\r\n", boxed(PUZZLE).replace(". . .", "…"));
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{text}");
        assert_eq!(outcomes(&text), [PUZZLE]);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(outcomes(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), [PUZZLE]);
        }
    }
    let ansi = format!("Rätsel\n\u{a0}{}", PUZZLE.replace("...", "\u{85}"));
    assert_eq!(
        outcomes(ansi.chars().map(|it| u8::try_from(it).unwrap()).collect::<Vec<_>>()),
        [PUZZLE]
    );
}

#[test]
fn solutions_and_repeats_are_not_puzzles() {
    let (grid, solved) = (boxed(PUZZLE), boxed(SOLUTION));
    let beside = |separator, gap, blank| {
        each_row(PUZZLE, |n, row| {
            [parted(row, separator, blank), parted(&rows(SOLUTION)[n - 1], separator, "")].join(gap)
        })
    };
    check([
        (format!("{PUZZLE}\n{SOLUTION}\n{PUZZLE}\n{SOLUTION}"), vec![PUZZLE, PUZZLE]),
        (format!("{grid}\n{solved}\n{PUZZLE}"), vec![PUZZLE]),
        (format!("{solved}\n\n{grid}"), vec![PUZZLE]),
        (format!("{PUZZLE}\n{OTHER}\n\nSolutions\n{SOLUTION}\n{SOLUTION}"), vec![PUZZLE, OTHER]),
        (
            format!("puzzle,solution\n,{SOLUTION}\n{OTHER},"),
            vec!["line 2: there is a solution but", OTHER],
        ),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), vec!["80 cells"]),
        (format!("{}\n\n{solved}", grid.replacen('8', "q", 1)), vec!["'q' at r1c2"]),
        (beside(" ", "    ", "."), vec![PUZZLE]),
        (beside(",", ",,", ""), vec![PUZZLE]),
        (format!("{SOLUTION}\n{SOLUTION}"), vec![SOLUTION, SOLUTION]),
        (format!("{solved}\n{solved}"), vec![SOLUTION, SOLUTION]),
        (format!("{OTHER}\n{PUZZLE}\n{SOLUTION}"), vec![OTHER, PUZZLE, SOLUTION]),
        (format!("{grid}\n{grid}"), vec![PUZZLE, PUZZLE]),
        (format!("First\n{PUZZLE}\nSecond\n{OTHER}\nSE = 7.2"), vec![PUZZLE, OTHER]),
        (
            format!("1\n{}\n2\n{}", table(PUZZLE, "", "0"), table(OTHER, "", "0")),
            vec![PUZZLE, OTHER],
        ),
    ]);
}

#[test]
fn a_plain_list_has_an_outcome_for_each_line() {
    let long = "ab1 ".repeat(20_000);
    let strays = [
        "<html>oops",
        "<a oops",
        r#"{"error": "timeout"}"#,
        "[[ oops",
        "invalid: r1c2 r1c7",
        &long,
    ];
    check(strays.map(|stray| {
        let list = [PUZZLE, OTHER, stray, PUZZLE, "junk", OTHER].join("\n");
        (list, vec![PUZZLE, OTHER, "line 3", PUZZLE, "line 5", OTHER])
    }));
    check(
        [vec![PUZZLE, SOLUTION, OTHER], vec![PUZZLE, SOLUTION, OTHER, PUZZLE, SOLUTION]]
            .map(|list| (list.join("\n"), list)),
    );
}

#[test]
fn grids_abreast_are_told_from_wrapped_lines() {
    let three = [PUZZLE, OTHER, PUZZLE];
    let abreast = each_row(PUZZLE, |n, _| three.map(|it| rows(it).remove(n - 1)).join("  "));
    let wrapped = three.map(|it| [&it[..27], &it[27..54], &it[54..]].join("\n")).join("\n");
    check([abreast, wrapped].map(|text| (text, three.to_vec())));
}

#[test]
fn long_numbers_and_quoted_commas_make_no_puzzle() {
    check([
        (format!("Daily no. {}\n{PUZZLE}", "1234567890".repeat(3)), vec![PUZZLE]),
        (format!("[/quote]\n{PUZZLE}"), vec![PUZZLE]),
        (
            format!("name,puzzle,solution\n\"Monday, 3 May, easy\",,{SOLUTION}"),
            vec!["there is a solution but no puzzle"],
        ),
    ]);
}

#[test]
fn a_very_long_string_hides_nothing() {
    let picture = r#"ab\"[\\"#.repeat(50_000);
    assert_eq!(outcomes(format!(r#"{{"picture":"{picture}","puzzle":"{PUZZLE}"}}"#)), [PUZZLE]);
    let list = outcomes(format!(r#"[["{}"]]"#, format!("{PUZZLE} ").repeat(2000)));
    assert!(list[0].contains("longer than 65536 bytes"), "{}", list[0]);
}

#[test]
fn a_grid_parses_from_one_puzzle_in_any_form() {
    let parsed =
        |text: &str| text.parse::<Grid>().map_or_else(|it| it.to_string(), |it| it.to_string());
    for form in forms(PUZZLE) {
        assert_eq!(parsed(&form), PUZZLE, "{form}");
    }
    assert_eq!(parsed(&format!("{PUZZLE}\n{OTHER}")), "there is more than one puzzle");
    assert_eq!(
        parsed(&json(PUZZLE, "0").replacen("0,", "", 1)),
        "line 1: row 1 has 8 cells, not 9"
    );
    assert_eq!(parsed(""), "no cells: a puzzle has 81");
}

/// Damaged puzzles, and what must be said of each.
fn faults() -> Vec<(String, &'static str)> {
    let digits = zeros(PUZZLE);
    let stray = |found| format!("{}{found}{}", &digits[..11], &digits[12..]);
    let with_row = |text: String, index: usize, row: &str| {
        let mut lines: Vec<&str> = text.lines().collect();
        lines[index] = row;
        lines.join("\n").replace("\n\n", "\n")
    };
    let mut faults = vec![
        (PUZZLE[1..].to_owned(), "80 cells, one short"),
        (format!("{PUZZLE}12"), "83 cells, 2 too many"),
        (format!("{} 7.2", &digits[3..]), "78 cells"),
        (format!("{}\t7.2", &PUZZLE[3..]), "78 cells"),
        (format!("12,{}", &digits[2..]), "79 cells"),
        (format!("{},easy", &digits[1..]), "leading zeros"),
        ("8.00040E+79".to_owned(), "spreadsheet"),
        ("1;8,0004E+79".to_owned(), "spreadsheet"),
        (format!("{:0<81},easy", &zeros(OTHER)[..15]), "spreadsheet"),
        (format!("https://example.org/#p={}.", &digits[1..]), "80 cells"),
        (format!("https://example.org/#p={digits}&s=000"), "cut short or damaged at r1c5"),
        (with_row(table(PUZZLE, "", "."), 4, "....7..6"), "row 5 has 8 cells"),
        (with_row(table(PUZZLE, "", "."), 4, ""), "only 8 rows"),
        (with_row(table(PUZZLE, " ", "."), 4, ". . . . 78 . . . 6"), "78 at r5c5"),
        (with_row(table(PUZZLE, ",", ""), 4, ",,,7,,,,6"), "row 5 has 8 cells"),
        (with_row(table(PUZZLE, ",", ""), 4, ",,,,q,,,,6"), "'q' at r5c5"),
        (with_row(table(PUZZLE, ",", "0"), 4, "0,0,0,,7,0,0,0,6"), "row 5 has 8 cells"),
        (json(PUZZLE, "0").replacen("0,", "", 1), "row 1 has 8 cells"),
        (json(PUZZLE, "0")[..100].to_owned(), "never closed"),
        ("[".repeat(100_000), "more than 64 deep"),
        ("1".repeat(100_000), "longer than 65536 bytes"),
        (format!(":0000:x:{PUZZLE}:12::"), "struck candidate 12"),
        (format!(":0000:x:{PUZZLE}:\x0712::"), "struck candidate \u{fffd}12"),
        ("123456789".repeat(81)[1..].to_owned(), "728 characters"),
    ];
    faults
        .extend(['q', 'x', '?', '!', '#', '/', '-', 'é', '@'].map(|found| (stray(found), "r2c3")));
    faults
}

#[test]
fn a_fault_is_named() {
    check(faults().into_iter().map(|(text, cause)| (text, vec![cause])));
    let narrow = table(&format!("1{}", ".".repeat(80)), ",", "").replace('\n', ",\n,");
    check([
        ("Dear Ann,\nno puzzle today.".to_owned(), vec!["no puzzle"]),
        ("\n".to_owned(), vec!["no puzzle"]),
        ("123".to_owned(), vec!["3 cells"]),
        ("PK\x03\x04".to_owned() + PUZZLE, vec!["workbook"]),
        (format!(",{narrow},"), vec!["hide where the grid's edges are"]),
        (
            format!("<a><game data='{OTHER}'/><game data='12'/><game da"),
            vec![OTHER, "2 cells", "breaks off"],
        ),
        (
            format!("{PUZZLE}\nnot a puzzle\n{OTHER}"),
            vec![PUZZLE, "line 2: \"not a puzzle\"", OTHER],
        ),
        (String::new(), vec![]),
    ]);
}

#[test]
fn a_fault_never_shifts_or_hides_its_neighbours() {
    check(faults().into_iter().flat_map(|(text, cause)| {
        let apart = format!("{0}\n\n{text}\n\n{0}", table(OTHER, "", "."));
        let is_closed = cause != "never closed";
        [(format!("{OTHER}\n{text}\n{OTHER}"), vec![OTHER, cause, OTHER])]
            .into_iter()
            .chain(is_closed.then(|| (apart, vec![OTHER, cause, OTHER])))
    }));
    let unparted = [&rows(PUZZLE)[1..], &rows(OTHER)].concat().join("\n");
    check([
        (unparted, vec!["17 rows do not part"]),
        (
            format!("{OTHER}\n{}\n{}", &PUZZLE[..50], &OTHER[..31]),
            vec![OTHER, "50 cells", "31 cells"],
        ),
        (format!("1\n{}\n2\n{OTHER}", &PUZZLE[1..]), vec!["line 2: 80 cells", "line 3", OTHER]),
        (format!("{0}\n{1}\n{0}\n{1}", &OTHER[..76], &OTHER[76..]), vec![OTHER, OTHER]),
        (
            format!("{0}\n{1}\n{2}\n{1}", &OTHER[1..76], &OTHER[76..], &OTHER[..76]),
            vec!["80 cells", OTHER],
        ),
        (table(OTHER, "", " "), vec![OTHER]),
    ]);
}

#[test]
fn collections_on_one_long_line_or_without_gaps_are_read() {
    for text in [
        format!("[{}]", vec![json(OTHER, "0"); 2000].join(",")),
        format!("{{\"é\":[{}]}}", vec![format!("{{\"é\":\"{OTHER}\"}}"); 2000].join(",")),
        format!("<a>{}</a>", format!("<game data=\"{OTHER}\"/>").repeat(2000)),
        (table(OTHER, "", "0") + "\n").repeat(2000),
        (table(OTHER, ",", "") + "\n").repeat(2000),
        (table(OTHER, ",", "") + "\n,,,,,,,,\n").repeat(2000),
        (boxed(OTHER) + "\n").repeat(2000),
    ] {
        let found = outcomes(&text);
        assert!(
            found == vec![OTHER; 2000],
            "{} and {:?} from {text:.200}",
            found.len(),
            found.iter().find(|it| *it != OTHER)
        );
    }
}

#[test]
fn other_programs_keep_their_entered_digits_and_candidates() {
    // In each, 7 is entered at r1c1, and r1c3 is down to 3 and 9.
    let state = PUZZLE.replacen('.', "7", 1);
    let expected = only(&format!(":0000:x:+{state}:113 613::"));
    let position = expected.position();
    assert_eq!(position.candidates(Cell::new(0, 2).unwrap()).to_string(), "39");
    assert_eq!(
        (position.grid(), expected.givens()),
        (&state.parse().unwrap(), &PUZZLE.parse::<Grid>().unwrap())
    );

    let text = |cell| {
        position.grid().get(cell).map_or(position.candidates(cell).to_string(), |it| it.to_string())
    };
    let texts: Vec<String> = Cell::all().map(text).collect();
    let marks = texts.chunks(9).map(|row| row.join("  ")).collect::<Vec<_>>().join("\n");
    let saved = |(index, cell): (usize, char)| match index {
        0 => "7|0|1|".to_owned(),
        2 => "0|260|1|".to_owned(),
        _ => format!("{cell}|0|{}|", u8::from(cell == '0')),
    };
    let saved: String = zeros(PUZZLE).chars().enumerate().map(saved).collect();
    let (puzzle, rest) = (table(PUZZLE, "", "."), ",,,,,,,,\n".repeat(8));
    for text in [
        format!("u{marks}"),
        format!("{PUZZLE}\n\nStuck here:\n{}", marks.replacen("39", "*39", 1)),
        format!("{}\n\n{}\n\n{marks}", boxed(PUZZLE), boxed(&state)),
        format!(
            "[Puzzle]\n{puzzle}\n[State]\n{}\n[PencilMarks]\n,,39,,,,,,\n{rest}[Colours]\n{puzzle}",
            table(&state, "", ".")
        ),
        format!("<opensudoku><game data=\"version: 3&#10;{saved}\"/></opensudoku>"),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }

    let places = |marks: &String| "123456789".replace(|digit| !marks.contains(digit), ".");
    let places: Vec<String> = texts.iter().map(places).collect();
    let in_rows = places.chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    assert_eq!(only(&places.concat()).position(), position);
    assert_eq!(only(&in_rows).position(), position);
}
